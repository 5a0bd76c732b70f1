/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The window's link to the service, and what there is to tell when it is not well. */

#pragma once

#include "session-seat.h"

#define APP_TYPE_SERVICE (app_service_get_type ())
G_DECLARE_FINAL_TYPE (AppService, app_service, APP, SERVICE, GObject)

/* Starts to connect, which needs no GTK. Without a bus it looks for one itself. */
AppService *app_service_new (GDBusConnection *bus);

/* Gives the seat its client. It emits "changed" once that has worked or failed, and whenever the
 * tables or the trouble change. Everything below needs the seat. */
void app_service_set_seat (AppService *self, SessionSeat *seat);

/* Why the games can't be played or saved now; or NULL. */
char *app_service_dup_trouble (AppService *self);

/* Tries again whatever is the trouble. */
void app_service_retry (AppService *self);
