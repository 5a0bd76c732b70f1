/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Where a round stands: whose turn it is and what is at stake, or how it ended. */

#pragma once

#include "session-seat.h"

#include <adwaita.h>

#define APP_TYPE_STATUS (app_status_get_type ())
G_DECLARE_FINAL_TYPE (AppStatus, app_status, APP, STATUS, GtkBox)

/* The position is the one on the screen, which may be behind the table's. */
void app_status_show (AppStatus *self, ParlorTable *table, ParlorPosition *position);

void app_status_set_seat (AppStatus *self, SessionSeat *seat);
