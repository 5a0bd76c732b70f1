/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The rules of tic-tac-toe, and the patterns that its levels and its coach look for. */

#include "board.h"

#include <glib.h>

/* In octal, each digit is a row. */
static const Cells lines_3x3[] = { 0007, 0070, 0700, 0111, 0222, 0444, 0421, 0124 };

/* So it is here, in hexadecimal. */
static const Cells lines_4x4[] = {
  0x000f, 0x00f0, 0x0f00, 0xf000, 0x1111, 0x2222, 0x4444, 0x8888, 0x8421, 0x1248,
};

/* Four cells at equal steps, and the two such lines that five cells hold. */
#define FOUR(first, step) ((1U | 1U << (step) | 1U << 2 * (step) | 1U << 3 * (step)) << (first))
#define FIVE(first, step) FOUR (first, step), FOUR ((first) + (step), step)

static const Cells lines_5x5[] = {
  FIVE (0, 1), FIVE (5, 1), FIVE (10, 1), FIVE (15, 1), FIVE (20, 1), /* rows */
  FIVE (0, 5), FIVE (1, 5), FIVE (2, 5),  FIVE (3, 5),  FIVE (4, 5),  /* columns */
  FIVE (0, 6), FOUR (1, 6), FOUR (5, 6),                              /* up to the right */
  FIVE (4, 4), FOUR (3, 4), FOUR (9, 4),                              /* up to the left */
};

static const Grid grids[] = {
  { 3, G_N_ELEMENTS (lines_3x3), lines_3x3 },
  { 4, G_N_ELEMENTS (lines_4x4), lines_4x4 },
  { 4, G_N_ELEMENTS (lines_5x5), lines_5x5 },
};

const Grid *
board_grid (Board board)
{
  return &grids[board.width - MIN_WIDTH];
}

unsigned
board_count_lines (Board board, ParlorCell cell)
{
  const Grid *grid = board_grid (board);
  unsigned count = 0;

  for (size_t i = 0; i < grid->n_lines; i++)
    count += (grid->lines[i] & cells_of (cell)) != 0;
  return count;
}

ParlorSide
board_to_move (Board board)
{
  return cells_count (board.pieces[0] | board.pieces[1]) % 2 == 0 ? PARLOR_FIRST : PARLOR_SECOND;
}

ParlorResult
board_result (Board board)
{
  const Grid *grid = board_grid (board);

  for (size_t i = 0; i < grid->n_lines; i++) {
    if ((board.pieces[0] & grid->lines[i]) == grid->lines[i])
      return PARLOR_FIRST_WON;
    if ((board.pieces[1] & grid->lines[i]) == grid->lines[i])
      return PARLOR_SECOND_WON;
  }
  return board_empty (board) == 0 ? PARLOR_DRAWN : PARLOR_UNDECIDED;
}

Board
board_with (Board board, ParlorSide side, ParlorCell cell)
{
  board.pieces[side == PARLOR_SECOND] |= cells_of (cell);
  return board;
}

Board
board_after (Board board, ParlorCell cell)
{
  return board_with (board, board_to_move (board), cell);
}

Cells
board_threats (Board board, ParlorSide side)
{
  const Grid *grid = board_grid (board);
  Cells threats = 0;

  for (size_t i = 0; i < grid->n_lines; i++)
    if (cells_count (grid->lines[i] & ~board_pieces (board, side)) == 1)
      threats |= grid->lines[i] & board_empty (board);
  return threats;
}

Cells
board_forks (Board board, ParlorSide side)
{
  Cells threats = board_threats (board, side);
  Cells forks = 0;

  for (Cells rest = board_empty (board) & ~threats; rest != 0; rest &= rest - 1) {
    ParlorCell cell = cells_first (rest);

    if (cells_count (board_threats (board_with (board, side, cell), side) & ~threats) >= 2)
      forks |= cells_of (cell);
  }
  return forks;
}

size_t
cells_list (Cells cells, ParlorCell *list)
{
  size_t length = 0;

  for (; cells != 0; cells &= cells - 1)
    list[length++] = cells_first (cells);
  return length;
}
