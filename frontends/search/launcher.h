/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Opens the app, by way of the bus. */

#pragma once

#include "idle.h"

#include <gio/gio.h>

#define APP_ID "org.parlor.Parlor"
#define APP_OPEN_TABLE_ACTION "open-table"

/* Opens the app on a table, or without one on its choice of games. The token, if any, lets the
 * window take the focus. The program is held until the app has answered. */
void
launcher_open (GDBusConnection *connection, Idle *program, const char *table, const char *token);

/* A token from the time of a key press or a click; NULL for 0. */
char *launcher_make_token (guint32 time);
