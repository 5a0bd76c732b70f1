/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The rules of four in a row, on bitboards.
 *
 * A set of cells has one byte for each column, with the bottom row in the lowest bit. The bits
 * above the top row stay clear, so that no line runs over the top into the next column. */

#pragma once

#include "kit/random.h"
#include "size.h"

#include <stdbool.h>
#include <stdint.h>

typedef uint64_t Cells;

enum {
  COLUMNS = BOARD_COLUMNS,
  ROWS = BOARD_ROWS,
  N_CELLS = COLUMNS * ROWS,
  /* With an odd number of cells, the second side has one disc less. */
  DISCS_A_SIDE = (N_CELLS + 1) / 2,
  LINE_LENGTH = 4,
};

/* The distance in bits from a cell to the next of a line. */
enum {
  STEP_UP = 1,
  STEP_FALLING = 7,
  STEP_ACROSS = 8,
  STEP_RISING = 9,
};

#define EACH_BYTE UINT64_C (0x0101010101010101)
#define SPARE_COLUMN_BITS (64 - COLUMNS * STEP_ACROSS)

#define FIRST_COLUMN ((UINT64_C (1) << ROWS) - 1)
#define BOTTOM_ROW (EACH_BYTE >> SPARE_COLUMN_BITS)
#define ALL_CELLS (BOTTOM_ROW * FIRST_COLUMN)
/* One column, or two on an even width. */
#define CENTRE_COLUMNS (cells_of_column (COLUMNS / 2) | cells_of_column ((COLUMNS - 1) / 2))
/* People count rows from 1, so the bottom row is odd. */
#define ODD_ROWS (ALL_CELLS & (EACH_BYTE * 0x55))
#define EVEN_ROWS (ALL_CELLS ^ ODD_ROWS)

/* The finisher is the side that would fill the board's last cell. In the last column to fill, it
 * gets the top row and every other row below that. */
#define FINISHERS_ROWS (ROWS % 2 == 0 ? EVEN_ROWS : ODD_ROWS)
#define OTHERS_ROWS (ALL_CELLS ^ FINISHERS_ROWS)
/* So the starter gets the odd rows, unless the width is even and the height odd. */
#define STARTERS_ROWS (N_CELLS % 2 == 0 ? OTHERS_ROWS : FINISHERS_ROWS)
#define SECONDS_ROWS (ALL_CELLS ^ STARTERS_ROWS)

typedef struct {
  Cells mover;  /* the discs of the side to move */
  Cells waiter; /* the discs of the side that moved last */
} Board;

static inline int
cells_count (Cells cells)
{
  return __builtin_popcountll (cells);
}

static inline Cells
cells_first (Cells cells)
{
  return cells & -cells;
}

static inline bool
cells_are_several (Cells cells)
{
  return (cells & (cells - 1)) != 0;
}

/* One of them, at random. */
static inline Cells
cells_pick (Cells cells, Random *random)
{
  for (uint32_t skip = random_below (random, cells_count (cells)); skip > 0; skip--)
    cells ^= cells_first (cells);
  return cells_first (cells);
}

static inline Cells
cells_mirror (Cells cells)
{
  return __builtin_bswap64 (cells) >> SPARE_COLUMN_BITS;
}

/* The same for a set and its mirror image. */
static inline Cells
cells_least_image (Cells cells)
{
  Cells image = cells_mirror (cells);

  return image < cells ? image : cells;
}

static inline Cells
cells_of_column (int column)
{
  return FIRST_COLUMN << (column * STEP_ACROSS);
}

static inline Cells
cell_at (int column, int row)
{
  return UINT64_C (1) << (column * STEP_ACROSS + row);
}

static inline int
cell_column (Cells cell)
{
  return __builtin_ctzll (cell) / STEP_ACROSS;
}

static inline int
cell_row (Cells cell)
{
  return __builtin_ctzll (cell) % STEP_ACROSS;
}

/* Each cell, and those above it in its column. */
static inline Cells
cells_upwards (Cells cells)
{
  Cells capped = cells | (BOTTOM_ROW << ROWS);

  return (capped | ~(capped - BOTTOM_ROW)) & ALL_CELLS;
}

/* The first cell of each line in one direction that lies wholly within cells. */
static inline Cells
cells_line_starts (Cells cells, int step)
{
  Cells pairs = cells & (cells >> step);

  return pairs & (pairs >> (2 * step));
}

static inline bool
cells_hold_line (Cells cells)
{
  return (cells_line_starts (cells, STEP_UP) | cells_line_starts (cells, STEP_FALLING) |
          cells_line_starts (cells, STEP_ACROSS) | cells_line_starts (cells, STEP_RISING)) != 0;
}

static inline Cells
cells_completing_along (Cells discs, int step)
{
  Cells two_before = (discs << step) & (discs << (2 * step));
  Cells two_after = (discs >> step) & (discs >> (2 * step));

  return (two_before & ((discs << (3 * step)) | (discs >> step))) |
         (two_after & ((discs >> (3 * step)) | (discs << step)));
}

/* The cells of empty in which one more disc would give discs a line. */
static inline Cells
cells_threats (Cells discs, Cells empty)
{
  Cells on_top = (discs << 1) & (discs << 2) & (discs << 3);

  return empty & (on_top | cells_completing_along (discs, STEP_FALLING) |
                  cells_completing_along (discs, STEP_ACROSS) |
                  cells_completing_along (discs, STEP_RISING));
}

static inline Cells
board_occupied (Board board)
{
  return board.mover | board.waiter;
}

static inline Cells
board_empty (Board board)
{
  return ALL_CELLS ^ board_occupied (board);
}

static inline int
board_ply (Board board)
{
  return cells_count (board_occupied (board));
}

static inline bool
board_starter_moves (Board board)
{
  return board_ply (board) % 2 == 0;
}

static inline bool
finisher_moves_at (int ply)
{
  return ply % 2 != N_CELLS % 2;
}

/* The lowest empty cell of each column. */
static inline Cells
board_playable (Board board)
{
  return (board_occupied (board) + BOTTOM_ROW) & ALL_CELLS;
}

/* Where a disc dropped in column lands; no cell if the column is full. */
static inline Cells
board_landing (Board board, int column)
{
  return board_playable (board) & cells_of_column (column);
}

static inline Board
board_after (Board board, Cells cell)
{
  return (Board) { .mover = board.waiter, .waiter = board.mover | cell };
}

static inline Board
board_mirror (Board board)
{
  return (Board) { .mover = cells_mirror (board.mover), .waiter = cells_mirror (board.waiter) };
}

/* Differs between any two boards: the mover's discs, and a bit on top of each column. */
static inline uint64_t
board_key (Board board)
{
  return board.mover | (board_occupied (board) + BOTTOM_ROW);
}

static inline Board
board_from_key (uint64_t key)
{
  Cells occupied = 0;

  /* Every cell below a column's highest bit holds a disc. */
  for (int row = 1; row <= ROWS; row++)
    occupied |= (key >> row) & (BOTTOM_ROW * (0xff >> row));
  return (Board) { .mover = occupied & key, .waiter = occupied & ~key };
}

static inline bool
board_is_over (Board board)
{
  return cells_hold_line (board.waiter) || board_empty (board) == 0;
}

static inline Cells
board_mover_threats (Board board)
{
  return cells_threats (board.mover, board_empty (board));
}

static inline Cells
board_waiter_threats (Board board)
{
  return cells_threats (board.waiter, board_empty (board));
}

static inline Cells
board_winning_moves (Board board)
{
  return board_mover_threats (board) & board_playable (board);
}

static inline Cells
board_blocking_moves (Board board)
{
  return board_waiter_threats (board) & board_playable (board);
}

/* The moves among playable after which the owner of threats cannot win at once. */
static inline Cells
cells_safe_moves (Cells playable, Cells threats)
{
  Cells blocks = playable & threats;

  if (cells_are_several (blocks))
    return 0;
  return (blocks != 0 ? blocks : playable) & ~(threats >> STEP_UP);
}

static inline Cells
board_safe_moves (Board board)
{
  return cells_safe_moves (board_playable (board), board_waiter_threats (board));
}

/* Columns from the centre outwards, which is roughly from best to worst. */
static inline int
column_by_rank (int rank)
{
  static const int8_t offsets[] = { 0, -1, 1, -2, 2, -3, 3, -4 };

  return COLUMNS / 2 + offsets[rank];
}
