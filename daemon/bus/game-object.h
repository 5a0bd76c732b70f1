/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* org.parlor.Games1.Game */

#pragma once

#include "bus/search-queue.h"

typedef struct GameObject GameObject;

GameObject *game_object_new (sd_bus *bus, const Rules *rules, SearchQueue *searches);
void game_object_free (GameObject *self);
