/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "review.h"

#include "direct.h"
#include "teaching/grading.h"
#include "teaching/lessons.h"
#include "teaching/tactics.h"
#include "teaching/teaching.h"

#include <string.h>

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
    bool can_tell = !rules->plugin.plies_are_bounds || is_poor;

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
  g_clear_pointer (&step->reasons, g_array_unref);
  g_clear_pointer (&step->best_reasons, g_array_unref);
  g_free (step);
}

static ReviewStep *
judge_step (const Rules *rules, const ValueList *list, ParlorMove move)
{
  ParlorValue played = { .move = move };
  size_t n_best = 0;

  for (size_t i = 0; i < list->length; i++) {
    if (list->values[i].move == move)
      played = list->values[i];
    if (n_best == i && engine_compare_values (&list->values[0], &list->values[i]) == 0)
      n_best++;
  }

  ReviewStep *step =
      review_step_new (played, review_judge (rules, list, &played), list->values, n_best);

  step->accuracy = grading_get_accuracy (&list->values[0], &played);
  for (size_t i = 0;
       i < list->length && !grading_is_poor (rules, &list->values[0], &list->values[i]); i++)
    step->accepted.moves[step->accepted.length++] = list->values[i].move;
  return step;
}

/* A position may take twice its even share of what is left, since most need far less. The last
 * leaves as much for its lines. */
static uint32_t
share_time (gint64 deadline, size_t n_left)
{
  gint64 left = (deadline - g_get_monotonic_time ()) / G_TIME_SPAN_MILLISECOND;

  return MAX (2 * left / (gint64) (n_left + 3), 1);
}

/* The lines may take as long again as the position's analysis was given. They are no part of the
 * progress, which would leap back with each of their searches. */
static bool
teach (ReviewStep *step, Players *players, const Position *position, GError **error)
{
  Request *request = players->request;
  RequestProgressFunc func = request->on_progress;
  uint64_t work = request->work;

  request->on_progress = NULL;
  request_start_clock (request);
  players->deadline = request->deadline;

  bool is_taught = teaching_fill_in (step, players, position, error);
  request->on_progress = func;
  request->work = work;
  return is_taught;
}

/* Puts the step for the move with that index before the others. */
static bool
prepend_step (GPtrArray *steps,
              const Snapshot *round,
              size_t index,
              Engine *engine,
              Request *request,
              GError **error)
{
  g_autoptr (Snapshot) before = direct_replay (round->rules, round->moves.moves, index, error);
  const Rules *rules = round->rules;
  Position position;
  ValueList values;

  if (before == NULL || !direct_analyze (engine, before, request, &values, error))
    return false;
  rules_replay (rules, round->moves.moves, index, &position);
  if (rules->plugin.plies_are_bounds)
    tactics_tighten (rules, &position, &values);

  ReviewStep *step = judge_step (rules, &values, round->moves.moves[index]);
  g_ptr_array_insert (steps, 0, step);
  step->reasons = direct_explain (before, step->played.move, error);
  if (step->reasons != NULL)
    step->best_reasons = direct_explain (before, step->best[0].move, error);
  if (step->best_reasons == NULL)
    return false;
  return !grading_is_poor (rules, &step->best[0], &step->played) ||
         teach (step, &(Players){ rules, engine, request }, &position, error);
}

GPtrArray *
review_round (const ReviewOrder *order, Engine *engine, Request *request, GError **error)
{
  const Snapshot *round = order->round;
  g_autoptr (GPtrArray) steps =
      g_ptr_array_new_full (round->moves.length, (GDestroyNotify) review_step_free);
  Progress progress = { request->on_progress, request->user_data,
                        .n_positions = round->moves.length - order->first };
  uint32_t time_limit = request->options.time_limit;
  gint64 deadline = g_get_monotonic_time () + time_limit * G_TIME_SPAN_MILLISECOND;

  request->on_progress = on_progress;
  request->user_data = &progress;

  /* From the end, so that each search finds the later positions in the engine's table. */
  for (size_t ply = round->moves.length; ply > order->first && !request_is_cancelled (request);
       ply--) {
    if (time_limit > 0)
      request->options.time_limit = share_time (deadline, ply - order->first);
    if (!prepend_step (steps, round, ply - 1, engine, request, error))
      break;
    if (order->on_step != NULL)
      order->on_step (ply - 1, steps->pdata[0], progress.user_data);

    on_progress (request->work, 1, &progress);
    progress.work += request->work;
    progress.n_done++;
  }

  request->on_progress = progress.func;
  request->user_data = progress.user_data;
  if (progress.n_done < progress.n_positions || request_is_cancelled (request))
    return NULL;
  lessons_choose (steps, round);
  return g_steal_pointer (&steps);
}
