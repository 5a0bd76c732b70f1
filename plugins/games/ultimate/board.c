/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The rules of Ultimate tic-tac-toe: the parts that no search needs inlined. */

#include "board.h"

/* One octal digit is one row. */
const uint16_t grid_lines[N_GRID_LINES] = { 0007, 0070, 0700, 0111, 0222, 0444, 0421, 0124 };

GridFacts grid_facts[FULL_GRID + 1];

__attribute__ ((constructor)) static void
fill_grid_facts (void)
{
  for (unsigned grid = 0; grid <= FULL_GRID; grid++) {
    for (int i = 0; i < N_GRID_LINES; i++) {
      unsigned missing = grid_lines[i] & ~grid;

      if (missing == 0)
        grid_facts[grid].lined |= grid_lines[i];
      else if ((missing & (missing - 1)) == 0)
        grid_facts[grid].gaps |= missing;
    }
  }
}

void
board_start (Board *board)
{
  *board = (Board) { .next = ANY_BLOCK };
}

ParlorResult
board_result (const Board *board)
{
  if (grid_has_line (board->won[0]))
    return PARLOR_FIRST_WON;
  if (grid_has_line (board->won[1]))
    return PARLOR_SECOND_WON;
  return board->closed == FULL_GRID ? PARLOR_DRAWN : PARLOR_UNDECIDED;
}

int
board_moves (const Board *board, Move *moves)
{
  int n_moves = 0;

  for (unsigned blocks = board_playable_blocks (board); blocks != 0; blocks &= blocks - 1) {
    int block = grid_first (blocks);

    for (unsigned spots = board_empty_spots (board, block); spots != 0; spots &= spots - 1)
      moves[n_moves++] = move_new (block, grid_first (spots));
  }
  return n_moves;
}

int
board_room (const Board *board)
{
  int room = 0;

  for (unsigned blocks = board_open_blocks (board); blocks != 0; blocks &= blocks - 1)
    room += __builtin_popcount (board_empty_spots (board, grid_first (blocks)));
  return room;
}

static unsigned
grid_transform (unsigned grid, int symmetry)
{
  if (symmetry & 1) /* left for right */
    grid = (grid & 0222) | (grid & 0111) << 2 | (grid & 0444) >> 2;
  if (symmetry & 2) /* top for bottom */
    grid = (grid & 0070) | (grid & 0007) << 6 | (grid & 0700) >> 6;
  if (symmetry & 4) /* rows for columns */
    grid = (grid & 0421) | (grid & 0042) << 2 | (grid & 0210) >> 2 | (grid & 0004) << 4 |
           (grid & 0100) >> 4;
  return grid;
}

static int
place_transform (int place, int symmetry)
{
  return grid_first (grid_transform (1U << place, symmetry));
}

Board
board_transform (const Board *board, int symmetry)
{
  Board image = *board;

  for (int side = 0; side < 2; side++) {
    for (int block = 0; block < N_BLOCKS; block++) {
      image.marks[side][place_transform (block, symmetry)] =
          grid_transform (board->marks[side][block], symmetry);
    }
    image.won[side] = grid_transform (board->won[side], symmetry);
  }
  image.closed = grid_transform (board->closed, symmetry);
  if (board->next != ANY_BLOCK)
    image.next = place_transform (board->next, symmetry);
  return image;
}

Move
move_transform_back (Move move, int symmetry)
{
  /* Each symmetry undoes itself but the two quarter turns, which undo each other. */
  static const int inverse[N_SYMMETRIES] = { 0, 1, 2, 3, 4, 6, 5, 7 };

  return move_new (place_transform (move_block (move), inverse[symmetry]),
                   place_transform (move_spot (move), inverse[symmetry]));
}

ParlorCell
move_to_cell (Move move)
{
  int row = move_block (move) / 3 * 3 + move_spot (move) / 3;
  int column = move_block (move) % 3 * 3 + move_spot (move) % 3;

  return (ParlorCell) (row * 9 + column);
}

Move
move_from_cell (ParlorCell cell)
{
  int row = cell / 9;
  int column = cell % 9;

  return move_new (row / 3 * 3 + column / 3, row % 3 * 3 + column % 3);
}

ParlorLine
block_cells (int block, unsigned spots)
{
  ParlorLine line = { 0 };

  for (; spots != 0; spots &= spots - 1)
    line.cells[line.length++] = move_to_cell (move_new (block, grid_first (spots)));
  return line;
}
