/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The app's one window. */

#pragma once

#include "model/app-service.h"

#include <adwaita.h>

#define APP_TYPE_WINDOW (app_window_get_type ())
G_DECLARE_FINAL_TYPE (AppWindow, app_window, APP, WINDOW, AdwApplicationWindow)

/* It shows itself once there is a board to show, or a reason why not. */
AppWindow *app_window_new (GtkApplication *application, AppService *service);

/* Each also brings the window forward. The table is "GAME/LEVEL" or "GAME". */
void app_window_open_table (AppWindow *self, const char *table);
void app_window_show_games (AppWindow *self);
void app_window_present (AppWindow *self);
/* It asks before it connects. The text may be empty. */
void app_window_open_invitation (AppWindow *self, const char *text);
