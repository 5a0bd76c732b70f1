/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* A figure over time, as a line between its lowest and its highest value. */

#pragma once

#include <adwaita.h>

#define APP_TYPE_TREND (app_trend_get_type ())
G_DECLARE_FINAL_TYPE (AppTrend, app_trend, APP, TREND, GtkWidget)

/* An array of double, oldest first. The scale is marked at multiples of the step. With fewer than
 * two values it hides. */
void app_trend_show (AppTrend *self, GArray *values, double step);
