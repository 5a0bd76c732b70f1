/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The game on a plain array, with no bit tricks: a second opinion for the tests. */

#pragma once

#include "probe.h"

typedef struct {
  ParlorSide cells[COLUMNS][ROWS];
  ParlorSide to_move;
} Grid;

ParlorSide other_side (ParlorSide side);

/* Through the plugin's owner() and to_move(). */
Grid grid_from_board (Board board);

/* ROWS if the column is full. */
int grid_height (const Grid *grid, int column);
Grid grid_after (const Grid *grid, int column);

/* How many lines pass through the cell, whatever is in it, whose other cells are side's or, if
 * may_be_empty, nobody's. */
int grid_count_lines (const Grid *grid, ParlorSide side, int column, int row, bool may_be_empty);

/* The cell is on the board and empty, and would complete a line of side's. */
bool grid_is_threat (const Grid *grid, ParlorSide side, int column, int row);
bool grid_wins_in (const Grid *grid, ParlorSide side, int column);
int grid_count_wins (const Grid *grid, ParlorSide side);
