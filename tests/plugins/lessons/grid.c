/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "grid.h"

#include <glib.h>

#define SMALL 3
#define N_DIRECTIONS 27

Grid
grid_new (const ParlorPlugin *shape)
{
  return (Grid) { shape, .mover = PARLOR_FIRST, .last = NO_CELL };
}

int
grid_count_cells (const Grid *grid)
{
  return grid->shape->columns * grid->shape->rows * grid->shape->layers;
}

static bool
is_ultimate (const Grid *grid)
{
  return grid->shape->block_columns != 0;
}

static int
get_small_board (int cell)
{
  return cell / 27 * SMALL + cell % 9 / SMALL;
}

/* The next cell in one of the directions, which count in threes from (-1, -1, -1). */
static int
step (const Grid *grid, int cell, int direction)
{
  int columns = grid->shape->columns, rows = grid->shape->rows;
  int x = cell % columns + direction % 3 - 1;
  int y = cell / columns % rows + direction / 3 % 3 - 1;
  int z = cell / columns / rows + direction / 9 - 1;
  int next = (z * rows + y) * columns + x;

  if (x < 0 || x >= columns || y < 0 || y >= rows || z < 0 || z >= grid->shape->layers ||
      (is_ultimate (grid) && get_small_board (next) != get_small_board (cell)))
    return NO_CELL;
  return next;
}

static int
count_run (const Grid *grid, ParlorSide side, int cell, int direction)
{
  int next = step (grid, cell, direction);

  return next != NO_CELL && grid->owners[next] == side ? 1 + count_run (grid, side, next, direction)
                                                       : 0;
}

static int
measure_line (const Grid *grid, ParlorSide side, int cell, int direction)
{
  return 1 + count_run (grid, side, cell, direction) +
         count_run (grid, side, cell, N_DIRECTIONS - 1 - direction);
}

static bool
is_whole_line (const Grid *grid, ParlorSide side, int length)
{
  return length == grid->shape->line_length ||
         (length > grid->shape->line_length && g_strcmp0 (grid->shape->id, "omok") != 0 &&
          (g_strcmp0 (grid->shape->id, "renju") != 0 || side == PARLOR_SECOND));
}

bool
grid_completes_line (const Grid *grid, ParlorSide side, int cell)
{
  for (int direction = 0; direction < N_DIRECTIONS / 2; direction++) {
    if (is_whole_line (grid, side, measure_line (grid, side, cell, direction)))
      return true;
  }
  return false;
}

/* The empty cell at the end of the last move's run, or NO_CELL. */
static int
find_open_end (const Grid *grid, int direction)
{
  int cell = grid->last;

  while (cell != NO_CELL && grid->owners[cell] == grid->owners[grid->last])
    cell = step (grid, cell, direction);
  return cell != NO_CELL && grid->owners[cell] == PARLOR_NOBODY ? cell : NO_CELL;
}

static bool
wins_at_end (const Grid *grid, int direction)
{
  ParlorSide side = grid->owners[grid->last];
  int end = find_open_end (grid, direction);

  return end != NO_CELL && is_whole_line (grid, side, measure_line (grid, side, end, direction));
}

static bool
is_straight_four (const Grid *grid, int direction)
{
  return measure_line (grid, grid->owners[grid->last], grid->last, direction) == 4 &&
         wins_at_end (grid, direction) && wins_at_end (grid, N_DIRECTIONS - 1 - direction);
}

bool
grid_has_straight_four (const Grid *grid)
{
  for (int direction = 0; direction < N_DIRECTIONS / 2; direction++) {
    if (is_straight_four (grid, direction))
      return true;
  }
  return false;
}

static bool
grows_to_straight_four (Grid grid, int direction)
{
  int end = find_open_end (&grid, direction);

  if (end == NO_CELL)
    return false;
  grid.owners[end] = grid.owners[grid.last];
  return is_straight_four (&grid, direction);
}

int
grid_count_open_threes (const Grid *grid)
{
  int count = 0;

  for (int direction = 0; direction < N_DIRECTIONS / 2; direction++)
    count += grows_to_straight_four (*grid, direction) ||
             grows_to_straight_four (*grid, N_DIRECTIONS - 1 - direction);
  return count;
}

static bool
is_closed (const Grid *grid, int small_board)
{
  int corner = small_board / SMALL * 27 + small_board % SMALL * SMALL;
  bool is_full = true;

  for (int i = 0; i < SMALL * SMALL; i++)
    is_full &= grid->owners[corner + i / SMALL * 9 + i % SMALL] != PARLOR_NOBODY;
  return is_full || grid->small_winners[small_board] != PARLOR_NOBODY;
}

static int
get_target (const Grid *grid)
{
  return grid->last / 9 % SMALL * SMALL + grid->last % SMALL;
}

bool
grid_is_free (const Grid *grid)
{
  return grid->last == NO_CELL || is_closed (grid, get_target (grid));
}

bool
grid_can_fill (const Grid *grid, int cell)
{
  int below = cell - grid->shape->columns;

  if (grid->winner != PARLOR_NOBODY || grid->owners[cell] != PARLOR_NOBODY)
    return false;
  if (is_ultimate (grid))
    return (get_small_board (cell) == get_target (grid) || grid_is_free (grid)) &&
           !is_closed (grid, get_small_board (cell));
  return !grid->shape->has_gravity || below < 0 || grid->owners[below] != PARLOR_NOBODY;
}

bool
grid_is_over (const Grid *grid)
{
  for (int cell = 0; cell < grid_count_cells (grid); cell++)
    if (grid_can_fill (grid, cell))
      return false;
  return true;
}

static bool
wins_large_board (const Grid *grid, int small_board)
{
  static const ParlorPlugin shape = {
    .columns = SMALL, .rows = SMALL, .layers = 1, .line_length = SMALL
  };
  Grid large = grid_new (&shape);

  for (int i = 0; i < SMALL * SMALL; i++)
    large.owners[i] = grid->small_winners[i];
  return grid_completes_line (&large, grid->mover, small_board);
}

Grid
grid_after_cell (Grid grid, int cell)
{
  bool wins = grid_completes_line (&grid, grid.mover, cell);

  g_assert_true (grid_can_fill (&grid, cell));
  if (wins && is_ultimate (&grid)) {
    grid.small_winners[get_small_board (cell)] = grid.mover;
    wins = wins_large_board (&grid, get_small_board (cell));
  }
  grid.owners[cell] = grid.mover;
  grid.winner = wins ? grid.mover : PARLOR_NOBODY;
  grid.mover = other_side (grid.mover);
  grid.last = cell;
  return grid;
}

Grid
grid_after (Grid grid, const ParlorMove *moves, size_t n_moves)
{
  for (size_t i = 0; i < n_moves; i++) {
    int cell = moves[i];

    while (grid.shape->has_gravity && grid.owners[cell] != PARLOR_NOBODY)
      cell += grid.shape->columns;
    g_assert_cmpint (cell, <, grid_count_cells (&grid));
    grid = grid_after_cell (grid, cell);
  }
  return grid;
}

int
grid_count_threats (const Grid *grid, ParlorSide side)
{
  int count = 0;

  for (int cell = 0; cell < grid_count_cells (grid); cell++)
    count += grid_can_fill (grid, cell) && grid_completes_line (grid, side, cell);
  return count;
}

bool
grid_wins_within (const Grid *grid, ParlorSide side, int plies)
{
  if (plies == 0 || grid_is_over (grid))
    return grid->winner == side;

  for (int cell = 0; cell < grid_count_cells (grid); cell++) {
    if (!grid_can_fill (grid, cell))
      continue;

    Grid next = grid_after_cell (*grid, cell);
    if (grid_wins_within (&next, side, plies - 1) == (grid->mover == side))
      return grid->mover == side;
  }
  return grid->mover != side;
}
