/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Four in a row written a second time, to judge the solver by. It includes nothing of the game's:
 * the board is an array, and the search is minimax with no window and no order of moves. */

#pragma once

#include <glib.h>

typedef struct {
  gint8 discs[BOARD_COLUMNS][BOARD_ROWS]; /* 0, or 1 for the starter and 2 for the other side */
  int heights[BOARD_COLUMNS];
  guint64 key; /* no other board has it */
  int ply;
  int moves[BOARD_COLUMNS * BOARD_ROWS];
} MinimaxRound;

/* An undecided round of that many random moves. With is_careful neither side leaves the other a win
 * in one, which makes for long searches. */
MinimaxRound minimax_random_round (int plies, gboolean is_careful, GRand *random);

gboolean minimax_has_room (const MinimaxRound *round, int column);

/* With best play after the move: the plies to its side's win, counting the move; the negative of
 * those to its loss; or 0 for a draw. */
int minimax_value (MinimaxRound *round, int column);
