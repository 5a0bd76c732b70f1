/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The main thread only listens, so that it hears the service leave whatever the plugin does. Each
 * question gets a thread of its own, since one that was made nicer can't be made urgent again. */

#include "host-main.h"

#include "direct.h"
#include "file-stamp.h"
#include "rival/rival.h"
#include "verify.h"
#include "wire.h"

#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <unistd.h>

#define PROGRESS_INTERVAL (100 * G_TIME_SPAN_MILLISECOND)
#define TRIAL_DURATION (20 * G_TIME_SPAN_MILLISECOND)
#define SECONDS_TO_LEAVE 5

/* All but the request's cancellation belongs to the question's thread while there is one. */
typedef struct {
  const char *path;
  const char *stamp;
  GPtrArray *games;
  Engine *engines[PARLOR_MAX_GAMES];

  Question question;
  Request request;
  gint64 next_progress;
  uint64_t work;
  double fraction;
  atomic_bool is_answering;
} Host;

static void
send_frame (FrameKind kind, GVariant *floating)
{
  static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
  g_autoptr (GVariant) value = g_variant_ref_sink (floating);
  FrameHeader header = { kind, g_variant_get_size (value) };
  g_autoptr (GByteArray) frame = g_byte_array_new ();

  g_byte_array_append (frame, (const guint8 *) &header, sizeof header);
  g_byte_array_append (frame, g_variant_get_data (value), header.size);

  /* A plugin may report progress from threads of its own. */
  pthread_mutex_lock (&lock);
  for (size_t sent = 0; sent < frame->len;) {
    ssize_t count = send (HOST_SOCKET_FD, frame->data + sent, frame->len - sent, MSG_NOSIGNAL);

    if (count < 0 && errno != EINTR)
      _exit (EXIT_FAILURE);
    sent += MAX (count, 0);
  }
  pthread_mutex_unlock (&lock);
}

static void
send_progress (Host *host)
{
  host->next_progress = g_get_monotonic_time () + PROGRESS_INTERVAL;
  send_frame (FRAME_PROGRESS, g_variant_new ("(td)", host->work, host->fraction));
}

static void
on_progress (uint64_t work, double fraction, gpointer user_data)
{
  Host *host = user_data;

  host->work = work;
  host->fraction = fraction;
  if (g_get_monotonic_time () >= host->next_progress)
    send_progress (host);
}

static void
on_step (size_t index, const ReviewStep *step, gpointer user_data)
{
  send_frame (FRAME_STEP, wire_pack_judged (index, step));
}

/* Answers */

static bool
is_outdated (const Host *host)
{
  g_autofree char *stamp = file_stamp_take (host->path);

  return !g_str_equal (stamp, host->stamp);
}

static bool
load (Host *host, GError **error)
{
  if (host->games != NULL)
    return true;

  g_autoptr (GPtrArray) games = direct_load (host->path, error);
  if (games == NULL)
    return false;

  /* Or else the service would take one game's answers for another's. */
  if (is_outdated (host)) {
    g_set_error (error, FAULT, FAULT_NO_HOST, "its file has changed; try again");
    return false;
  }
  host->games = g_steal_pointer (&games);
  return true;
}

static GVariant *
answer_trial (const GPtrArray *games, GError **error)
{
  for (unsigned i = 0; i < games->len; i++)
    if (!direct_try_out (games->pdata[i], TRIAL_DURATION / games->len, error))
      return NULL;
  return g_variant_new ("()");
}

static ParlorMove
choose (Host *host, Engine *engine, const Snapshot *snapshot)
{
  const Question *question = &host->question;
  uint32_t *time_limit = &host->request.options.time_limit;

  if (question->rating == 0)
    return direct_choose (engine, snapshot, snapshot->rules->plugin.opponents[question->level].id,
                          &host->request);

  if (*time_limit == 0 || *time_limit > RIVAL_TIME_LIMIT)
    *time_limit = RIVAL_TIME_LIMIT;

  g_autoptr (Rival) rival = rival_new (snapshot->rules, engine);
  return rival_choose (rival, snapshot->moves.moves, snapshot->moves.length, question->rating,
                       &host->request);
}

static GVariant *
answer_judgement (Host *host, Engine *engine, const Snapshot *snapshot, GError **error)
{
  g_autoptr (Oracle) oracle = oracle_new (snapshot->rules, engine, &host->request);
  Judgement judgement = judge_line (oracle, &host->question.task, &snapshot->moves);
  g_autoptr (Snapshot) after = NULL;

  if (request_is_cancelled (&host->request) ||
      !fault_require (!oracle_is_out (oracle), "can_win() answers unless it is stopped", error))
    return NULL;
  if (judgement.has_move && host->question.wants_snapshot &&
      (after = direct_play_choice (snapshot, judgement.value.move, error)) == NULL)
    return NULL;
  return wire_pack_judgement (&judgement, after);
}

static GVariant *
answer_harvest (Host *host, Engine *engine, const Snapshot *snapshot, GError **error)
{
  ReviewOrder order = { snapshot, host->question.first };
  Harvest harvest;

  if (!harvest_round (&order, host->question.side, HARVEST_PATIENCE, engine, &host->request,
                      &harvest, error))
    return NULL;
  return wire_pack_harvest (snapshot->rules, &harvest);
}

static GVariant *
answer_search (Host *host, const Snapshot *snapshot, GError **error)
{
  const Question *question = &host->question;
  Engine **engine = &host->engines[question->game];

  if (*engine == NULL)
    *engine = engine_new (snapshot->rules);

  if (question->kind == QUESTION_CHOOSE) {
    ParlorMove move = choose (host, *engine, snapshot);
    g_autoptr (Snapshot) after = NULL;

    if (question->wants_snapshot && (after = direct_play_choice (snapshot, move, error)) == NULL)
      return NULL;
    return wire_pack_choice (move, after);
  }

  if (question->kind == QUESTION_JUDGE)
    return answer_judgement (host, *engine, snapshot, error);
  if (question->kind == QUESTION_HARVEST)
    return answer_harvest (host, *engine, snapshot, error);

  if (question->kind == QUESTION_ANALYZE) {
    ValueList list;

    if (!direct_analyze (*engine, snapshot, &host->request, &list, error))
      return NULL;
    return wire_pack_values (list.values, list.length);
  }

  ReviewOrder order = { snapshot, question->first, question->wants_progress ? on_step : NULL };
  g_autoptr (GPtrArray) steps = review_round (&order, *engine, &host->request, error);
  return steps != NULL ? wire_pack_review (steps) : NULL;
}

static GVariant *
answer_about (Host *host, const Snapshot *snapshot, GError **error)
{
  const Question *question = &host->question;
  g_autoptr (GPtrArray) line = NULL;
  g_autoptr (GArray) remarks = NULL;

  if (question->kind == QUESTION_DESCRIBE)
    return wire_pack_snapshot (snapshot);
  if (!verify_replay (snapshot, question->moves.length, error))
    return NULL;

  switch (question->kind) {
  case QUESTION_DESCRIBE_LINE:
    line = direct_describe_line (snapshot, error);
    return line != NULL ? wire_pack_line (line) : NULL;
  case QUESTION_EXPLAIN:
    remarks = direct_explain (snapshot, question->move, error);
    return remarks != NULL ? wire_pack_remarks (remarks) : NULL;
  case QUESTION_OVERLAY:
    remarks = direct_overlay (snapshot, error);
    return remarks != NULL ? wire_pack_remarks (remarks) : NULL;
  default:
    return answer_search (host, snapshot, error);
  }
}

static GVariant *
answer (Host *host, GError **error)
{
  const Question *question = &host->question;

  if (!load (host, error))
    return NULL;
  if (question->kind == QUESTION_LOAD)
    return wire_pack_games (host->games);
  if (question->kind == QUESTION_TRY_OUT)
    return answer_trial (host->games, error);
  if (!fault_require (question->game < host->games->len, "it always gives the same games", error))
    return NULL;

  g_autoptr (Snapshot) snapshot = direct_describe (
      host->games->pdata[question->game], question->moves.moves, question->moves.length, error);
  return snapshot != NULL ? answer_about (host, snapshot, error) : NULL;
}

static void *
run_question (void *user_data)
{
  Host *host = user_data;
  g_autoptr (GError) error = NULL;

  /* On Linux this is the thread's niceness alone, and passes to the threads that it starts. */
  if (host->question.niceness > 0)
    setpriority (PRIO_PROCESS, 0, getpriority (PRIO_PROCESS, 0) + host->question.niceness);

  GVariant *value = answer (host, &error);
  if (host->question.wants_progress)
    send_progress (host);

  host->is_answering = false;
  if (value != NULL)
    send_frame (FRAME_ANSWER, value);
  else if (error != NULL)
    send_frame (FRAME_FAULT, g_variant_new_take_string (g_utf8_make_valid (error->message, -1)));
  else
    send_frame (FRAME_STOPPED, g_variant_new ("()"));
  return NULL;
}

/* Listening */

static void
take_question (Host *host, const Question *question)
{
  const ParlorRequest *options = &question->options;
  Request *request = &host->request;

  host->question = *question;
  request_init (request, options->seed);
  request->options.work_limit = options->work_limit;
  request->options.time_limit = options->time_limit;
  request->options.threads = options->threads;
  request->options.best_only = options->best_only;
  request->options.use_book = options->use_book;
  request->on_progress = question->wants_progress ? on_progress : NULL;
  request->user_data = host;

  host->next_progress = g_get_monotonic_time () + PROGRESS_INTERVAL;
  host->work = 0;
  host->fraction = -1;
  host->is_answering = true;
}

static bool
receive (Question *question)
{
  return TEMP_FAILURE_RETRY (recv (HOST_SOCKET_FD, question, sizeof *question, MSG_WAITALL)) ==
         sizeof *question;
}

/* Not GThread, whose hand-offs ThreadSanitizer can't see. */
static void
serve (Host *host)
{
  Question question;
  pthread_t thread;
  bool has_thread = false;

  send_frame (FRAME_READY, g_variant_new ("()"));
  while (receive (&question)) {
    if (question.kind == QUESTION_STOP) {
      request_cancel (&host->request);
      continue;
    }

    if (has_thread)
      pthread_join (thread, NULL);
    take_question (host, &question);
    has_thread = pthread_create (&thread, NULL, run_question, host) == 0;
    if (!has_thread)
      _exit (EXIT_FAILURE);
  }

  /* The code of a file that was written over is gone, even that which frees an engine. */
  if (host->is_answering || is_outdated (host))
    _exit (EXIT_SUCCESS);
  if (has_thread)
    pthread_join (thread, NULL);
}

void
host_main_run_if_asked (int argc, char **argv)
{
  if (argc != 3 || !g_str_equal (argv[0], HOST_PROGRAM_NAME))
    return;

  Host host = { .path = argv[1], .stamp = argv[2] };

  g_set_prgname (HOST_PROGRAM_NAME);
  prctl (PR_SET_NAME, HOST_PROGRAM_NAME);
  fcntl (HOST_SOCKET_FD, F_SETFD, FD_CLOEXEC);
  /* These are sent to the service's whole group, and it has last calls to answer. */
  signal (SIGTERM, SIG_IGN);
  signal (SIGINT, SIG_IGN);

  serve (&host);

  /* The plugin may hang even now, when nobody is watching. */
  alarm (SECONDS_TO_LEAVE);
  for (size_t i = 0; i < G_N_ELEMENTS (host.engines); i++)
    g_clear_pointer (&host.engines[i], engine_free);
  g_clear_pointer (&host.games, g_ptr_array_unref);
  exit (EXIT_SUCCESS);
}
