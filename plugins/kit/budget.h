/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Counts a search's work, reports it, and tells the search when to stop. One thread uses it. */

#pragma once

#include "parlor-plugin.h"

#define BUDGET_UNLIMITED UINT64_MAX

typedef struct {
  const ParlorRequest *request; /* optional */
  uint64_t work;
  uint64_t limit;      /* of the whole search */
  uint64_t slice_end;  /* of the step under way; at most limit */
  bool is_interrupted; /* time is up, or nobody wants the answer */
  bool is_out;         /* the step under way must end, and its unfinished results mean nothing */

  /* With an interval, progress is reported as work is spent. The share done is then fraction; or
   * if that is negative, the share of the limit. */
  uint64_t report_interval;
  double fraction;

  uint64_t last_report;
  uint64_t poll_interval;
  uint64_t next_poll;
  int64_t cpu_deadline; /* microseconds of this thread's time; 0 for none */
} Budget;

/* The processor time that this thread has used, in microseconds. */
int64_t budget_get_cpu_time (void);

/* A limit of work or time in the request replaces own_limit. */
Budget budget_new (const ParlorRequest *request, uint64_t own_limit);
/* How much work goes by before the request is asked whether to stop, the first time too. */
void budget_set_poll_interval (Budget *budget, uint64_t work);
/* A backstop for work so slow that no limit on it would be quick. */
void budget_limit_cpu_time (Budget *budget, int64_t microseconds);

/* Starts a step that may use at most this much of the work that is left. */
void budget_slice (Budget *budget, uint64_t work);
/* fraction is the share done, or negative if that is unknown. */
void budget_report (const Budget *budget, double fraction);
/* Brings is_interrupted and is_out up to date, for a search that adds to work by itself. */
void budget_poll (Budget *budget);

/* True once no further step can start. */
static inline bool
budget_is_spent (const Budget *budget)
{
  return budget->is_interrupted || budget->work >= budget->limit;
}

/* Counts one unit of work. */
static inline void
budget_spend (Budget *budget)
{
  if (__builtin_expect (++budget->work >= budget->next_poll, false))
    budget_poll (budget);
}
