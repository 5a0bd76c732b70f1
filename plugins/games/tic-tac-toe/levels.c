/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The computer's three ways to play. */

#include "levels.h"

#include <glib.h>

/* The wanted cells among the candidates, or all the candidates if there are none. */
static Cells
prefer (Cells candidates, Cells wanted)
{
  return (candidates & wanted) != 0 ? candidates & wanted : candidates;
}

static Cells
get_easy_candidates (Board board)
{
  return prefer (board_empty (board), board_threats (board, board_to_move (board)));
}

static Cells
get_normal_candidates (Board board)
{
  ParlorSide side = board_to_move (board);
  const Cells wishes[] = {
    board_threats (board, side),
    board_threats (board, other_side (side)),
    board_empty (board) & CENTRE,
    board_empty (board) & CORNERS,
  };

  for (size_t i = 0; i < G_N_ELEMENTS (wishes); i++)
    if (wishes[i] != 0)
      return wishes[i];
  return board_empty (board);
}

typedef int (*Measure) (Solver *solver, Board board, ParlorCell move);

static Cells
keep_highest (Solver *solver, Board board, Cells candidates, Measure measure)
{
  int highest = G_MININT;
  Cells kept = 0;

  for (; candidates != 0; candidates &= candidates - 1) {
    ParlorCell move = cells_first (candidates);
    int value = measure (solver, board, move);

    if (value > highest) {
      highest = value;
      kept = 0;
    }
    if (value == highest)
      kept |= cells_of (move);
  }
  return kept;
}

static int
sign (int number)
{
  return (number > 0) - (number < 0);
}

/* How many answers to the move would throw away the opponent's result. Anybody sees a win or a
 * block, so where there is one, no answer counts. */
static int
count_traps (Solver *solver, Board board, ParlorCell move)
{
  Board next = board_after (board, move);
  int deserved = -sign (solver_score (solver, board, move));
  int traps = 0;

  if (board_result (next) != PARLOR_UNDECIDED || board_threats (next, PARLOR_FIRST) != 0 ||
      board_threats (next, PARLOR_SECOND) != 0)
    return 0;

  for (Cells rest = board_empty (next); rest != 0; rest &= rest - 1)
    traps += sign (solver_score (solver, next, cells_first (rest))) < deserved;
  return traps;
}

static Cells
get_perfect_candidates (Solver *solver, Board board)
{
  Cells best = keep_highest (solver, board, board_empty (board), solver_score);

  /* Facing a fork every move loses alike, but only a block looks like an effort. */
  best = prefer (best, board_threats (board, other_side (board_to_move (board))));
  return keep_highest (solver, board, best, count_traps);
}

Cells
levels_get_candidates (Solver *solver, Board board, const char *level)
{
  if (g_str_equal (level, "easy"))
    return get_easy_candidates (board);
  if (g_str_equal (level, "normal"))
    return get_normal_candidates (board);
  return get_perfect_candidates (solver, board);
}
