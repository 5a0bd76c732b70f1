/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* A button that names a table's level, with a menu of the game's other tables. */

#pragma once

#include <adwaita.h>
#include <parlor/parlor.h>

#define APP_TYPE_LEVEL_MENU (app_level_menu_get_type ())
G_DECLARE_FINAL_TYPE (AppLevelMenu, app_level_menu, APP, LEVEL_MENU, AdwBin)

/* It emits "picked" with the table that the person chooses. */
void app_level_menu_show (AppLevelMenu *self, ParlorTable *table);

/* Leaves the puzzles and the friend, which have tabs of their own, out of the menu, and offers
 * to let the computer start. */
void app_level_menu_keep_to_opponents (AppLevelMenu *self);
