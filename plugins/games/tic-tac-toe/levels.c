/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The computer's three ways to play. */

#include "levels.h"

#include <glib.h>

/* A trap leads to a win within so many plies. To count slower ones would take seconds on 5 by 5. */
#define TRAP_PLIES 9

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
count_lines (Solver *solver, Board board, ParlorCell move)
{
  return (int) board_count_lines (board, move);
}

static Cells
narrow_as_normal (Board board, Cells candidates)
{
  ParlorSide side = board_to_move (board);
  Cells wins = candidates & board_threats (board, side);
  Cells blocks = candidates & board_threats (board, other_side (side));

  if (wins != 0)
    return wins;
  return blocks != 0 ? blocks : keep_highest (NULL, board, candidates, count_lines);
}

static int
rank_outcome (Solver *solver, Board board, ParlorCell move)
{
  static const int ranks[] = {
    [PARLOR_PROVED_WIN] = 1,
    [PARLOR_PROVED_DRAW] = 0,
    [PARLOR_UNPROVED] = -1,
    [PARLOR_PROVED_LOSS] = -2,
  };

  return ranks[solver_prove (solver, board, move)];
}

/* Among moves of one outcome: fast wins and slow losses. */
static int
rank_length (Solver *solver, Board board, ParlorCell move)
{
  ParlorValue value = solver_value (solver, board, move);

  return value.proof == PARLOR_PROVED_WIN ? -value.plies : value.plies;
}

/* Whether an answer throws away the result that the move, of this outcome, has left the opponent.
 */
static bool
is_mistake (Solver *solver, Board board, ParlorCell answer, ParlorProof outcome)
{
  Board next = board_after (board, answer);

  if (outcome == PARLOR_PROVED_LOSS)
    return solver_prove (solver, board, answer) != PARLOR_PROVED_WIN;
  return board_result (next) == PARLOR_UNDECIDED &&
         solver_wins_within (solver, next, board_to_move (next), TRAP_PLIES);
}

/* How many answers to the move are mistakes. Anybody sees a win or a block, so where there is one,
 * no answer counts. */
static int
count_traps (Solver *solver, Board board, ParlorCell move)
{
  Board next = board_after (board, move);
  ParlorProof outcome = solver_prove (solver, board, move);
  int traps = 0;

  if (outcome == PARLOR_PROVED_WIN || board_result (next) != PARLOR_UNDECIDED ||
      board_threats (next, PARLOR_FIRST) != 0 || board_threats (next, PARLOR_SECOND) != 0)
    return 0;

  for (Cells rest = board_empty (next); rest != 0; rest &= rest - 1)
    traps += is_mistake (solver, next, cells_first (rest), outcome);
  return traps;
}

/* A measure that was cut short counts for nothing. */
static Cells
refine (Solver *solver, Board board, Cells candidates, Measure measure)
{
  Cells kept = keep_highest (solver, board, candidates, measure);

  return solver_is_stopped (solver) ? narrow_as_normal (board, candidates) : kept;
}

static Cells
get_perfect_candidates (Solver *solver, Board board)
{
  Cells best = keep_highest (solver, board, board_empty (board), rank_outcome);

  best = refine (solver, board, best, rank_length);
  /* Facing a fork every move loses alike, but only a block looks like an effort. */
  best = prefer (best, board_threats (board, other_side (board_to_move (board))));
  return refine (solver, board, best, count_traps);
}

Cells
levels_get_candidates (Solver *solver, Board board, const char *level)
{
  if (g_str_equal (level, "easy"))
    return get_easy_candidates (board);
  if (g_str_equal (level, "normal"))
    return narrow_as_normal (board, board_empty (board));
  return get_perfect_candidates (solver, board);
}
