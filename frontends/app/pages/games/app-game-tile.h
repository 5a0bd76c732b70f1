/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* A game in the chooser: a live picture of its last table, and where rounds wait. */

#pragma once

#include "session-seat.h"

#include <adwaita.h>

#define APP_TYPE_GAME_TILE (app_game_tile_get_type ())
G_DECLARE_FINAL_TYPE (AppGameTile, app_game_tile, APP, GAME_TILE, GtkFlowBoxChild)

GtkWidget *app_game_tile_new (SessionSeat *seat, ParlorGame *head);

/* The table in the picture. */
ParlorTable *app_game_tile_get_table (AppGameTile *self);
