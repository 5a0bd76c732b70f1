/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* A tab for each table of a game. */

#pragma once

#include <adwaita.h>
#include <parlor/parlor.h>

#define APP_TYPE_LEVEL_BAR (app_level_bar_get_type ())
G_DECLARE_FINAL_TYPE (AppLevelBar, app_level_bar, APP, LEVEL_BAR, AdwBin)

/* It emits "picked" with a table when the person clicks a tab, or presses [ or ]. */
void app_level_bar_show (AppLevelBar *self, ParlorTable *table);
