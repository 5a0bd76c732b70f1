/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* org.parlor.Games1.Manager */

#pragma once

#include "bus/search-queue.h"
#include "lobby.h"

typedef struct ManagerObject ManagerObject;

ManagerObject *manager_object_new (sd_bus *bus, Lobby *lobby, SearchQueue *searches);
void manager_object_free (ManagerObject *self);

/* Announces whatever has changed in the lobby. */
void manager_object_update (ManagerObject *self);
