/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "bus/search-queue.h"

#include "bus/reply.h"
#include "describe/describe.h"
#include "refusal.h"

#define MAX_WAITING_PER_CALLER 64
/* Each holds an engine and its tables, so this bounds the memory. */
#define MAX_RUNNING_PER_URGENCY 8

struct SearchQueue {
  const Callers *callers;
  GQueue waiting;
  GQueue running;
};

typedef struct {
  GList link;
  SearchQueue *searches;
  sd_bus_message *call; /* NULL once it has been refused */
  const Caller *caller; /* NULL once it has left */
  bool has_token;
  uint32_t token;
  Round round;
  Question question;
  const TaskQueue *lane; /* the same for all shipped games */
  Job *job;              /* while it runs */
  AnswerFunc answer;
  gpointer subject;
} SearchCall;

/* What is given must match; NULL matches anything. */
typedef struct {
  const Caller *caller;
  const uint32_t *token;
  gconstpointer subject;
  const Module *module;
} Pattern;

static void start_due (SearchQueue *searches);

static void
search_call_free (SearchCall *entry)
{
  round_clear (&entry->round);
  sd_bus_message_unref (entry->call);
  g_free (entry);
}

/* Sends the caller alone a signal of the manager, and consumes its arguments. */
static void
tell_caller (const SearchCall *entry, const char *name, GVariant *floating)
{
  g_autoptr (GVariant) arguments = g_variant_ref_sink (floating);
  g_autoptr (sd_bus_message) signal = NULL;

  if (entry->call != NULL &&
      sd_bus_message_new_signal (sd_bus_message_get_bus (entry->call), &signal, BUS_PATH,
                                 MANAGER_INTERFACE, name) >= 0 &&
      sd_bus_message_set_destination (signal, sd_bus_message_get_sender (entry->call)) >= 0 &&
      reply_append_each (signal, arguments) >= 0)
    sd_bus_send (NULL, signal, NULL);
}

static void
on_progress (uint64_t work, double fraction, gpointer user_data)
{
  const SearchCall *entry = user_data;

  tell_caller (entry, "Progress", g_variant_new ("(udt)", entry->token, fraction, work));
}

static void
on_step (size_t index, const ReviewStep *step, gpointer user_data)
{
  const SearchCall *entry = user_data;

  tell_caller (entry, "Judged",
               g_variant_new ("(uu*)", entry->token, (uint32_t) index,
                              describe_step (&entry->round, index, step)));
}

static void
on_done (const Findings *findings, gpointer user_data)
{
  SearchCall *entry = user_data;
  SearchQueue *searches = entry->searches;

  g_queue_unlink (&searches->running, &entry->link);
  if (entry->call != NULL && findings->error != NULL) {
    reply_error (entry->call, findings->error);
  } else if (entry->call != NULL) {
    g_autoptr (GError) error = NULL;
    GVariant *answer = entry->answer (&entry->round, findings, entry->subject, &error);

    if (answer != NULL)
      reply_value (entry->call, answer);
    else
      reply_error (entry->call, error);
  }
  search_call_free (entry);
  start_due (searches);
}

static bool
may_start (const SearchQueue *searches, const SearchCall *entry)
{
  unsigned n_running = 0;

  for (const GList *link = searches->running.head; link != NULL; link = link->next) {
    const SearchCall *other = link->data;

    if (other->question.niceness != entry->question.niceness || other->lane != entry->lane)
      continue;
    if (other->caller == entry->caller)
      return false;
    n_running++;
  }
  return n_running < MAX_RUNNING_PER_URGENCY;
}

static void
start_due (SearchQueue *searches)
{
  static const JobHandlers quiet = { .done = on_done };
  static const JobHandlers talkative = { on_progress, on_step, on_done };
  GList *next;

  for (GList *link = searches->waiting.head; link != NULL; link = next) {
    SearchCall *entry = link->data;

    next = link->next;
    if (!may_start (searches, entry))
      continue;
    g_queue_unlink (&searches->waiting, link);
    g_queue_push_tail_link (&searches->running, link);
    entry->job = game_search (entry->round.now, &entry->question,
                              entry->has_token ? &talkative : &quiet, entry);
  }
}

static bool
matches (const SearchCall *entry, const Pattern *pattern)
{
  return (pattern->caller == NULL || pattern->caller == entry->caller) &&
         (pattern->subject == NULL || pattern->subject == entry->subject) &&
         (pattern->module == NULL || pattern->module == entry->round.rules->module) &&
         (pattern->token == NULL || (entry->has_token && *pattern->token == entry->token));
}

/* A running one keeps its place until it has stopped, or hosts could pile up. */
static void
drop (SearchQueue *searches, const Pattern *pattern, const GError *error)
{
  GList *next;

  for (GList *link = searches->running.head; link != NULL; link = link->next) {
    SearchCall *entry = link->data;

    if (entry->call != NULL && matches (entry, pattern)) {
      reply_error (entry->call, error);
      g_clear_pointer (&entry->call, sd_bus_message_unref);
      job_cancel (entry->job);
    }
  }

  for (GList *link = searches->waiting.head; link != NULL; link = next) {
    SearchCall *entry = link->data;

    next = link->next;
    if (matches (entry, pattern)) {
      reply_error (entry->call, error);
      g_queue_unlink (&searches->waiting, link);
      search_call_free (entry);
    }
  }
}

static void
cancel (SearchQueue *searches, const Pattern *pattern, const char *reason)
{
  g_autoptr (GError) error = g_error_new_literal (REFUSAL, REFUSAL_CANCELLED, reason);

  drop (searches, pattern, error);
}

SearchQueue *
search_queue_new (const Callers *callers)
{
  SearchQueue *searches = g_new0 (SearchQueue, 1);

  searches->callers = callers;
  return searches;
}

void
search_queue_free (SearchQueue *searches)
{
  GList *link;

  cancel (searches, &(Pattern) { 0 }, LEAVING_MESSAGE);
  while ((link = g_queue_pop_head_link (&searches->running)) != NULL) {
    job_abandon (((SearchCall *) link->data)->job);
    search_call_free (link->data);
  }
  g_free (searches);
}

bool
search_queue_check_room (const SearchQueue *searches, sd_bus_message *call, GError **error)
{
  const Caller *caller = callers_find (searches->callers, call);
  unsigned n_waiting = 0;

  for (const GList *link = searches->waiting.head; link != NULL; link = link->next)
    n_waiting += ((const SearchCall *) link->data)->caller == caller;
  return n_waiting < MAX_WAITING_PER_CALLER ||
         refuse (error, REFUSAL_LIMITS_EXCEEDED,
                 "a caller may have at most %d searches waiting; wait for their answers",
                 MAX_WAITING_PER_CALLER);
}

int
search_queue_add (SearchQueue *searches,
                  sd_bus_message *call,
                  const Round *round,
                  Question question,
                  const Options *options,
                  AnswerFunc answer,
                  gpointer subject)
{
  const Caller *caller = callers_find (searches->callers, call);

  /* Nobody would read the answer. */
  if (caller == NULL || !sd_bus_message_get_expect_reply (call))
    return 1;

  options_apply (options, &question.options);

  SearchCall *entry = g_new (SearchCall, 1);
  *entry = (SearchCall) {
    .link = { .data = entry },
    .searches = searches,
    .call = sd_bus_message_ref (call),
    .caller = caller,
    .has_token = (options->given & OPTION_TOKEN) != 0,
    .token = options->token,
    .question = question,
    .lane = game_get_tasks (round->rules),
    .answer = answer,
    .subject = subject,
  };
  round_assign (&entry->round, round);
  g_queue_push_tail_link (&searches->waiting, &entry->link);
  start_due (searches);
  return 1;
}

void
search_queue_drop_subject (SearchQueue *searches, gconstpointer subject, const GError *error)
{
  drop (searches, &(Pattern) { .subject = subject }, error);
}

void
search_queue_drop_caller (SearchQueue *searches, const Caller *caller)
{
  cancel (searches, &(Pattern) { .caller = caller }, "the caller has left");

  for (GList *link = searches->running.head; link != NULL; link = link->next) {
    SearchCall *entry = link->data;

    if (entry->caller == caller)
      entry->caller = NULL;
  }
}

void
search_queue_drop_token (SearchQueue *searches,
                         sd_bus_message *call,
                         uint32_t token,
                         const Module *module)
{
  const Caller *caller = callers_find (searches->callers, call);

  if (caller != NULL)
    cancel (searches, &(Pattern) { caller, &token, .module = module },
            "the caller called the search off");
}
