/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Finds wins in which every move is a four, so that every answer is forced. What it finds is
 * proved, though it may miss a win. */

#pragma once

#include "search.h"

typedef struct {
  Search *search;
  uint64_t work_limit;
  Point first_move;
} Fours;

static inline int fours_continue (Fours *fours, Point last);

/* The plies to the win after a four, counting the four, or 0. */
static inline int
fours_answer (Fours *fours, Point four)
{
  State *state = &fours->search->state;
  const Frame *frame = state->now;
  Colour defender = frame->mover;
  Points fives = frame->fives[!defender];
  int plies;

  /* A defender who cannot move at all has a draw. */
  if (points_count (fives) > 1 || !points_any (state_allowed (state, defender, fives)))
    return points_any (state_legal_moves (state)) ? 3 : 0;
  /* Without a further four, the block need not be played. */
  if (!points_any (frame_any (frame, !defender, MAKES_FOUR) & ~fives))
    return 0;

  search_put (fours->search, points_first (fives));
  plies = fours_continue (fours, four);
  state_undo (state);
  return plies == 0 ? 0 : plies + 2;
}

/* For a side that cannot make five. To keep clear of idle fours, each must be in line with the last
 * one, or make a second threat. */
static inline int
fours_continue (Fours *fours, Point last)
{
  State *state = &fours->search->state;
  const Frame *frame = state->now;
  Colour us = frame->mover;
  Points moves = frame_any (frame, us, MAKES_FOUR);
  Points winning = frame_winning_fours (frame, us);
  Points strong = winning | frame_any (frame, us, MAKES_THREE);

  if (points_any (frame->fives[!us])) {
    if (points_count (frame->fives[!us]) > 1)
      return 0;
    moves &= frame->fives[!us];
  } else if (last != NO_POINT) {
    moves &= state->patterns->star[last] | strong;
  }

  for (moves = state_allowed (state, us, moves);
       points_any (moves) && fours->search->budget.work < fours->work_limit;) {
    Points best = points_any (moves & strong) ? moves & strong : moves;
    Point move = points_first (points_any (moves & winning) ? moves & winning : best);
    int plies;

    moves ^= state->patterns->single[move];
    search_put (fours->search, move);
    plies = fours_answer (fours, move);
    state_undo (state);
    if (plies != 0) {
      fours->first_move = move;
      return plies;
    }
  }
  return 0;
}

/* Returns the plies of a win for the side to move and sets its first move, or returns 0. */
static inline int
fours_find (Search *search, int work, Point *move)
{
  const Frame *frame = search->state.now;
  Fours fours = { search, search->budget.work + work };
  int plies;

  if (points_any (frame->fives[frame->mover])) {
    *move = points_first (frame->fives[frame->mover]);
    return 1;
  }
  if (!points_any (frame_any (frame, frame->mover, MAKES_FOUR)))
    return 0;

  plies = fours_continue (&fours, NO_POINT);
  if (plies != 0)
    *move = fours.first_move;
  return plies;
}
