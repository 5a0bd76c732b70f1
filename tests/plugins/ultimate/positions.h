/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Seeded positions for the tests and benchmarks that look inside the engine. */

#pragma once

#include "board.h"
#include "kit/random.h"

static inline Move
random_move (const Board *board, Random *random)
{
  Move moves[N_CELLS];

  return moves[random_below (random, board_moves (board, moves))];
}

/* The first undecided position of a random round that has no more than this much room. */
static inline Board
random_board (int room, Random *random)
{
  Board board;

  board_start (&board);
  while (board_room (&board) > room) {
    board_play (&board, random_move (&board, random));
    if (board_result (&board) != PARLOR_UNDECIDED)
      board_start (&board);
  }
  return board;
}
