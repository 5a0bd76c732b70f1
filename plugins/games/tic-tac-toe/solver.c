/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The exact value of every move. The game is so small that minimax, remembering each position,
 * solves all of it at once. */

#include "solver.h"

#include "kit/score.h"

#include <glib.h>
#include <string.h>

#define N_BOARDS 19683 /* 3 to the 9th */
#define UNKNOWN INT8_MAX

struct Solver {
  int8_t scores[N_BOARDS]; /* of the best move */
};

Solver *
solver_new (void)
{
  Solver *solver = g_new (Solver, 1);

  memset (solver->scores, UNKNOWN, sizeof solver->scores);
  return solver;
}

void
solver_free (Solver *solver)
{
  g_free (solver);
}

static size_t
number_board (Board board)
{
  size_t number = 0;

  for (unsigned cell = 0; cell < N_CELLS; cell++)
    number = 3 * number + (board.pieces[0] >> cell & 1) + 2 * (board.pieces[1] >> cell & 1);
  return number;
}

static int
score_best_move (Solver *solver, Board board)
{
  int8_t *known = &solver->scores[number_board (board)];

  if (*known == UNKNOWN) {
    int best = -N_CELLS;

    for (Cells rest = board_empty (board); rest != 0; rest &= rest - 1) {
      int score = solver_score (solver, board, cells_first (rest));

      best = MAX (best, score);
    }
    *known = (int8_t) best;
  }
  return *known;
}

int
solver_score (Solver *solver, Board board, ParlorCell move)
{
  Board next = board_after (board, move);

  switch (board_result (next)) {
  case PARLOR_UNDECIDED:
    return -score_best_move (solver, next);
  case PARLOR_DRAWN:
    return 0;
  default:
    return (int) cells_count (board_empty (next)) + 1;
  }
}

ParlorValue
solver_value (Solver *solver, Board board, ParlorCell move)
{
  int score = solver_score (solver, board, move);

  return value_proved (move, score, (int) cells_count (board_empty (board)) + 1 - ABS (score));
}
