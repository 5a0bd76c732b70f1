/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "prover.h"

#include <glib.h>

/* A win in so many moves or fewer is never taken for a slower one. */
#define EXACT_MOVES 3
#define FOURS_WORK 120
#define THREATS_WORK 1000
#define MIN_SLOTS (1 << 8)
#define MAX_SLOTS (1 << 17)
#define WORK_PER_SLOT 64

Prover
prover_new (Search *search)
{
  Prover prover = { search, .max_depth = MAX_DEPTH };
  size_t n_slots = MIN_SLOTS;

  while (n_slots < MAX_SLOTS && n_slots < search->budget.limit / WORK_PER_SLOT)
    n_slots *= 2;
  bounds_table_reset (&prover.wins, n_slots, sizeof (WholeKey));
  return prover;
}

void
prover_release (Prover *prover)
{
  bounds_table_release (&prover->wins);
}

/* The plies of the proof after the move, and one for the move; or 0. */
static int
prove_after (Prover *prover, Point move, int (*prove) (Prover *))
{
  Search *search = prover->search;
  int plies;

  search->kernel->put (search, move);
  plies = prove (prover);
  state_undo (&search->state);
  return plies == 0 ? 0 : plies + 1;
}

static Point
suggest_win (const Prover *prover)
{
  Search *search = prover->search;
  Choice choice = { NO_POINT };

  if (search->kernel->find_threats (search, THREATS_WORK) != 0)
    return search->best_move;

  while (!search->budget.is_out && !score_is_proved (choice.score) &&
         choice.depth < prover->max_depth)
    search_deepen (search, &choice);
  return !search->budget.is_out && choice.score >= SCORE_PROVED ? choice.move : NO_POINT;
}

int
prover_find_fastest_win (Search *search, int most_moves)
{
  for (int n_moves = 1; n_moves <= most_moves && !search->budget.is_out; n_moves++) {
    if (search->kernel->can_win (search, &(BoundsTable) { 0 }, n_moves))
      return 2 * n_moves - 1;
  }
  return 0;
}

int
prover_prove_win (Prover *prover)
{
  Search *search = prover->search;
  const State *state = &search->state;
  WholeKey key = state_get_whole_key (state);
  BoundsEntry entry;
  Point move;
  int plies;

  if (bounds_table_find (&prover->wins, state->now->key, &key, sizeof key, 0, &entry))
    return SCORE_WIN - entry.lower;

  plies = prover_find_fastest_win (search, EXACT_MOVES);
  if (plies == 0)
    plies = search->kernel->find_fours (search, FOURS_WORK);
  if (plies != 0)
    return plies;

  move = suggest_win (prover);
  if (move == NO_POINT || !points_has (state_legal_moves (state), move))
    return 0;

  plies = prove_after (prover, move, prover_prove_loss);
  if (plies != 0)
    bounds_table_store (&prover->wins, state->now->key, &key, sizeof key, 0,
                        (BoundsEntry) { SCORE_WIN - plies, SCORE_INFINITE });
  return plies;
}

int
prover_prove_loss (Prover *prover)
{
  Search *search = prover->search;
  const State *state = &search->state;
  const Frame *frame = state->now;
  Points legal = state_legal_moves (state), fives = frame->fives[!frame->mover], answers;
  uint8_t moves[N_CELLS];
  int n_moves, most_plies = 0;

  if (!points_any (legal) || points_any (frame->fives[frame->mover]))
    return 0;
  if (points_count (fives) > 1)
    return 2;

  answers = points_any (fives) ? legal & fives : state_narrow_answers (state, legal);
  if (points_any (legal & ~answers))
    most_plies = points_any (fives) ? 2 : 4;

  /* The likeliest answers come first, so that a false claim fails soon. */
  n_moves = search_sort_moves (search, &answers, moves);
  for (int i = 0; i < n_moves; i++) {
    int plies = search->budget.is_out ? 0 : prove_after (prover, moves[i], prover_prove_win);

    if (plies == 0) {
      /* The search must not overlook this answer again. */
      if (!search->budget.is_out)
        table_store (search->table, frame->key, moves[i], -MAX_EVALUATION, 0, BOUND_LOWER);
      return 0;
    }
    most_plies = MAX (most_plies, plies);
  }
  return most_plies;
}
