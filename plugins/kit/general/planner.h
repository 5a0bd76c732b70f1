/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Judges moves that can't be proved, in a game that is won by its lines. */

#pragma once

#include "kit/budget.h"
#include "kit/random.h"
#include "lines.h"

typedef struct Planner Planner;

/* lines shows the position, and does again after each run. values holds every legal move. No time
 * is spent on those that are proved, now or later. */
Planner *planner_new (Lines *lines,
                      Budget *budget,
                      Random *random,
                      const void *position,
                      const ParlorValue *values,
                      size_t n_values);
void planner_free (Planner *planner);

/* Looks ever further ahead, until the budget is out or there is no more to see. A later call
 * carries on. With is_fair it values every move at one depth, and else only seeks the best. */
void planner_run (Planner *planner, bool is_fair);

/* The place of values[index] among the moves: the lower, the better. */
size_t planner_get_place (const Planner *planner, size_t index);
/* What it seems worth, from -999 to 999. */
int32_t planner_get_estimate (const Planner *planner, size_t index);
