/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Opens the app, by way of the bus. */

#pragma once

#include "idle.h"

#include <gio/gio.h>

#define APP_ID "org.parlor.Parlor"
#define APP_OPEN_TABLE_ACTION "open-table"

/* Opens the app on a table, or without one on its choice of games. The program is held until the
 * app has answered.
 *
 * The token is one that the desktop has issued, or NULL. Mutter ignores a window that brings any
 * other, while one that brings none is raised or said to be ready. */
void
launcher_open (GDBusConnection *connection, Idle *program, const char *table, const char *token);
