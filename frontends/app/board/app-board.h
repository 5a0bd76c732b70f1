/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* A board to play on, or to step through, by pointer, touch, keys or screen reader. */

#pragma once

#include "app-playback.h"

#define APP_TYPE_BOARD (app_board_get_type ())
G_DECLARE_FINAL_TYPE (AppBoard, app_board, APP, BOARD, GtkWidget)

/* Signals:
 *
 * "chosen" (cell's number): the person wants to move there, or with gravity in its column.
 * "confirmed": the person pressed the key that plays, with the round over. */

/* For its signals. Positions go in through the board. */
AppPlayback *app_board_get_playback (AppBoard *self);

/* The position on the screen, which may be behind the last one that was given; or NULL. */
ParlorPosition *app_board_get_position (AppBoard *self);

void app_board_jump (AppBoard *self, ParlorTable *table, ParlorPosition *position);
void app_board_queue (AppBoard *self, ParlorPosition *position);
void app_board_set_advice (AppBoard *self, const SessionAdvice *advice);

/* Leaves the person only the keys that read the board. */
void app_board_set_read_only (AppBoard *self);

/* Moves the waiting piece or the cursor. */
void app_board_point_at (AppBoard *self, int cell);

/* The cell that a choice means in a position: with gravity, where the piece would land. */
int app_board_get_target (AppBoard *self, ParlorPosition *position, int cell);

void app_board_refuse (AppBoard *self, int cell);
