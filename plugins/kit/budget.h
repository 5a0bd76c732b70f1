/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Counts a search's work, and tells it when a request wants it to stop. */

#pragma once

#include "parlor-plugin.h"

#define BUDGET_UNLIMITED UINT64_MAX
#define BUDGET_POLL_INTERVAL 2048

typedef struct {
  const ParlorRequest *request; /* optional */
  uint64_t work;
  uint64_t limit;     /* of the whole search */
  uint64_t slice_end; /* of the step under way; at most limit */
  uint64_t next_poll;
  bool is_interrupted; /* by the request: time is up, or nobody wants the answer */
  bool is_out;         /* the step under way must end, and its unfinished results mean nothing */
} Budget;

/* A limit of work or time in the request replaces own_limit. */
static inline Budget
budget_new (const ParlorRequest *request, uint64_t own_limit)
{
  uint64_t limit = own_limit;

  if (request != NULL && request->work_limit != 0)
    limit = request->work_limit;
  else if (request != NULL && request->time_limit != 0)
    limit = BUDGET_UNLIMITED;
  return (Budget){ .request = request, .limit = limit, .slice_end = limit };
}

/* Starts a step that may use at most this much of the work that is left. */
static inline void
budget_slice (Budget *budget, uint64_t work)
{
  uint64_t left = budget->work < budget->limit ? budget->limit - budget->work : 0;

  budget->slice_end = budget->work + (work < left ? work : left);
  budget->is_out = budget->is_interrupted || budget->work >= budget->slice_end;
  if (budget->next_poll > budget->slice_end)
    budget->next_poll = budget->slice_end;
}

/* True once no further step can start. */
static inline bool
budget_is_spent (const Budget *budget)
{
  return budget->is_interrupted || budget->work >= budget->limit;
}

static inline void
budget_report (const Budget *budget, double fraction)
{
  if (budget->request != NULL && budget->request->progress != NULL)
    budget->request->progress (budget->request, budget->work, fraction);
}

static inline void
budget_poll (Budget *budget)
{
  const ParlorRequest *request = budget->request;

  if (request != NULL && request->should_stop != NULL && request->should_stop (request))
    budget->is_interrupted = true;
  budget->is_out = budget->is_interrupted || budget->work >= budget->slice_end;
  budget->next_poll = budget->work + BUDGET_POLL_INTERVAL;
  if (budget->next_poll > budget->slice_end)
    budget->next_poll = budget->slice_end;
}

/* Counts one unit of work. */
static inline void
budget_spend (Budget *budget)
{
  if (__builtin_expect (++budget->work >= budget->next_poll, false))
    budget_poll (budget);
}
