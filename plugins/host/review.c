/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "review.h"

#include "direct.h"
#include "teaching/grading.h"
#include "teaching/lessons.h"
#include "teaching/tactics.h"
#include "teaching/teaching.h"

#include <string.h>

#define MAX_SECOND_LOOKS 3
/* A win or a loss in two moves is always known as such. */
#define EXACT_PLIES 4

/* Tells the review's progress in place of that of each position. */
typedef struct {
  RequestProgressFunc func;
  gpointer user_data;
  uint64_t work;
  size_t n_done;
  size_t n_positions;
} Progress;

static void
on_progress (uint64_t work, double fraction, gpointer user_data)
{
  const Progress *progress = user_data;
  double n_done = (double) progress->n_done + CLAMP (fraction, 0, 1);

  if (progress->func != NULL)
    progress->func (progress->work + work, n_done / (double) progress->n_positions,
                    progress->user_data);
}

static bool
has_proof (const ValueList *list, ParlorProof proof)
{
  for (size_t i = 0; i < list->length; i++)
    if (list->values[i].proof == proof)
      return true;
  return false;
}

Verdict
review_judge (const Rules *rules, const ValueList *values, const ParlorValue *played)
{
  const ParlorValue *best = &values->values[0];
  bool is_all_proved = !has_proof (values, PARLOR_UNPROVED);
  bool is_poor = grading_is_poor (rules, best, played);

  if (values->length == 1)
    return VERDICT_BEST;

  if (played->proof != PARLOR_UNPROVED && played->proof != PARLOR_PROVED_WIN &&
      best->proof == PARLOR_PROVED_WIN)
    return VERDICT_MISTAKE;
  if (played->proof == PARLOR_PROVED_LOSS && has_proof (values, PARLOR_PROVED_DRAW))
    return VERDICT_MISTAKE;

  if (played->proof == PARLOR_PROVED_WIN || is_all_proved) {
    /* Upper bounds can't tell which way was the faster, unless one is near its end. */
    bool can_tell = !rules->plugin.plies_are_bounds || is_poor ||
                    (best->plies > 0 && MIN (best->plies, played->plies) <= EXACT_PLIES);

    return can_tell && engine_compare_values (best, played) != 0 ? VERDICT_SLOWER : VERDICT_BEST;
  }
  return is_poor ? VERDICT_DOUBTFUL : VERDICT_GOOD;
}

ReviewStep *
review_step_new (ParlorValue played, Verdict verdict, const ParlorValue *best, size_t n_best)
{
  ReviewStep *step = g_malloc0 (sizeof *step + n_best * sizeof *best);

  step->played = played;
  step->verdict = verdict;
  step->n_best = n_best;
  memcpy (step->best, best, n_best * sizeof *best);
  return step;
}

void
review_step_free (ReviewStep *step)
{
  if (step == NULL)
    return;
  g_clear_pointer (&step->reasons, g_array_unref);
  g_clear_pointer (&step->best_reasons, g_array_unref);
  g_free (step);
}

static ParlorValue
find_value (const ValueList *list, ParlorMove move)
{
  for (size_t i = 0; i < list->length; i++)
    if (list->values[i].move == move)
      return list->values[i];
  return (ParlorValue) { .move = move };
}

static ReviewStep *
judge_step (const Rules *rules, const ValueList *list, ParlorMove move)
{
  const ParlorValue *best = &list->values[0];
  ParlorValue played = find_value (list, move);
  size_t n_best = 1;

  while (n_best < list->length && engine_compare_values (best, &list->values[n_best]) == 0)
    n_best++;

  ReviewStep *step = review_step_new (played, review_judge (rules, list, &played), best, n_best);
  step->accuracy = grading_get_accuracy (best, &played);
  for (size_t i = 0; i < list->length && !grading_is_poor (rules, best, &list->values[i]); i++)
    step->accepted.moves[step->accepted.length++] = list->values[i].move;
  return step;
}

/* One review. Its steps and values are those of the moves from the order's first on. */
typedef struct {
  const ReviewOrder *order;
  Engine *engine;
  Request *request;
  Progress progress;
  GPtrArray *steps;
  ValueList *values;
  gint64 deadline; /* if the request has a time limit */
} Review;

static Position
get_position (const Review *review, size_t index)
{
  const Snapshot *round = review->order->round;
  Position position;

  rules_replay (round->rules, round->moves.moves, review->order->first + index, &position);
  return position;
}

static void
announce (const Review *review, size_t index)
{
  const ReviewOrder *order = review->order;

  if (order->on_step != NULL)
    order->on_step (order->first + index, review->steps->pdata[index], review->progress.user_data);
}

/* The lines may take as long again as a position's analysis was given. They are no part of the
 * progress, which would leap back with each of their searches. */
static bool
teach (Review *review, size_t index, GError **error)
{
  Request *request = review->request;
  Position position = get_position (review, index);

  request->on_progress = NULL;
  request_start_clock (request);

  Players players = { review->order->round->rules, review->engine, request, request->deadline };
  return teaching_fill_in (review->steps->pdata[index], &players, &position, error);
}

static bool
add_step (Review *review, size_t index, GError **error)
{
  const Snapshot *round = review->order->round;
  const Rules *rules = round->rules;
  size_t ply = review->order->first + index;
  g_autoptr (Snapshot) before = direct_replay (rules, round->moves.moves, ply, error);
  ValueList *values = &review->values[index];

  review->request->on_progress = on_progress;
  if (before == NULL || !direct_analyze (review->engine, before, review->request, values, error))
    return false;
  on_progress (review->request->work, 1, &review->progress);
  review->progress.work += review->request->work;
  review->progress.n_done++;

  if (rules->plugin.plies_are_bounds) {
    Position position = get_position (review, index);

    tactics_tighten (rules, &position, values);
  }

  ReviewStep *step = judge_step (rules, values, round->moves.moves[ply]);
  review->steps->pdata[index] = step;
  step->reasons = direct_explain (before, step->played.move, error);
  if (step->reasons != NULL)
    step->best_reasons = direct_explain (before, step->best[0].move, error);
  if (step->best_reasons == NULL ||
      (grading_is_poor (rules, &step->best[0], &step->played) && !teach (review, index, error)))
    return false;
  announce (review, index);
  return true;
}

/* A position may take twice its even share of what is left, since most need far less. The last
 * leaves as much for its lines. */
static void
share_time (const Review *review, size_t n_left)
{
  ParlorRequest *options = &review->request->options;
  gint64 left = (review->deadline - g_get_monotonic_time ()) / G_TIME_SPAN_MILLISECOND;

  if (options->time_limit > 0)
    options->time_limit = MAX (2 * left / (gint64) (n_left + 3), 1);
}

/* From the end, so that each search finds the later positions in the engine's table. */
static bool
add_steps (Review *review, GError **error)
{
  for (size_t n_left = review->steps->len; n_left > 0; n_left--) {
    share_time (review, n_left);
    if (request_is_cancelled (review->request) || !add_step (review, n_left - 1, error))
      return false;
  }
  return true;
}

/* Counts a slip as poor after all, and accepts only the moves that gave away less than half. */
static void
judge_strictly (ReviewStep *step, const ValueList *list)
{
  int cost = grading_get_cost (&step->best[0], &step->played);
  size_t n_accepted = 0;

  while (n_accepted < step->accepted.length &&
         2 * grading_get_cost (&step->best[0], &list->values[n_accepted]) < cost)
    n_accepted++;
  step->accepted.length = n_accepted;
  step->verdict = step->played.proof == step->best[0].proof && step->played.plies > 0
                      ? VERDICT_SLOWER
                      : VERDICT_DOUBTFUL;
}

/* A round can be lost by small slips alone. Then the worst of those must serve as its lesson. */
static bool
look_again (Review *review, GError **error)
{
  const Snapshot *round = review->order->round;
  unsigned index;

  for (int i = 0; i < MAX_SECOND_LOOKS && lessons_find_slip (review->steps, round, &index); i++) {
    share_time (review, MAX_SECOND_LOOKS - i);
    judge_strictly (review->steps->pdata[index], &review->values[index]);
    if (!teach (review, index, error))
      return false;
    announce (review, index);
  }
  return true;
}

GPtrArray *
review_round (const ReviewOrder *order, Engine *engine, Request *request, GError **error)
{
  size_t n_steps = order->round->moves.length - order->first;
  g_autoptr (GPtrArray) steps = g_ptr_array_new_with_free_func ((GDestroyNotify) review_step_free);
  g_autofree ValueList *values = g_new (ValueList, n_steps);
  Progress progress = { request->on_progress, request->user_data, .n_positions = n_steps };
  gint64 deadline = g_get_monotonic_time () + request->options.time_limit * G_TIME_SPAN_MILLISECOND;
  Review review = { order, engine, request, progress, steps, values, deadline };

  g_ptr_array_set_size (steps, (int) n_steps);
  request->user_data = &review.progress;

  bool is_done = add_steps (&review, error) && look_again (&review, error);
  request->on_progress = progress.func;
  request->user_data = progress.user_data;
  if (!is_done || request_is_cancelled (request))
    return NULL;
  lessons_choose (steps, order->round);
  return g_steal_pointer (&steps);
}
