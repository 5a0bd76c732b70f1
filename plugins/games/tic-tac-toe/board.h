/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The rules of tic-tac-toe, and the patterns that its levels and its coach look for. */

#pragma once

#include "parlor-plugin.h"

#define MIN_WIDTH 3
#define MAX_WIDTH 5
#define MAX_CELLS (MAX_WIDTH * MAX_WIDTH)
#define MAX_LINE_LENGTH 4

/* A set of cells, one bit each: a1 is bit 0, and the rows follow one another. */
typedef uint32_t Cells;

/* The lines of one size of board. */
typedef struct {
  unsigned line_length;
  size_t n_lines;
  const Cells *lines;
} Grid;

typedef struct {
  Cells pieces[2]; /* of the first side and the second */
  uint32_t width;  /* the board is square */
} Board;

const Grid *board_grid (Board board);
/* How many lines pass through the cell. */
unsigned board_count_lines (Board board, ParlorCell cell);

ParlorSide board_to_move (Board board);
ParlorResult board_result (Board board);
Board board_after (Board board, ParlorCell cell);

/* The empty cells that would complete a line of the side. */
Cells board_threats (Board board, ParlorSide side);
/* The empty cells that would give the side two new threats. */
Cells board_forks (Board board, ParlorSide side);
/* The same board with one more piece of the side, whoever's turn it is. */
Board board_with (Board board, ParlorSide side, ParlorCell cell);

/* Lists the cells in rising order, and returns the count. */
size_t cells_list (Cells cells, ParlorCell *list);

static inline Cells
cells_of (ParlorCell cell)
{
  return 1U << cell;
}

static inline unsigned
cells_count (Cells cells)
{
  return __builtin_popcount (cells);
}

/* The set is not empty. */
static inline ParlorCell
cells_first (Cells cells)
{
  return __builtin_ctz (cells);
}

static inline ParlorSide
other_side (ParlorSide side)
{
  return side == PARLOR_FIRST ? PARLOR_SECOND : PARLOR_FIRST;
}

static inline Cells
board_pieces (Board board, ParlorSide side)
{
  return board.pieces[side == PARLOR_SECOND];
}

static inline unsigned
board_count_cells (Board board)
{
  return board.width * board.width;
}

static inline Cells
board_empty (Board board)
{
  return (cells_of (board_count_cells (board)) - 1) & ~(board.pieces[0] | board.pieces[1]);
}
