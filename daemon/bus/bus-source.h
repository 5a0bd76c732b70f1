/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Runs an sd_bus in the GLib main loop. */

#pragma once

#include "bus/bus.h"

/* The source's callback runs after each step of the bus's work, and once more when the bus has
 * closed, which sd_bus_is_open() tells. */
GSource *bus_source_new (sd_bus *bus);
