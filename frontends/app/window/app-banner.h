/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* A bar across the window with a message and at most one button. */

#pragma once

#include <adwaita.h>

#define APP_TYPE_BANNER (app_banner_get_type ())
G_DECLARE_FINAL_TYPE (AppBanner, app_banner, APP, BANNER, AdwBin)

/* Its button, unless NULL, activates an action. Without a message the bar goes away. */
void app_banner_show (AppBanner *self, const char *message, const char *button, const char *action);
