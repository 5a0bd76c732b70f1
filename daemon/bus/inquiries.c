/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "bus/inquiries.h"

#include "bus/reply.h"
#include "refusal.h"

#define MAX_WAITING_PER_CALLER 64
/* Each holds an engine and its tables, so this bounds the memory. */
#define MAX_RUNNING_PER_URGENCY 8

struct Inquiries {
  const Callers *callers;
  Workers *workers;
  GQueue waiting;
  GQueue running;
};

typedef struct {
  GList link;
  Inquiries *inquiries;
  sd_bus_message *call; /* NULL once it has been refused */
  const Caller *caller; /* NULL once it has left */
  bool has_token;
  uint32_t token;
  Urgency urgency;
  Search *search; /* while it waits */
  Job *job;       /* while it runs */
  AnswerFunc answer;
  gpointer subject;
} Inquiry;

/* What is given must match; NULL matches anything. */
typedef struct {
  const Caller *caller;
  const uint32_t *token;
  gconstpointer subject;
} Pattern;

static void start_due (Inquiries *inquiries);

static void
inquiry_free (Inquiry *inquiry)
{
  g_clear_pointer (&inquiry->search, search_free);
  sd_bus_message_unref (inquiry->call);
  g_free (inquiry);
}

static void
on_progress (uint64_t work, double fraction, gpointer user_data)
{
  const Inquiry *inquiry = user_data;
  g_autoptr (sd_bus_message) signal = NULL;

  if (inquiry->call != NULL &&
      sd_bus_message_new_signal (sd_bus_message_get_bus (inquiry->call), &signal, BUS_PATH,
                                 MANAGER_INTERFACE, "Progress") >= 0 &&
      sd_bus_message_set_destination (signal, sd_bus_message_get_sender (inquiry->call)) >= 0 &&
      sd_bus_message_append (signal, "udt", inquiry->token, fraction, work) >= 0)
    sd_bus_send (NULL, signal, NULL);
}

static void
on_done (const Search *search, gpointer user_data)
{
  Inquiry *inquiry = user_data;
  Inquiries *inquiries = inquiry->inquiries;

  g_queue_unlink (&inquiries->running, &inquiry->link);
  if (inquiry->call != NULL) {
    g_autoptr (GError) error = NULL;
    GVariant *answer = inquiry->answer (search, inquiry->subject, &error);

    if (answer != NULL)
      reply_value (inquiry->call, answer);
    else
      reply_error (inquiry->call, error);
  }
  inquiry_free (inquiry);
  start_due (inquiries);
}

static bool
may_start (const Inquiries *inquiries, const Inquiry *inquiry)
{
  unsigned n_running = 0;

  for (const GList *link = inquiries->running.head; link != NULL; link = link->next) {
    const Inquiry *other = link->data;

    if (other->urgency != inquiry->urgency)
      continue;
    if (other->caller == inquiry->caller)
      return false;
    n_running++;
  }
  return n_running < MAX_RUNNING_PER_URGENCY;
}

static void
start_due (Inquiries *inquiries)
{
  static const JobHandlers quiet = { .done = on_done };
  static const JobHandlers talkative = { .progress = on_progress, .done = on_done };
  GList *next;

  for (GList *link = inquiries->waiting.head; link != NULL; link = next) {
    Inquiry *inquiry = link->data;

    next = link->next;
    if (!may_start (inquiries, inquiry))
      continue;
    g_queue_unlink (&inquiries->waiting, link);
    g_queue_push_tail_link (&inquiries->running, link);
    inquiry->job = workers_start (inquiries->workers, g_steal_pointer (&inquiry->search),
                                  inquiry->has_token ? &talkative : &quiet, inquiry);
  }
}

static bool
matches (const Inquiry *inquiry, const Pattern *pattern)
{
  return (pattern->caller == NULL || pattern->caller == inquiry->caller) &&
         (pattern->subject == NULL || pattern->subject == inquiry->subject) &&
         (pattern->token == NULL || (inquiry->has_token && *pattern->token == inquiry->token));
}

/* A running one keeps its place until its thread has stopped, or threads could pile up. */
static void
drop (Inquiries *inquiries, const Pattern *pattern, const GError *error)
{
  GList *next;

  for (GList *link = inquiries->running.head; link != NULL; link = link->next) {
    Inquiry *inquiry = link->data;

    if (inquiry->call != NULL && matches (inquiry, pattern)) {
      reply_error (inquiry->call, error);
      g_clear_pointer (&inquiry->call, sd_bus_message_unref);
      job_cancel (inquiry->job);
    }
  }

  for (GList *link = inquiries->waiting.head; link != NULL; link = next) {
    Inquiry *inquiry = link->data;

    next = link->next;
    if (matches (inquiry, pattern)) {
      reply_error (inquiry->call, error);
      g_queue_unlink (&inquiries->waiting, link);
      inquiry_free (inquiry);
    }
  }
}

static void
cancel (Inquiries *inquiries, const Pattern *pattern, const char *reason)
{
  g_autoptr (GError) error = g_error_new_literal (REFUSAL, REFUSAL_CANCELLED, reason);

  drop (inquiries, pattern, error);
}

Inquiries *
inquiries_new (const Callers *callers, Workers *workers)
{
  Inquiries *inquiries = g_new0 (Inquiries, 1);

  inquiries->callers = callers;
  inquiries->workers = workers;
  return inquiries;
}

void
inquiries_free (Inquiries *inquiries)
{
  GList *link;

  cancel (inquiries, &(Pattern){ 0 }, "the service is leaving; call again to start the next");
  while ((link = g_queue_pop_head_link (&inquiries->running)) != NULL) {
    job_abandon (((Inquiry *) link->data)->job);
    inquiry_free (link->data);
  }
  g_free (inquiries);
}

bool
inquiries_check_room (const Inquiries *inquiries, sd_bus_message *call, GError **error)
{
  const Caller *caller = callers_find (inquiries->callers, call);
  unsigned n_waiting = 0;

  for (const GList *link = inquiries->waiting.head; link != NULL; link = link->next)
    n_waiting += ((const Inquiry *) link->data)->caller == caller;
  return n_waiting < MAX_WAITING_PER_CALLER ||
         refuse (error, REFUSAL_LIMITS_EXCEEDED,
                 "a caller may have at most %d searches waiting; wait for their answers",
                 MAX_WAITING_PER_CALLER);
}

int
inquiries_add (Inquiries *inquiries,
               sd_bus_message *call,
               Search *search,
               const Options *options,
               AnswerFunc answer,
               gpointer subject)
{
  const Caller *caller = callers_find (inquiries->callers, call);

  /* Nobody would read the answer. */
  if (caller == NULL || !sd_bus_message_get_expect_reply (call)) {
    search_free (search);
    return 1;
  }

  options_apply (options, &search->request.options);

  Inquiry *inquiry = g_new (Inquiry, 1);
  *inquiry = (Inquiry){
    .link = { .data = inquiry },
    .inquiries = inquiries,
    .call = sd_bus_message_ref (call),
    .caller = caller,
    .has_token = (options->given & OPTION_TOKEN) != 0,
    .token = options->token,
    .urgency = search->urgency,
    .search = search,
    .answer = answer,
    .subject = subject,
  };
  g_queue_push_tail_link (&inquiries->waiting, &inquiry->link);
  start_due (inquiries);
  return 1;
}

void
inquiries_drop_subject (Inquiries *inquiries, gconstpointer subject, const GError *error)
{
  drop (inquiries, &(Pattern){ .subject = subject }, error);
}

void
inquiries_drop_caller (Inquiries *inquiries, const Caller *caller)
{
  cancel (inquiries, &(Pattern){ .caller = caller }, "the caller has left");

  for (GList *link = inquiries->running.head; link != NULL; link = link->next) {
    Inquiry *inquiry = link->data;

    if (inquiry->caller == caller)
      inquiry->caller = NULL;
  }
}

void
inquiries_drop_token (Inquiries *inquiries, sd_bus_message *call, uint32_t token)
{
  const Caller *caller = callers_find (inquiries->callers, call);

  if (caller != NULL)
    cancel (inquiries, &(Pattern){ caller, &token }, "the caller called the search off");
}
