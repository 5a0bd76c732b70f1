/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Counts the work of a general search, and says when to stop. */

#include "effort.h"

#include <glib.h>
#include <time.h>

/* A move costs time in step with the size of the board, so this keeps the polls evenly spaced. */
#define CELLS_BETWEEN_POLLS 32768
#define POLLS_BETWEEN_REPORTS 64

static int64_t
get_cpu_time (void)
{
  struct timespec now = { 0 };

  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &now);
  return now.tv_sec * G_USEC_PER_SEC + now.tv_nsec / 1000;
}

void
effort_init (Effort *effort,
             const ParlorPlugin *plugin,
             const ParlorRequest *request,
             uint64_t limit)
{
  uint64_t interval = CELLS_BETWEEN_POLLS / count_cells (plugin);

  *effort = (Effort){
    .plugin = plugin,
    .request = request,
    .limit = limit,
    .pause_at = limit,
    .next_poll = interval,
    .poll_interval = interval,
  };
}

void
effort_limit_cpu_time (Effort *effort, int64_t microseconds)
{
  effort->cpu_deadline = get_cpu_time () + microseconds;
}

void
effort_allow (Effort *effort, uint64_t work)
{
  effort->pause_at = effort->work + MIN (work, UINT64_MAX - effort->work);
  effort->pause_at = MIN (effort->pause_at, effort->limit);
}

void
effort_report (const Effort *effort, double fraction)
{
  effort->request->progress (effort->request, effort->work, fraction);
}

void
effort_poll (Effort *effort)
{
  effort->next_poll += effort->poll_interval;

  if (effort->request->should_stop (effort->request))
    effort->is_stopped = true;
  if (effort->cpu_deadline != 0 && get_cpu_time () >= effort->cpu_deadline)
    effort->is_stopped = true;

  if (effort->work / effort->poll_interval % POLLS_BETWEEN_REPORTS == 0) {
    double fraction = MIN ((double) effort->work / (double) effort->limit, 1.0);

    effort_report (effort, effort->limit == UINT64_MAX ? -1.0 : fraction);
  }
}
