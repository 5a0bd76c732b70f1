/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "budget.h"

#include <glib.h>
#include <time.h>

#define DEFAULT_POLL_INTERVAL 2048

int64_t
budget_get_cpu_time (void)
{
  struct timespec now = { 0 };

  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &now);
  return (int64_t) now.tv_sec * G_USEC_PER_SEC + now.tv_nsec / 1000;
}

Budget
budget_new (const ParlorRequest *request, uint64_t own_limit)
{
  uint64_t limit = own_limit;

  if (request != NULL && request->work_limit != 0)
    limit = request->work_limit;
  else if (request != NULL && request->time_limit != 0)
    limit = BUDGET_UNLIMITED;
  return (Budget) { request, .limit = limit, .slice_end = limit, .fraction = -1,
                    .poll_interval = DEFAULT_POLL_INTERVAL };
}

/* A poll falls on the end of the slice, so that spending needs only one comparison. */
static void
schedule_poll (Budget *budget, uint64_t work)
{
  budget->is_out = budget->is_interrupted || budget->work >= budget->slice_end;
  budget->next_poll = budget->is_out ? work : MIN (work, budget->slice_end);
}

void
budget_set_poll_interval (Budget *budget, uint64_t work)
{
  budget->poll_interval = work;
  schedule_poll (budget, budget->work + work);
}

void
budget_limit_cpu_time (Budget *budget, int64_t microseconds)
{
  budget->cpu_deadline = budget_get_cpu_time () + microseconds;
}

void
budget_slice (Budget *budget, uint64_t work)
{
  uint64_t left = budget->limit - MIN (budget->work, budget->limit);

  budget->slice_end = budget->work + MIN (work, left);
  schedule_poll (budget, budget->next_poll);
}

void
budget_report (const Budget *budget, double fraction)
{
  if (budget->request != NULL)
    budget->request->progress (budget->request, budget->work, fraction);
}

static double
get_share_done (const Budget *budget)
{
  if (budget->fraction >= 0 || budget->limit == BUDGET_UNLIMITED)
    return budget->fraction;
  return MIN ((double) budget->work / (double) budget->limit, 1.0);
}

void
budget_poll (Budget *budget)
{
  if ((budget->request != NULL && budget->request->should_stop (budget->request)) ||
      (budget->cpu_deadline != 0 && budget_get_cpu_time () >= budget->cpu_deadline))
    budget->is_interrupted = true;

  if (budget->report_interval != 0 &&
      budget->work - budget->last_report >= budget->report_interval) {
    budget->last_report = budget->work;
    budget_report (budget, get_share_done (budget));
  }
  schedule_poll (budget, budget->work + budget->poll_interval);
}
