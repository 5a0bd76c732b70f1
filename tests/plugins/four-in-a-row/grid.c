/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Lines and threats, found by walking from cell to cell. */

#include "grid.h"

ParlorSide
other_side (ParlorSide side)
{
  return side == PARLOR_FIRST ? PARLOR_SECOND : PARLOR_FIRST;
}

Grid
grid_from_board (Board board)
{
  const ParlorPlugin *plugin = &four_in_a_row;
  Grid grid = { .to_move = plugin->to_move (&board) };

  for (int cell = 0; cell < N_CELLS; cell++)
    grid.cells[cell % COLUMNS][cell / COLUMNS] = plugin->owner (&board, cell);
  return grid;
}

int
grid_height (const Grid *grid, int column)
{
  int height = 0;

  while (height < ROWS && grid->cells[column][height] != PARLOR_NOBODY)
    height++;
  return height;
}

Grid
grid_after (const Grid *grid, int column)
{
  Grid after = *grid;
  int row = grid_height (grid, column);

  g_assert (row < ROWS);
  after.cells[column][row] = grid->to_move;
  after.to_move = other_side (grid->to_move);
  return after;
}

static bool
is_on_board (int column, int row)
{
  return column >= 0 && column < COLUMNS && row >= 0 && row < ROWS;
}

/* How many fitting cells follow the given one in a direction, up to the rest of a line. */
static int
count_run (
    const Grid *grid, ParlorSide side, int column, int row, int right, int up, bool may_be_empty)
{
  int length = 0;

  for (column += right, row += up; length < LINE_LENGTH - 1 && is_on_board (column, row);
       column += right, row += up) {
    ParlorSide owner = grid->cells[column][row];

    if (owner != side && !(may_be_empty && owner == PARLOR_NOBODY))
      break;
    length++;
  }
  return length;
}

int
grid_count_lines (const Grid *grid, ParlorSide side, int column, int row, bool may_be_empty)
{
  static const int directions[][2] = { { 1, 0 }, { 0, 1 }, { 1, 1 }, { 1, -1 } };
  int n_lines = 0;

  for (size_t i = 0; i < G_N_ELEMENTS (directions); i++) {
    int right = directions[i][0], up = directions[i][1];
    int length = 1 + count_run (grid, side, column, row, right, up, may_be_empty) +
                 count_run (grid, side, column, row, -right, -up, may_be_empty);

    n_lines += MAX (0, length - LINE_LENGTH + 1);
  }
  return n_lines;
}

bool
grid_is_threat (const Grid *grid, ParlorSide side, int column, int row)
{
  return is_on_board (column, row) && grid->cells[column][row] == PARLOR_NOBODY &&
         grid_count_lines (grid, side, column, row, false) > 0;
}

bool
grid_wins_in (const Grid *grid, ParlorSide side, int column)
{
  return grid_is_threat (grid, side, column, grid_height (grid, column));
}

int
grid_count_wins (const Grid *grid, ParlorSide side)
{
  int n_wins = 0;

  for (int column = 0; column < COLUMNS; column++)
    n_wins += grid_wins_in (grid, side, column);
  return n_wins;
}
