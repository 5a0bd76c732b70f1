/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "board.h"

Board
board_new (RuleSet rules)
{
  return (Board){ .rules = rules, .recent = { NO_POINT, NO_POINT } };
}

bool
board_is_legal (const Board *board, Point point)
{
  return board->result == PARLOR_UNDECIDED && lines_is_empty (&board->lines, point) &&
         stone_find_foul (board_stone (board, board_mover (board), point), &board->lines) ==
             FOUL_NONE;
}

size_t
board_list_moves (const Board *board, Point moves[N_CELLS])
{
  size_t n_moves = 0;

  for (int cell = 0; cell < N_CELLS; cell++) {
    if (board_is_legal (board, point_from_cell (cell)))
      moves[n_moves++] = point_from_cell (cell);
  }
  return n_moves;
}

static bool
has_move (const Board *board)
{
  for (int cell = 0; cell < N_CELLS; cell++) {
    if (board_is_legal (board, point_from_cell (cell)))
      return true;
  }
  return false;
}

void
board_play (Board *board, Point point)
{
  Colour colour = board_mover (board);

  lines_toggle (&board->lines, colour, point);
  board->plies++;
  board->recent[1] = board->recent[0];
  board->recent[0] = point;

  if (stone_makes_five (board_stone (board, colour, point), &board->lines))
    board->result = colour == BLACK ? PARLOR_FIRST_WON : PARLOR_SECOND_WON;
  else if (!has_move (board))
    board->result = PARLOR_DRAWN;
}
