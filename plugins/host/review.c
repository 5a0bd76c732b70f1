/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "review.h"

#include "direct.h"

#include <string.h>

/* An estimate this far below the best is more than the noise of a short search. */
#define DOUBTFUL_MARGIN 200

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

  if (values->length == 1)
    return VERDICT_BEST;

  if (played->proof != PARLOR_UNPROVED && played->proof != PARLOR_PROVED_WIN &&
      best->proof == PARLOR_PROVED_WIN)
    return VERDICT_MISTAKE;
  if (played->proof == PARLOR_PROVED_LOSS && has_proof (values, PARLOR_PROVED_DRAW))
    return VERDICT_MISTAKE;

  if (played->proof == PARLOR_PROVED_WIN || is_all_proved) {
    /* Upper bounds can't tell which way was the faster, unless one ends the round at once. */
    bool can_tell = !rules->plugin.plies_are_bounds || best->plies == 1;

    return can_tell && engine_compare_values (best, played) != 0 ? VERDICT_SLOWER : VERDICT_BEST;
  }
  return best->estimate - played->estimate >= DOUBTFUL_MARGIN ? VERDICT_DOUBTFUL : VERDICT_GOOD;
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
  return review_step_new (played, review_judge (rules, list, &played), list->values, n_best);
}

/* A position may take twice its even share of what is left, since most need far less. */
static uint32_t
share_time (gint64 deadline, size_t n_left)
{
  gint64 left = (deadline - g_get_monotonic_time ()) / G_TIME_SPAN_MILLISECOND;

  return MAX (2 * left / (gint64) (n_left + 1), 1);
}

#define LINE_STEP_MS 10

static void
play_on (const Rules *rules, Engine *engine, Position position, ParlorMove move, MoveList *line)
{
  rules->plugin.play (&position, move);
  while (!rules_is_over (rules, &position) && line->length < rules->n_cells) {
    Request request;
    ValueList values;

    request_init (&request, 0);
    request.options.best_only = true;
    request.options.time_limit = LINE_STEP_MS;
    engine_analyze (engine, &position, &request, &values);
    if (values.length == 0 || !rules_is_legal (rules, &position, values.values[0].move))
      return;
    line->moves[line->length++] = values.values[0].move;
    rules->plugin.play (&position, values.values[0].move);
    if (values.values[0].proof == PARLOR_UNPROVED)
      return;
  }
}

static void
teach (ReviewStep *step, const Snapshot *before, Engine *engine)
{
  const Rules *rules = before->rules;
  ParlorRemark remark = { "worse", "danger", .is_warning = true,
                          .cells = { 1, { snapshot_get_landing_cell (before, step->played.move) } },
                          .text.message =
                              PARLOR_MESSAGE ("This move gives the opponent better chances.") };
  Position position;

  rules_replay (rules, before->moves.moves, before->moves.length, &position);
  step->best_line = (MoveList){ 1, { step->best[0].move } };
  play_on (rules, engine, position, step->best[0].move, &step->best_line);
  play_on (rules, engine, position, step->played.move, &step->line);
  step->proof = (MoveList){ 1, { step->played.move } };
  for (size_t i = 0; i < MIN (step->line.length, 3); i++)
    step->proof.moves[step->proof.length++] = step->line.moves[i];
  g_array_set_size (step->reasons, 0);
  g_array_append_val (step->reasons, remark);
  step->has_host_reasons = true;
  step->accuracy = 100 - 100 / MAX (step->played.plies, 2);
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
  ValueList values;

  if (before == NULL || !direct_analyze (engine, before, request, &values, error))
    return false;

  ReviewStep *step = judge_step (round->rules, &values, round->moves.moves[index]);
  g_ptr_array_insert (steps, 0, step);
  step->reasons = direct_explain (before, step->played.move, error);
  if (step->reasons != NULL)
    step->best_reasons = direct_explain (before, step->best[0].move, error);
  if (step->best_reasons == NULL)
    return false;

  step->accuracy = 100;
  for (size_t i = 0; i < step->n_best; i++)
    step->accepted.moves[step->accepted.length++] = step->best[i].move;
  if (step->verdict != VERDICT_BEST && step->verdict != VERDICT_GOOD)
    teach (step, before, engine);
  return true;
}

static void
choose_lessons (GPtrArray *steps)
{
  unsigned counts[2] = { 0 };

  for (unsigned i = steps->len; i > 0; i--) {
    ReviewStep *step = steps->pdata[i - 1];

    step->is_lesson = step->proof.length > 0 && counts[i % 2]++ < 3;
  }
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

  choose_lessons (steps);
  request->on_progress = progress.func;
  request->user_data = progress.user_data;
  return progress.n_done == progress.n_positions && !request_is_cancelled (request)
             ? g_steal_pointer (&steps)
             : NULL;
}
