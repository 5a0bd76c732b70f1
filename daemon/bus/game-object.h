/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* org.parlor.Games1.Game */

#pragma once

#include "bus/object.h"
#include "bus/search-queue.h"
#include "lobby.h"

Object *game_object_new (sd_bus *bus, const Rules *rules, Lobby *lobby, SearchQueue *searches);

/* The paths of its tables. */
GStrv game_object_list_tables (const Object *object);
