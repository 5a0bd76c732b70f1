/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "search/workers.h"

#include "crash-guard.h"
#include "search/engine-pool.h"

#include <pthread.h>
#include <sys/resource.h>

#define PROGRESS_INTERVAL (100 * G_TIME_SPAN_MILLISECOND)
#define THREAD_RETRY_INTERVAL (100 * G_TIME_SPAN_MILLISECOND)

struct Workers {
  GPtrArray *jobs;
  EnginePool *engines;
};

/* A thread a job, rather than a pool: a thread that has been made nicer can't be made urgent
 * again, and a resting service keeps none. The search and the engine belong to the thread from
 * pthread_create() to pthread_join(), hand-offs that ThreadSanitizer sees as they are. */
struct Job {
  GSource source; /* ready when there is news for the main thread */
  Workers *workers;
  Search *search;
  Engine *engine;
  const JobHandlers *handlers; /* NULL once abandoned */
  gpointer user_data;

  pthread_t thread;
  bool has_thread;

  gint64 next_progress; /* the thread's own */
  _Atomic uint64_t work;
  _Atomic double fraction;
  atomic_bool is_done;
};

static void
on_progress (uint64_t work, double fraction, gpointer user_data)
{
  Job *job = user_data;
  gint64 now = g_get_monotonic_time ();

  job->work = work;
  job->fraction = fraction;
  if (now >= job->next_progress) {
    job->next_progress = now + PROGRESS_INTERVAL;
    g_source_set_ready_time (&job->source, 0);
  }
}

static void *
run_thread (void *user_data)
{
  Job *job = user_data;

  /* On Linux this is the thread's niceness alone, and passes to the threads that it starts. */
  if (job->search->urgency != URGENCY_TABLE)
    setpriority (PRIO_PROCESS, 0, getpriority (PRIO_PROCESS, 0) + (int) job->search->urgency);

  search_run (job->search, job->engine);
  job->is_done = true;
  g_source_set_ready_time (&job->source, 0);
  return NULL;
}

static void
start_thread (Job *job)
{
  int failure = pthread_create (&job->thread, NULL, run_thread, job);

  job->has_thread = failure == 0;
  if (!job->has_thread) {
    g_debug ("A search must wait for a thread: %s", g_strerror (failure));
    g_source_set_ready_time (&job->source, g_get_monotonic_time () + THREAD_RETRY_INTERVAL);
  }
}

/* A thread that a plugin started can only be told to be a search's if there is just the one. */
static void
update_crash_fallback (const Workers *workers)
{
  const Job *only = workers->jobs->len == 1 ? workers->jobs->pdata[0] : NULL;

  crash_guard_set_fallback (only != NULL ? only->search->crash_marker : NULL);
}

static void
report_progress (Job *job)
{
  if (job->handlers != NULL && job->handlers->progress != NULL)
    job->handlers->progress (job->work, job->fraction, job->user_data);
}

static void
end_job (Job *job)
{
  Workers *workers = job->workers;

  if (job->has_thread)
    pthread_join (job->thread, NULL);
  g_ptr_array_remove (workers->jobs, job);
  update_crash_fallback (workers);
  engine_pool_give_back (workers->engines, job->search->round.rules, job->engine);

  report_progress (job);
  if (job->handlers != NULL)
    job->handlers->done (job->search, job->user_data);

  search_free (job->search);
  g_source_destroy (&job->source);
  g_source_unref (&job->source);
}

static gboolean
dispatch_job (GSource *source, GSourceFunc callback, gpointer user_data)
{
  Job *job = (Job *) source;

  g_source_set_ready_time (source, -1);
  if (!job->has_thread)
    start_thread (job);
  else if (!job->is_done)
    report_progress (job);
  else
    end_job (job);
  return G_SOURCE_CONTINUE;
}

Workers *
workers_new (void)
{
  Workers *workers = g_new0 (Workers, 1);

  workers->jobs = g_ptr_array_new ();
  workers->engines = engine_pool_new ();
  return workers;
}

void
workers_free (Workers *workers)
{
  for (unsigned i = 0; i < workers->jobs->len; i++)
    job_abandon (workers->jobs->pdata[i]);
  while (workers->jobs->len > 0)
    end_job (workers->jobs->pdata[0]);
  g_ptr_array_unref (workers->jobs);
  g_ptr_array_unref (workers->engines);
  g_free (workers);
}

bool
workers_are_busy (const Workers *workers)
{
  return workers->jobs->len > 0;
}

Job *
workers_start (Workers *workers, Search *search, const JobHandlers *handlers, gpointer user_data)
{
  static GSourceFuncs funcs = { .dispatch = dispatch_job };
  Job *job = (Job *) g_source_new (&funcs, sizeof (Job));

  job->workers = workers;
  job->search = search;
  job->engine = engine_pool_take (workers->engines, search->round.rules);
  job->handlers = handlers;
  job->user_data = user_data;
  job->fraction = -1;
  if (handlers->progress != NULL) {
    job->next_progress = g_get_monotonic_time () + PROGRESS_INTERVAL;
    search->request.on_progress = on_progress;
    search->request.user_data = job;
  }

  g_source_set_static_name (&job->source, "search");
  g_source_attach (&job->source, NULL);
  g_ptr_array_add (workers->jobs, job);
  update_crash_fallback (workers);
  start_thread (job);
  return job;
}

void
job_cancel (Job *job)
{
  request_cancel (&job->search->request);
}

void
job_abandon (Job *job)
{
  job_cancel (job);
  job->handlers = NULL;
}
