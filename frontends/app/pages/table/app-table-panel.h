/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* What stands beside or under a table's board: its state, its players, its moves and its buttons.
 */

#pragma once

#include "session-friend.h"
#include "session-seat.h"

#include <adwaita.h>

#define APP_TYPE_TABLE_PANEL (app_table_panel_get_type ())
G_DECLARE_FINAL_TYPE (AppTablePanel, app_table_panel, APP, TABLE_PANEL, GtkBox)

/* It emits "move-picked" with a number of moves when the person clicks a move. */
void app_table_panel_set_seat (AppTablePanel *self, SessionSeat *seat, SessionFriend *friend);

/* Shows the seat's table at a position, which may be a move or two behind it. */
void app_table_panel_show (AppTablePanel *self, ParlorPosition *position);

void app_table_panel_show_buttons (AppTablePanel *self, gboolean is_over, gboolean looks_back);
void app_table_panel_select_move (AppTablePanel *self, guint n_moves);
void app_table_panel_show_advice (AppTablePanel *self, const char *advice);
void app_table_panel_update_friend (AppTablePanel *self);

/* The part that must be read without scrolling. */
GtkWidget *app_table_panel_get_essentials (AppTablePanel *self);
