/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "plain.h"

/* A line through a point, whose offset along it is 0. */
typedef struct {
  Grid *grid;
  int column, row;
  int right, up;
  char stone;
} Ray;

static const int steps[4][2] = { { 1, 0 }, { 0, 1 }, { 1, 1 }, { 1, -1 } };

Grid
grid_from_lines (const Lines *lines, RuleSet rules)
{
  Grid grid = { rules };

  for (int column = 0; column < BOARD_SIZE; column++) {
    for (int row = 0; row < BOARD_SIZE; row++)
      grid.at[column][row] = ".xo"[lines_has (lines, BLACK, point_at (column, row)) +
                                   2 * lines_has (lines, WHITE, point_at (column, row))];
  }
  return grid;
}

static Ray
ray_new (Grid *grid, int column, int row, int direction, char stone)
{
  return (Ray) { grid, column, row, steps[direction][0], steps[direction][1], stone };
}

static char
peek (Ray ray, int offset)
{
  int column = ray.column + offset * ray.right, row = ray.row + offset * ray.up;

  if (column < 0 || column >= BOARD_SIZE || row < 0 || row >= BOARD_SIZE)
    return '#';
  return ray.grid->at[column][row];
}

static void
poke (Ray ray, int offset, char content)
{
  ray.grid->at[ray.column + offset * ray.right][ray.row + offset * ray.up] = content;
}

static bool
is_limited (const Grid *grid, char stone)
{
  return grid->rules == RULES_OMOK || (grid->rules == RULES_RENJU && stone == 'x');
}

static int
run_length (Ray ray)
{
  int length = 1;

  for (int offset = 1; peek (ray, offset) == ray.stone; offset++)
    length++;
  for (int offset = -1; peek (ray, offset) == ray.stone; offset--)
    length++;
  return length;
}

bool
grid_wins (Grid *grid, int column, int row, char stone)
{
  for (int direction = 0; direction < 4; direction++) {
    int length = run_length (ray_new (grid, column, row, direction, stone));

    if (length == 5 || (length > 5 && !is_limited (grid, stone)))
      return true;
  }
  return false;
}

/* The stones in the five points from an offset, as bits, if one more there makes exactly five. */
static unsigned
four_from (Ray ray, int first)
{
  unsigned stones = 0;
  int n_gaps = 0;

  for (int offset = first; offset < first + 5; offset++) {
    if (peek (ray, offset) == ray.stone)
      stones |= 1U << (offset + 8);
    else if (peek (ray, offset) != '.' || ++n_gaps > 1)
      return 0;
  }
  return n_gaps == 1 && peek (ray, first - 1) != ray.stone && peek (ray, first + 5) != ray.stone
             ? stones
             : 0;
}

/* Fours differ if their stones do. */
static int
count_fours (Ray ray)
{
  unsigned last = 0;
  int n_fours = 0;

  for (int first = -4; first <= 0; first++) {
    unsigned four = four_from (ray, first);

    n_fours += four != 0 && four != last;
    last = four;
  }
  return n_fours;
}

/* Whether four stones, among them those at 0 and at the offset, make five in two ways. */
static bool
has_straight_four (Ray ray, int offset)
{
  for (int first = -4; first < 0; first++) {
    unsigned four = four_from (ray, first);

    if ((four >> (offset + 8) & 1) != 0 && four == four_from (ray, first + 1))
      return true;
  }
  return false;
}

static bool
has_open_three (Ray ray)
{
  int n_stones = 0;

  for (int offset = -3; offset <= 3; offset++)
    n_stones += peek (ray, offset) == ray.stone;

  for (int offset = -3; offset <= 3 && n_stones >= 3; offset++) {
    int column = ray.column + offset * ray.right, row = ray.row + offset * ray.up;
    bool is_straight;

    if (peek (ray, offset) != '.')
      continue;
    poke (ray, offset, ray.stone);
    is_straight = has_straight_four (ray, offset);
    poke (ray, offset, '.');
    if (is_straight && !grid_wins (ray.grid, column, row, ray.stone) &&
        grid_find_foul (ray.grid, column, row, ray.stone) == FOUL_NONE)
      return true;
  }
  return false;
}

static Foul
judge_placed_stone (Grid *grid, int column, int row, char stone)
{
  int n_fours = 0, n_threes = 0;

  for (int direction = 0; direction < 4 && grid->rules == RULES_RENJU; direction++) {
    if (run_length (ray_new (grid, column, row, direction, stone)) > 5)
      return FOUL_OVERLINE;
    n_fours += count_fours (ray_new (grid, column, row, direction, stone));
  }
  if (n_fours > 1)
    return FOUL_DOUBLE_FOUR;

  for (int direction = 0; direction < 4; direction++)
    n_threes += has_open_three (ray_new (grid, column, row, direction, stone));
  return n_threes > 1 ? FOUL_DOUBLE_THREE : FOUL_NONE;
}

Foul
grid_find_foul (Grid *grid, int column, int row, char stone)
{
  Foul foul;

  if (!is_limited (grid, stone) || grid_wins (grid, column, row, stone))
    return FOUL_NONE;

  grid->at[column][row] = stone;
  foul = judge_placed_stone (grid, column, row, stone);
  grid->at[column][row] = '.';
  return foul;
}

static Point
pick_corner (int side, Random *random)
{
  int column = (int) random_below (random, BOARD_SIZE - side + 1);

  return point_at (column, (int) random_below (random, BOARD_SIZE - side + 1));
}

static Point
pick_point (Point corner, int side, Random *random)
{
  int column = (int) random_below (random, side);

  return corner + point_at (column, (int) random_below (random, side));
}

Lines
scatter_crowd (Random *random)
{
  int side = 5 + (int) random_below (random, 6);
  int n_stones = side * side * (15 + (int) random_below (random, 30)) / 100;
  Point corner = pick_corner (side, random);
  Colour most = random_below (random, 4) == 0 ? WHITE : BLACK;
  Lines lines = { 0 };

  while (n_stones > 0) {
    Point point = pick_point (corner, side, random);

    if (lines_is_empty (&lines, point)) {
      lines_toggle (&lines, random_below (random, 6) == 0 ? !most : most, point);
      n_stones--;
    }
  }
  return lines;
}

Board
scatter_round (RuleSet rules, int n_plies, int side, Random *random)
{
  Point corner = pick_corner (side, random);
  Board board = board_new (rules);

  for (int n_misses = 0; board.plies < n_plies; n_misses++) {
    Point point = pick_point (corner, side, random);
    Board next = board;

    if (n_misses > 20 * N_CELLS)
      return scatter_round (rules, n_plies, side, random);
    if (!board_is_legal (&board, point))
      continue;
    board_play (&next, point);
    if (next.result == PARLOR_UNDECIDED)
      board = next;
  }
  return board;
}
