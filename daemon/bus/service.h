/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The service's life on the bus: serving the lobby, and leaving without losing a call. */

#pragma once

#include "bus/bus.h"
#include "lobby.h"

/* Returns 0, with the lobby closed, when nobody has needed the service for the idle timeout, on
 * SIGTERM or SIGINT, or when the bus closes; or a negative errno if the name can't be had. */
int service_run (sd_bus *bus, Lobby *lobby, unsigned idle_timeout_ms);
