/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The game's name in the header bar. In a family, it is the menu of sizes or rule sets. */

#pragma once

#include "session-seat.h"

#include <adwaita.h>

#define APP_TYPE_GAME_TITLE (app_game_title_get_type ())
G_DECLARE_FINAL_TYPE (AppGameTitle, app_game_title, APP, GAME_TITLE, GtkBox)

/* It follows the seat from then on. */
void app_game_title_set_seat (AppGameTitle *self, SessionSeat *seat);
