/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Judges each move of a round against the best that could have been played. */

#pragma once

#include "engine.h"
#include "snapshot.h"

typedef enum {
  VERDICT_BEST,
  VERDICT_SLOWER,  /* the same outcome, but a later win or a sooner loss */
  VERDICT_MISTAKE, /* proved to change the outcome */
  VERDICT_GOOD,    /* by estimates alone, as is the next */
  VERDICT_DOUBTFUL,
} Verdict;

typedef struct {
  ParlorValue played;
  Verdict verdict;
  GArray *reasons;      /* of ParlorRemark */
  GArray *best_reasons; /* for the first of the best */
  size_t n_best;
  ParlorValue best[];
} ReviewStep;

/* It has no reasons yet. */
ReviewStep *
review_step_new (ParlorValue played, Verdict verdict, const ParlorValue *best, size_t n_best);
void review_step_free (ReviewStep *step);

/* An array with a ReviewStep for each move; NULL if the plugin is faulty, or, with no error, if the
 * request was cancelled. Its time limit is for the whole round. */
GPtrArray *review_round (const Snapshot *round, Engine *engine, Request *request, GError **error);

/* The values are those of every legal move, best first. */
Verdict review_judge (const Rules *rules, const ValueList *values, const ParlorValue *played);
