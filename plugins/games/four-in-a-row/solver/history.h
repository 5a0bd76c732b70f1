/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The history heuristic: for one side and each cell, how well a move there did lately. */

#pragma once

#include "board.h"

enum {
  HISTORY_DECAY_SHIFT = 4
};

typedef struct {
  int8_t cells[64];
} History;

/* tried has a bit for each column. Of those moves, only the winner's reached the goal. */
static inline void
history_update (History *history, Cells moves, unsigned tried, int winner)
{
  for (; tried != 0; tried &= tried - 1) {
    int column = __builtin_ctz (tried);
    int8_t *cell = &history->cells[__builtin_ctzll (moves & cells_of_column (column))];

    *cell += ((column == winner ? INT8_MAX : INT8_MIN) - *cell) >> HISTORY_DECAY_SHIFT;
  }
}
