/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Runs an sd_bus in the GLib main loop. */

#pragma once

#include "bus/bus.h"

/* Its callback, if any, is called after each message. It wakes the loop once more when the bus has
 * closed, and then ends. */
GSource *bus_source_new (sd_bus *bus);
