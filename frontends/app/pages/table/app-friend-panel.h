/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The part of a table's panel about its friend: requests, the last round and the connection. It
 * hides where there is no friend. */

#pragma once

#include "session-friend.h"

#include <adwaita.h>

#define APP_TYPE_FRIEND_PANEL (app_friend_panel_get_type ())
G_DECLARE_FINAL_TYPE (AppFriendPanel, app_friend_panel, APP, FRIEND_PANEL, GtkBox)

GtkWidget *app_friend_panel_new (SessionSeat *seat, SessionFriend *friend);
