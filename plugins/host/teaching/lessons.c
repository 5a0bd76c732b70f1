/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "lessons.h"

#include "grading.h"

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
is_worth_seeing (const ReviewStep *step)
{
  const ParlorValue *best = &step->best[0];

  return step->has_something_to_see &&
         (best->proof != PARLOR_PROVED_LOSS || best->plies > HOPELESS_PLIES);
}

static bool
is_instructive (const ReviewStep *step)
{
  return is_worth_seeing (step) && grading_is_clearly_worse (&step->best[0], &step->played);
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

/* Makes a lesson of the costliest step that is wanted and new. Returns whether there was one. */
static bool
add_costliest (GPtrArray *own, bool (*is_wanted) (const ReviewStep *step))
{
  ReviewStep *costliest = NULL;

  for (unsigned i = 0; i < own->len; i++) {
    ReviewStep *step = own->pdata[i];

    if (is_wanted (step) && !is_taught (own, step) &&
        (costliest == NULL || get_cost (step) > get_cost (costliest)))
      costliest = step;
  }
  if (costliest != NULL)
    costliest->is_lesson = true;
  return costliest != NULL;
}

/* The same for the last instructive step, which is what ended the round. */
static bool
add_last (GPtrArray *own)
{
  for (unsigned i = own->len; i > 0; i--) {
    ReviewStep *step = own->pdata[i - 1];

    if (is_instructive (step)) {
      step->is_lesson = true;
      return true;
    }
  }
  return false;
}

static void
choose_for_side (GPtrArray *own, bool has_lost)
{
  unsigned n_lessons = has_lost && add_last (own);

  while (n_lessons < MAX_LESSONS && add_costliest (own, is_instructive))
    n_lessons++;
  /* Whoever has lost wants to know why, even if no move was a plain blunder. */
  if (has_lost && n_lessons == 0 && !add_costliest (own, is_worth_seeing))
    add_costliest (own, is_poor);
}

void
lessons_choose (GPtrArray *steps, const Snapshot *round)
{
  size_t first = round->moves.length - steps->len;

  for (size_t parity = 0; parity < 2; parity++) {
    g_autoptr (GPtrArray) own = g_ptr_array_new ();

    for (size_t i = (first + parity) % 2; i < steps->len; i += 2)
      g_ptr_array_add (own, steps->pdata[i]);
    choose_for_side (own, round->result == (parity == 0 ? PARLOR_SECOND_WON : PARLOR_FIRST_WON));
  }
}
