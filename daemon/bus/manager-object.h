/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* org.parlor.Games1.Manager */

#pragma once

#include "bus/object.h"
#include "bus/search-queue.h"
#include "lobby.h"

/* object_announce() tells whatever has changed in the lobby. */
extern const sd_bus_vtable manager_object_vtable[];

Object *manager_object_new (sd_bus *bus, Lobby *lobby, SearchQueue *searches);

/* Answers the calls of Reload, once all has loaded. */
void manager_object_end_reloads (Object *object);
