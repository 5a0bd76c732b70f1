/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Runs a plugin's searches and observes them. Unlike the host's engine it tidies no answer, and it
 * counts time on the processor, so that a busy machine changes no verdict. */

#pragma once

#include "check.h"
#include "engine.h"

#include <stdatomic.h>

typedef struct {
  ParlorRequest request; /* the caller may change its options before a search */

  /* should_stop() turns true after this much processor time. */
  unsigned stop_after; /* milliseconds */
  /* And the search must then return within this much; 0 for the usual patience. */
  unsigned grace;

  /* What the last search did. */
  atomic_bool was_stopped;
  unsigned n_reports;
  const char *bad_report; /* what was wrong with one, or NULL */

  Check *check;
  void *own;
  GThread *thread;
  int64_t deadline;
  uint64_t work;
} Searcher;

Searcher *searcher_new (Check *check, unsigned stop_after);
void searcher_free (Searcher *searcher);

ParlorMove searcher_choose (Searcher *searcher, const Position *position, const char *level);
void searcher_analyze (Searcher *searcher, const Position *position, ValueList *list);
/* The same by the general search, which knows only the rules. */
void searcher_analyze_by_rules (Searcher *searcher, const Position *position, ValueList *list);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Searcher, searcher_free)
