/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The page on which a game is picked. */

#pragma once

#include "session-seat.h"

#include <adwaita.h>

#define APP_TYPE_GAMES_PAGE (app_games_page_get_type ())
G_DECLARE_FINAL_TYPE (AppGamesPage, app_games_page, APP, GAMES_PAGE, GtkBox)

GtkWidget *app_games_page_new (SessionSeat *seat);
