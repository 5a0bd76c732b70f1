/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* A game in the chooser: a live picture of its last table, and where rounds wait. */

#pragma once

#include <adwaita.h>
#include <parlor/parlor.h>

#define APP_TYPE_GAME_TILE (app_game_tile_get_type ())
G_DECLARE_FINAL_TYPE (AppGameTile, app_game_tile, APP, GAME_TILE, GtkFlowBoxChild)

GtkWidget *app_game_tile_new (ParlorGame *game);

/* The table in the picture. */
ParlorTable *app_game_tile_get_table (AppGameTile *self);
