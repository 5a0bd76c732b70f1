/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* A board to play on, or to step through, by pointer, touch, keys or screen reader. */

#pragma once

#include "app-playback.h"

#define APP_TYPE_BOARD (app_board_get_type ())
G_DECLARE_FINAL_TYPE (AppBoard, app_board, APP, BOARD, GtkWidget)

typedef enum {
  APP_BOARD_TABLE, /* the people at the table move */
  APP_BOARD_FREE,  /* the person moves for whichever side is to move */
  APP_BOARD_SHOW,  /* it shows something. A cell can be chosen, but the arrows are the page's. */
} AppBoardUse;

/* Signals:
 *
 * "chosen" (cell's number): the person wants to move there, or with gravity in its column.
 * "confirmed": the person pressed the key that plays, with the round over or on show. */

/* For its signals. Positions go in through the board. */
AppPlayback *app_board_get_playback (AppBoard *self);

/* The position on the screen, which may be behind the last one that was given; or NULL. */
ParlorPosition *app_board_get_position (AppBoard *self);

/* The table says what the players are called, and may be NULL unless it is played at. */
void
app_board_jump (AppBoard *self, ParlorGame *game, ParlorTable *table, ParlorPosition *position);

/* Plays the moves that lead to the position, unless the board shows another game or table. */
void
app_board_queue (AppBoard *self, ParlorGame *game, ParlorTable *table, ParlorPosition *position);

void app_board_set_advice (AppBoard *self, const SessionAdvice *advice);

void app_board_set_use (AppBoard *self, AppBoardUse use);
void app_board_set_trim (AppBoard *self, PainterTrim trim);

/* Moves the waiting piece or the cursor. */
void app_board_point_at (AppBoard *self, int cell);

/* The cell that a choice means in a position: with gravity, where the piece would land. */
int app_board_get_target (AppBoard *self, ParlorPosition *position, int cell);

void app_board_refuse (AppBoard *self, int cell);
