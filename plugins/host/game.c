/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "game.h"

#include "direct.h"
#include "verify.h"
#include "wire.h"

#include <string.h>

struct Job {
  Snapshot *snapshot;
  QuestionKind kind;
  size_t first; /* of a review */
  Host *host;
  const JobHandlers *handlers; /* NULL once abandoned */
  gpointer user_data;
};

TaskQueue *
game_get_tasks (const Rules *rules)
{
  return rules->module != NULL ? rules->module->tasks : NULL;
}

/* Passes on an answer, or else takes the fault and lays it at the plugin's door. */
static void *
conclude (const Rules *rules, void *answer, GError *fault, GError **error)
{
  if (fault != NULL && rules->module != NULL)
    module_blame (rules->module, &fault);
  if (fault != NULL)
    g_propagate_error (error, fault);
  return answer;
}

static GVariant *
ask (const Snapshot *snapshot, QuestionKind kind, ParlorMove move, GError **error)
{
  const Rules *rules = snapshot->rules;

  return task_queue_ask (game_get_tasks (rules),
                         &(Question) { kind, rules->index, snapshot->moves, move }, error);
}

/* The rules */

static Snapshot *
describe (const Rules *rules, const ParlorMove *moves, size_t n_moves, GError **error)
{
  if (n_moves == 0 && rules->start != NULL)
    return snapshot_ref (rules->start);
  if (game_get_tasks (rules) == NULL)
    return direct_describe (rules, moves, n_moves, error);

  Question question = { QUESTION_DESCRIBE, rules->index, { n_moves } };
  memcpy (question.moves.moves, moves, n_moves * sizeof *moves);

  GVariant *packed = task_queue_ask (game_get_tasks (rules), &question, error);
  return packed != NULL ? wire_unpack_snapshot (packed, rules, moves, n_moves, error) : NULL;
}

Snapshot *
game_describe (const Rules *rules, const ParlorMove *moves, size_t n_moves, GError **error)
{
  GError *fault = NULL;
  Snapshot *snapshot = describe (rules, moves, n_moves, &fault);

  return conclude (rules, snapshot, fault, error);
}

Snapshot *
game_replay (const Rules *rules, const ParlorMove *moves, size_t n_moves, GError **error)
{
  GError *fault = NULL;
  Snapshot *snapshot = describe (rules, moves, n_moves, &fault);

  if (snapshot != NULL && !verify_replay (snapshot, n_moves, &fault))
    g_clear_pointer (&snapshot, snapshot_unref);
  return conclude (rules, snapshot, fault, error);
}

GPtrArray *
game_describe_line (const Snapshot *snapshot, GError **error)
{
  GError *fault = NULL;
  GPtrArray *line = NULL;
  GVariant *packed;

  if (game_get_tasks (snapshot->rules) == NULL)
    line = direct_describe_line (snapshot, &fault);
  else if ((packed = ask (snapshot, QUESTION_DESCRIBE_LINE, 0, &fault)) != NULL)
    line = wire_unpack_line (packed, snapshot, &fault);
  return conclude (snapshot->rules, line, fault, error);
}

static GArray *
get_remarks (const Snapshot *snapshot, QuestionKind kind, ParlorMove move, GError **error)
{
  GError *fault = NULL;
  GArray *remarks = NULL;
  GVariant *packed;

  if (game_get_tasks (snapshot->rules) == NULL)
    remarks = kind == QUESTION_EXPLAIN ? direct_explain (snapshot, move, &fault)
                                       : direct_overlay (snapshot, &fault);
  else if ((packed = ask (snapshot, kind, move, &fault)) != NULL)
    remarks = wire_unpack_remarks (packed, snapshot->rules, &fault);
  return conclude (snapshot->rules, remarks, fault, error);
}

GArray *
game_explain (const Snapshot *snapshot, ParlorMove move, GError **error)
{
  return get_remarks (snapshot, QUESTION_EXPLAIN, move, error);
}

GArray *
game_overlay (const Snapshot *snapshot, GError **error)
{
  return get_remarks (snapshot, QUESTION_OVERLAY, 0, error);
}

/* Searches */

static void
on_progress (uint64_t work, double fraction, gpointer user_data)
{
  const Job *job = user_data;

  if (job->handlers != NULL && job->handlers->progress != NULL)
    job->handlers->progress (work, fraction, job->user_data);
}

/* One that is unsound is passed over, since the answer will be refused for it. */
static void
on_step (GVariant *packed, gpointer user_data)
{
  const Job *job = user_data;
  size_t index;
  g_autoptr (ReviewStep) step = wire_unpack_judged (packed, job->snapshot, &index, NULL);

  if (step != NULL && job->handlers != NULL && job->handlers->step != NULL)
    job->handlers->step (index, step, job->user_data);
}

static void
on_done (GVariant *packed, const GError *error, gpointer user_data)
{
  g_autofree Job *job = user_data;
  g_autoptr (Snapshot) snapshot = job->snapshot;
  Findings findings = { 0 };

  if (error != NULL)
    findings.error = g_error_copy (error);
  else if (job->kind == QUESTION_CHOOSE)
    findings.after = wire_unpack_choice (packed, snapshot, &findings.error);
  else if (job->kind == QUESTION_ANALYZE)
    wire_unpack_values (packed, &snapshot->legal, &findings.values, &findings.error);
  else if (job->kind == QUESTION_JUDGE)
    wire_unpack_judgement (packed, snapshot, &findings.state, &findings.values, &findings.after,
                           &findings.error);
  else if (job->kind == QUESTION_HARVEST)
    findings.harvest = wire_unpack_harvest (packed, snapshot, job->first, &findings.error);
  else
    findings.review = wire_unpack_review (packed, snapshot, job->first, &findings.error);

  /* On a busy machine a harvest may starve, which is no fault of the plugin's. */
  if (findings.error != NULL && job->kind != QUESTION_HARVEST)
    module_blame (snapshot->rules->module, &findings.error);
  if (job->handlers != NULL)
    job->handlers->done (&findings, job->user_data);

  g_clear_pointer (&findings.after, snapshot_unref);
  g_clear_pointer (&findings.review, g_ptr_array_unref);
  g_free (findings.harvest);
  g_clear_error (&findings.error);
}

Job *
game_search (const Snapshot *snapshot,
             const Question *question,
             const JobHandlers *handlers,
             gpointer data)
{
  static const HostHandlers host_handlers = { on_progress, on_step, on_done };
  Job *job = g_new (Job, 1);
  const Module *module = snapshot->rules->module;
  HostPool *hosts = question->kind == QUESTION_HARVEST ? module->spare_time_hosts : module->hosts;
  Question whole = *question;

  whole.game = snapshot->rules->index;
  whole.moves = snapshot->moves;
  whole.wants_snapshot = game_get_tasks (snapshot->rules) != NULL;
  whole.wants_progress = handlers->progress != NULL;
  *job = (Job) { snapshot_ref (snapshot), question->kind, question->first, NULL, handlers, data };
  job->host = host_pool_ask (hosts, &whole, &host_handlers, job);
  return job;
}

void
job_cancel (Job *job)
{
  host_stop (job->host);
}

void
job_abandon (Job *job)
{
  job_cancel (job);
  job->handlers = NULL;
}
