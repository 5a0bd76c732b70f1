/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Finds wins in which every move is a three or a four, the fewest first. It tries them all, and so
 * finds wins that the network thinks unlikely. What it finds is a claim. */

#pragma once

#include "fours.h"
#include "picker.h"

typedef struct {
  Search *search;
  uint64_t work_limit;
  bool is_cut_short; /* more threats were to be had beyond those allowed */
} Threats;

static int threats_attack (Threats *threats, int n_left, Point *winner);

INLINE bool
threats_are_out (const Threats *threats)
{
  return threats->search->budget.work >= threats->work_limit || threats->search->budget.is_out;
}

INLINE void
threats_start_picker (Picker *picker, Search *search, Points moves)
{
  Hidden hidden;

  if (points_count (moves) > 1) {
    evaluation_score (&search->evaluation, &search->state, &hidden);
    picker_init (picker, search, &hidden, moves);
  } else {
    picker_init_forced (picker, moves);
  }
}

/* The plies until the side to move has lost, or 0. */
static int
threats_defend (Threats *threats, int n_left)
{
  State *state = &threats->search->state;
  const Frame *frame = state->now;
  Points moves = frame->fives[!frame->mover], dangers;
  int most_plies = points_any (moves) ? 2 : 4, surprise;
  Picker picker;
  Point move, winner;

  if (points_count (moves) > 1)
    return most_plies;
  if (points_any (moves))
    moves = state_allowed (state, frame->mover, moves);
  else if (points_any (dangers = state_dangers (state)))
    moves = state_candidates (state, dangers);
  else
    return 0;

  threats_start_picker (&picker, threats->search, moves);
  while ((move = picker_next (&picker, &surprise)) != NO_POINT) {
    int plies;

    search_put (threats->search, move);
    plies = threats_attack (threats, n_left, &winner);
    state_undo (state);
    if (plies == 0)
      return 0;
    most_plies = MAX (most_plies, plies + 1);
  }
  return most_plies;
}

static int
threats_try (Threats *threats, const Points *moves, int n_left, Point *winner)
{
  Picker picker;
  int plies = 0, surprise;

  threats_start_picker (&picker, threats->search, *moves);
  while (plies == 0 && !threats_are_out (threats) &&
         (*winner = picker_next (&picker, &surprise)) != NO_POINT) {
    search_put (threats->search, *winner);
    plies = threats_defend (threats, n_left);
    state_undo (&threats->search->state);
  }
  return plies == 0 ? 0 : plies + 1;
}

/* The plies of a win for the side to move by so many threats and then fours, or 0. */
static int
threats_attack (Threats *threats, int n_left, Point *winner)
{
  Search *search = threats->search;
  const State *state = &search->state;
  const Frame *frame = state->now;
  Colour us = frame->mover;
  DeadEnd *dead_end = &search->dead_ends[frame->key % N_DEAD_ENDS];
  bool was_cut_short = threats->is_cut_short,
       is_known = dead_end->check == frame->key >> KEY_CHECK_SHIFT;
  Points moves = frame->fives[!us], dangers;
  int plies;

  if (is_known && dead_end->n_threats >= (unsigned) n_left) {
    threats->is_cut_short |= dead_end->n_threats != ANY_THREATS;
    return 0;
  }

  plies = is_known ? 0 : fours_find (search, LEAF_FOURS_WORK, winner);
  if (plies != 0 || points_count (moves) > 1)
    return plies;
  if (points_any (moves)) {
    moves = state_allowed (state, us, moves);
    return threats_try (threats, &moves, n_left, winner);
  }

  moves = frame_any (frame, us, MAKES_FOUR) | frame_any (frame, us, MAKES_THREE);
  dangers = state_dangers (state);
  moves = points_any (dangers) ? moves & state_candidates (state, dangers)
                               : state_allowed (state, us, moves);

  threats->is_cut_short = n_left == 0 && points_any (moves);
  plies = n_left == 0 ? 0 : threats_try (threats, &moves, n_left - 1, winner);
  if (plies == 0 && !threats_are_out (threats))
    *dead_end =
        (DeadEnd) { frame->key >> KEY_CHECK_SHIFT, threats->is_cut_short ? n_left : ANY_THREATS };
  threats->is_cut_short |= was_cut_short;
  return plies;
}

/* Returns the plies of a win for the side to move and sets its first move, or returns 0. */
static int
threats_find (Search *search, int work, Point *move)
{
  Threats threats = { search, search->budget.work + work, true };
  int plies = 0;

  for (int n_threats = 1;
       plies == 0 && threats.is_cut_short && !threats_are_out (&threats) && n_threats < N_CELLS / 2;
       n_threats++) {
    threats.is_cut_short = false;
    plies = threats_attack (&threats, n_threats, move);
  }
  return plies;
}
