/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Finds puzzles in rounds that the rival plays against itself. */

#pragma once

#include "workshop.h"

/* How many puzzles are wanted with a goal, and a number of moves in a range. */
typedef struct {
  PuzzleGoal goal;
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
