/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "board.h"

Board
board_new (RuleSet rules)
{
  return (Board) { .rules = rules, .recent = { NO_POINT, NO_POINT } };
}

bool
board_is_legal (const Board *board, Point point)
{
  return board->result == PARLOR_UNDECIDED && lines_is_empty (&board->lines, point) &&
         stone_find_foul (board_stone (board, board_mover (board), point), &board->lines) ==
             FOUL_NONE;
}

/* The columns of a row on which a foul has the stones that it takes: two within reach in each of
 * two lines, or four in one. */
static unsigned
find_crowded_columns (const uint16_t rows[BOARD_SIZE], int row)
{
  static const int ups[N_DIRECTIONS] = { 0, 1, 1, -1 }, rights[N_DIRECTIONS] = { 1, 0, 1, 1 };
  unsigned crowded = 0, pairs = 0;

#pragma GCC unroll 4
  for (Direction direction = 0; direction < N_DIRECTIONS; direction++) {
    unsigned one = 0, two = 0, three = 0, four = 0;

#pragma GCC unroll 9
    for (int step = 1 - FIVE_LENGTH; step < FIVE_LENGTH; step++) {
      int other = row + step * ups[direction];
      unsigned stones = is_on_board (0, other) ? rows[other] : 0;

      stones = stones << FIVE_LENGTH >> (FIVE_LENGTH + step * rights[direction]);
      four |= three & stones;
      three |= two & stones;
      two |= one & stones;
      one |= stones;
    }
    crowded |= four | (pairs & two);
    pairs |= two;
  }
  return crowded;
}

size_t
board_list_moves (const Board *board, Point moves[N_CELLS])
{
  Colour mover = board_mover (board);
  bool has_fouls = rules_forbid_double_three (board->rules, mover);
  size_t n_moves = 0;

  for (int row = 0; row < BOARD_SIZE && board->result == PARLOR_UNDECIDED; row++) {
    unsigned crowded =
        has_fouls ? find_crowded_columns (board->lines.stones[mover][ACROSS], row) : 0;

    for (unsigned gaps = lines_gaps (&board->lines, point_at (0, row), ACROSS); gaps != 0;
         gaps &= gaps - 1) {
      Point point = point_at (__builtin_ctz (gaps), row);

      if ((crowded & gaps & -gaps) == 0 || board_is_legal (board, point))
        moves[n_moves++] = point;
    }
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
