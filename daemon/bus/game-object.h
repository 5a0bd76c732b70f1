/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* org.parlor.Games1.Game */

#pragma once

#include "bus/object.h"
#include "bus/search-queue.h"

Object *game_object_new (sd_bus *bus, const Rules *rules, SearchQueue *searches);
