/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The button in the header bar that leads to the games. */

#pragma once

#include <adwaita.h>

#define APP_TYPE_GAMES_BUTTON (app_games_button_get_type ())
G_DECLARE_FINAL_TYPE (AppGamesButton, app_games_button, APP, GAMES_BUTTON, GtkButton)
