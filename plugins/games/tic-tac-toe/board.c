/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The rules of tic-tac-toe, and the patterns that its levels and its coach look for. */

#include "board.h"

/* In octal, each digit is a row. */
const Cells board_lines[N_LINES] = { 0007, 0070, 0700, 0111, 0222, 0444, 0421, 0124 };

ParlorSide
board_to_move (Board board)
{
  return cells_count (board_empty (board)) % 2 == 1 ? PARLOR_FIRST : PARLOR_SECOND;
}

ParlorResult
board_result (Board board)
{
  for (size_t i = 0; i < N_LINES; i++) {
    if ((board.pieces[0] & board_lines[i]) == board_lines[i])
      return PARLOR_FIRST_WON;
    if ((board.pieces[1] & board_lines[i]) == board_lines[i])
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
  Cells threats = 0;

  for (size_t i = 0; i < N_LINES; i++)
    if (cells_count (board_lines[i] & board_pieces (board, side)) == 2)
      threats |= board_lines[i] & board_empty (board);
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
