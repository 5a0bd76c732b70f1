/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The tabs Play, Puzzles, Study and Friend. */

#pragma once

#include "session-seat.h"

#include <adwaita.h>

#define APP_TYPE_ACTIVITY_BAR (app_activity_bar_get_type ())
G_DECLARE_FINAL_TYPE (AppActivityBar, app_activity_bar, APP, ACTIVITY_BAR, GtkWidget)

/* The bar follows the seat, and moves it. On the page for study, which lies over the table's, the
 * other tabs also close that page. */
void app_activity_bar_set_seat (AppActivityBar *self, SessionSeat *seat, gboolean is_over_study);
