/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* One piece of thinking: what is asked, and once it has run, the answer. */

#pragma once

#include "game.h"
#include "round.h"

typedef enum {
  SEARCH_CHOOSE,  /* what level plays in the round */
  SEARCH_ANALYZE, /* what each move is worth there */
  SEARCH_REVIEW,  /* what each of the round's own moves was worth */
} SearchKind;

/* Each is the niceness of its thread, so that no client's questions slow down another's round. */
typedef enum {
  URGENCY_TABLE = 0,
  URGENCY_MOVE = 5,
  URGENCY_ANALYSIS = 10,
} Urgency;

typedef struct {
  SearchKind kind;
  Urgency urgency;
  Round round;
  const char *level;  /* owned by the rules */
  char *crash_marker; /* optional: see crash-guard.h */
  Request request;

  ParlorMove choice;
  ValueList values;
  GPtrArray *review; /* of ReviewStep */
  GError *error;     /* in place of those, from a faulty plugin */
} Search;

/* On a copy of the round, with a random seed, a thread for every processor, and the usual time
 * limit of its kind. */
Search *search_new (SearchKind kind, Urgency urgency, const Round *round);
void search_free (Search *search);

/* Blocks until the search is done or cancelled. */
void search_run (Search *search, Engine *engine);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Search, search_free)
