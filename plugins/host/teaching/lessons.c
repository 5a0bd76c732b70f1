/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "lessons.h"

#include "grading.h"
#include "kit/lesson.h"

#define MAX_LESSONS 3
/* A loss in two moves, or sooner. */
#define HOPELESS_PLIES 4

static int
get_cost (const ReviewStep *step)
{
  return grading_get_cost (&step->best[0], &step->played);
}

static bool
is_poor (const ReviewStep *step)
{
  return step->proof.length > 0;
}

/* Where even the best move lost at once, the harm was done earlier. */
static bool
is_hopeless (const ReviewStep *step)
{
  return step->best[0].proof == PARLOR_PROVED_LOSS && step->best[0].plies <= HOPELESS_PLIES;
}

static bool
is_worth_seeing (const ReviewStep *step)
{
  return step->has_something_to_see && !is_hopeless (step);
}

/* Whether it takes several moves to see what is wrong, and many more until that tells. */
static bool
is_remote (const ReviewStep *step)
{
  int loss_plies = step->played.proof == PARLOR_PROVED_LOSS ? step->played.plies : G_MAXINT;
  int win_plies = step->best[0].proof == PARLOR_PROVED_WIN ? step->best[0].plies : G_MAXINT;
  int plies = MIN (loss_plies, win_plies);

  return plies > TEACHABLE_PLIES && plies < G_MAXINT && step->proof.length > 2;
}

static bool
is_instructive (const ReviewStep *step)
{
  return is_worth_seeing (step) && !is_remote (step) &&
         grading_is_clearly_worse (&step->best[0], &step->played);
}

static bool
have_same_reason (const ReviewStep *a, const ReviewStep *b)
{
  const ParlorRemark *first = &g_array_index (a->reasons, ParlorRemark, 0);
  const ParlorRemark *second = &g_array_index (b->reasons, ParlorRemark, 0);

  return g_strcmp0 (first->id, second->id) == 0 && first->cells.cells[0] == second->cells.cells[0];
}

/* A threat that is overlooked move after move makes one lesson. */
static bool
is_taught (const GPtrArray *own, const ReviewStep *step)
{
  for (unsigned i = 0; i < own->len; i++) {
    const ReviewStep *other = own->pdata[i];

    if (other->is_lesson && have_same_reason (other, step))
      return true;
  }
  return false;
}

/* Among the steps that are wanted and teach something new; NULL if there is none. */
static ReviewStep *
find_costliest (const GPtrArray *own, bool (*is_wanted) (const ReviewStep *step))
{
  ReviewStep *costliest = NULL;

  for (unsigned i = 0; i < own->len; i++) {
    ReviewStep *step = own->pdata[i];

    if (is_wanted (step) && !is_taught (own, step) &&
        (costliest == NULL || get_cost (step) > get_cost (costliest)))
      costliest = step;
  }
  return costliest;
}

/* That is the move which really ended the round. */
static ReviewStep *
find_last_instructive (const GPtrArray *own)
{
  for (unsigned i = own->len; i > 0; i--)
    if (is_instructive (own->pdata[i - 1]))
      return own->pdata[i - 1];
  return NULL;
}

static bool
make_lesson (ReviewStep *step)
{
  if (step != NULL)
    step->is_lesson = true;
  return step != NULL;
}

static void
choose_for_side (const GPtrArray *own, bool has_lost)
{
  unsigned n_lessons = has_lost && make_lesson (find_last_instructive (own));

  while (n_lessons < MAX_LESSONS && make_lesson (find_costliest (own, is_instructive)))
    n_lessons++;
  /* Whoever has lost wants to know why, even if no move was a plain blunder. */
  if (has_lost && n_lessons == 0 && !make_lesson (find_costliest (own, is_worth_seeing)))
    make_lesson (find_costliest (own, is_poor));
}

static GPtrArray *
list_steps_of (ParlorSide side, const GPtrArray *steps, const Snapshot *round)
{
  size_t first = round->moves.length - steps->len;
  GPtrArray *own = g_ptr_array_new ();

  for (size_t i = (first + (side == PARLOR_SECOND)) % 2; i < steps->len; i += 2)
    g_ptr_array_add (own, steps->pdata[i]);
  return own;
}

static ParlorSide
get_loser (const Snapshot *round)
{
  if (round->result == PARLOR_FIRST_WON)
    return PARLOR_SECOND;
  return round->result == PARLOR_SECOND_WON ? PARLOR_FIRST : PARLOR_NOBODY;
}

static bool
is_slip (const ReviewStep *step)
{
  return !is_poor (step) && !is_hopeless (step) && grading_is_slip (&step->best[0], &step->played);
}

bool
lessons_find_slip (GPtrArray *steps, const Snapshot *round, unsigned *index)
{
  if (get_loser (round) == PARLOR_NOBODY)
    return false;

  g_autoptr (GPtrArray) own = list_steps_of (get_loser (round), steps, round);
  return find_costliest (own, is_worth_seeing) == NULL &&
         g_ptr_array_find (steps, find_costliest (own, is_slip), index);
}

void
lessons_choose (GPtrArray *steps, const Snapshot *round)
{
  for (ParlorSide side = PARLOR_FIRST; side <= PARLOR_SECOND; side++) {
    g_autoptr (GPtrArray) own = list_steps_of (side, steps, round);

    choose_for_side (own, side == get_loser (round));
  }
}
