/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Exact scores, for the side to move. A draw is 0, a win is one more than the discs that the winner
 * has left, and a loss is the negative of the other side's win. */

#pragma once

#include "board.h"

enum {
  MAX_SCORE = DISCS_A_SIDE
};

/* What is proved of a score. Both ends are included. */
typedef struct {
  int lower;
  int upper;
} Bounds;

#define BOUNDS_UNKNOWN ((Bounds) { -MAX_SCORE, MAX_SCORE })

/* Of a win by the disc that follows ply others; 0 if the board is full by then. */
static inline int
score_of_win_after (int ply)
{
  return ply < N_CELLS ? (N_CELLS + 1 - ply) / 2 : 0;
}

/* How many more discs are played, on a board of ply discs, until a round with this score is won. */
static inline int
score_to_plies (int score, int ply)
{
  int winner_ply = score > 0 ? ply : ply + 1;
  int winners_last_ply = finisher_moves_at (winner_ply) ? N_CELLS : N_CELLS - 1;

  return winners_last_ply - 2 * ((score > 0 ? score : -score) - 1) - ply;
}

static inline Bounds
bounds_exactly (int score)
{
  return (Bounds) { score, score };
}

static inline bool
bounds_are_exact (Bounds bounds)
{
  return bounds.lower == bounds.upper;
}

static inline Bounds
bounds_meet (Bounds a, Bounds b)
{
  return (Bounds) { a.lower > b.lower ? a.lower : b.lower, a.upper < b.upper ? a.upper : b.upper };
}

/* For the other side. */
static inline Bounds
bounds_negate (Bounds bounds)
{
  return (Bounds) { -bounds.upper, -bounds.lower };
}

/* Whether they tell if the score reaches goal. */
static inline bool
bounds_settle (Bounds bounds, int goal)
{
  return bounds.lower >= goal || bounds.upper < goal;
}

/* The next goal to test. Goals near a draw are the dearest, but searches for the others lean on
 * what they leave in the table, and most scores lie there. */
static inline int
bounds_next_goal (Bounds bounds)
{
  if (bounds.lower >= 1)
    return bounds.lower + 1;
  return bounds.upper < 1 ? bounds.upper : 1;
}

/* What shows without a search: a finished round, a win in one, or no safe move. */
static inline Bounds
bounds_at_a_glance (Board board)
{
  int ply = board_ply (board);

  if (cells_hold_line (board.waiter))
    return bounds_exactly (-score_of_win_after (ply - 1));
  if (board_winning_moves (board) != 0)
    return bounds_exactly (score_of_win_after (ply));
  if (board_safe_moves (board) == 0)
    return bounds_exactly (-score_of_win_after (ply + 1));
  return (Bounds) { -score_of_win_after (ply + 3), score_of_win_after (ply + 2) };
}
