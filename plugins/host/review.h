/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Judges each move of a round against the best that could have been played. */

#pragma once

#include "engine.h"
#include "snapshot.h"

/* In milliseconds, for a whole round. */
#define REVIEW_DEFAULT_TIME 4500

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
  unsigned accuracy; /* 0 to 100 */
  bool is_lesson;
  MoveList accepted; /* the moves that are as good as the best */

  /* These are empty unless the move was poor. */
  MoveList line;             /* best play after it */
  MoveList best_line;        /* best play in its place */
  MoveList proof;            /* from the position before it to where its reason can be seen */
  bool has_something_to_see; /* its reason is more than its value; known in the host alone */

  GArray *reasons;       /* of ParlorRemark */
  bool has_host_reasons; /* they are worded here, and not in the plugin's text domain */
  GArray *best_reasons;  /* for the first of the best */
  size_t n_best;
  ParlorValue best[];
} ReviewStep;

/* The index is that of the move in the round. It may come again, with a better step. */
typedef void (*ReviewStepFunc) (size_t index, const ReviewStep *step, gpointer user_data);

typedef struct {
  const Snapshot *round;
  size_t first;           /* the index of the first move to judge */
  ReviewStepFunc on_step; /* optional; it gets the request's user data */
} ReviewOrder;

/* It has no reasons yet. */
ReviewStep *
review_step_new (ParlorValue played, Verdict verdict, const ParlorValue *best, size_t n_best);
void review_step_free (ReviewStep *step);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ReviewStep, review_step_free)

/* An array with a ReviewStep for each move from the first on; NULL if the plugin is faulty, or,
 * with no error, if the request was cancelled. Its time limit is for the whole review. */
GPtrArray *
review_round (const ReviewOrder *order, Engine *engine, Request *request, GError **error);

/* The values are those of every legal move, best first. */
Verdict review_judge (const Rules *rules, const ValueList *values, const ParlorValue *played);
