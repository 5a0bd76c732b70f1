/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Has the bus start parlor-link, and again whenever that has gone. */

#pragma once

#include "bus/bus.h"

typedef struct LinkKeeper LinkKeeper;

typedef void (*LinkGoneFunc) (bool can_start, gpointer user_data);

LinkKeeper *link_keeper_new (sd_bus *bus, LinkGoneFunc on_gone, gpointer user_data);
void link_keeper_free (LinkKeeper *self);
