/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Counts the work of a general search, and says when to stop. One unit is one move played. */

#pragma once

#include "parlor-plugin.h"

typedef struct {
  const ParlorPlugin *plugin;
  const ParlorRequest *request;
  uint64_t work;
  uint64_t limit;       /* of the whole search; UINT64_MAX for none */
  uint64_t pause_at;    /* of the running stage */
  int64_t cpu_deadline; /* microseconds of this thread's time; 0 for none */
  uint64_t next_poll;
  uint64_t poll_interval;
  bool is_stopped;
} Effort;

void effort_init (Effort *effort,
                  const ParlorPlugin *plugin,
                  const ParlorRequest *request,
                  uint64_t limit);
/* A backstop for rules so slow that no budget of work would be quick. */
void effort_limit_cpu_time (Effort *effort, int64_t microseconds);
/* Starts a stage that may do this much more work. */
void effort_allow (Effort *effort, uint64_t work);
void effort_poll (Effort *effort);
void effort_report (const Effort *effort, double fraction);

static inline size_t
count_cells (const ParlorPlugin *plugin)
{
  return (size_t) plugin->columns * plugin->rows * (plugin->layers > 0 ? plugin->layers : 1);
}

static inline bool
effort_is_paused (const Effort *effort)
{
  return effort->is_stopped || effort->work >= effort->pause_at;
}

static inline bool
effort_is_over (const Effort *effort)
{
  return effort->is_stopped || effort->work >= effort->limit;
}

/* Plays a move, at the cost of one unit, and returns how the round stands. */
static inline ParlorResult
effort_play (Effort *effort, void *position, ParlorMove move)
{
  if (++effort->work >= effort->next_poll)
    effort_poll (effort);
  effort->plugin->play (position, move);
  return effort->plugin->result (position);
}
