/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Takes the board's place at a remote table that has no friend, and makes the invitation. */

#pragma once

#include "session-seat.h"

#include <adwaita.h>

#define APP_TYPE_LOBBY (app_lobby_get_type ())
G_DECLARE_FINAL_TYPE (AppLobby, app_lobby, APP, LOBBY, AdwBin)

GtkWidget *app_lobby_new (SessionSeat *seat);

/* Shows how the seat's table stands. */
void app_lobby_update (AppLobby *self);
