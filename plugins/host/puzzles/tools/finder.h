/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Finds puzzles in rounds that the rival plays against itself. */

#pragma once

#include "workshop.h"

typedef enum {
  QUOTA_WIN,
  QUOTA_HOLD,   /* of a draw */
  QUOTA_DEFEND, /* a hold of one move; its number of moves is the horizon */
} QuotaKind;

/* How many puzzles of a kind are wanted with a number of moves in a range. */
typedef struct {
  QuotaKind kind;
  unsigned least;
  unsigned most;
  unsigned n_wanted;
  unsigned n_found;
  unsigned n_obvious; /* of those found: their first move takes no thought */
} Quota;

typedef struct {
  GArray *quotas;
  uint64_t seed;
  uint64_t work;            /* for analysing a position */
  unsigned n_rounds;        /* at most */
  unsigned obvious_percent; /* of a quota, at most */
  bool allows_slower_wins;  /* after another first move */
} FinderPlan;

/* Adds to the puzzles until the quotas are met, which those that are there count towards. The new
 * ones are tagged, but not rated. Returns the number of rounds played. */
unsigned finder_run (Workshop *workshop, const FinderPlan *plan, GArray *puzzles);
