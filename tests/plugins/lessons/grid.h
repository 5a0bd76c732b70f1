/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The rules of every game that is won by a straight line, and of Ultimate, as plainly as can be.
 * No point is forbidden. */

#pragma once

#include "parlor-plugin.h"

#define NO_CELL (-1)

typedef struct {
  const ParlorPlugin *shape; /* only its numbers and its id are read */
  uint8_t owners[PARLOR_MAX_CELLS];
  uint8_t small_winners[9];
  ParlorSide mover;
  ParlorSide winner;
  int last; /* the cell that was filled */
} Grid;

static inline ParlorSide
other_side (ParlorSide side)
{
  return side == PARLOR_FIRST ? PARLOR_SECOND : PARLOR_FIRST;
}

Grid grid_new (const ParlorPlugin *shape);
int grid_count_cells (const Grid *grid);

/* The moves must be legal. */
Grid grid_after (Grid grid, const ParlorMove *moves, size_t n_moves);
Grid grid_after_cell (Grid grid, int cell);

bool grid_can_fill (const Grid *grid, int cell);
bool grid_is_over (const Grid *grid);

/* Whether a piece of the side in the cell is part of a whole line. */
bool grid_completes_line (const Grid *grid, ParlorSide side, int cell);
/* How many cells that can be filled now would complete a line of the side. */
int grid_count_threats (const Grid *grid, ParlorSide side);
/* Whether the side wins within so many plies, whatever the other does. */
bool grid_wins_within (const Grid *grid, ParlorSide side, int plies);

/* In five in a line: whether the last move's piece is one of four in a line that would win at
 * either end, and in how many lines one more piece would make it so. */
bool grid_has_straight_four (const Grid *grid);
int grid_count_open_threes (const Grid *grid);

/* In Ultimate: whether the last move left the choice of a small board. */
bool grid_is_free (const Grid *grid);
