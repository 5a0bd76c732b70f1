/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The rival's look ahead: a short search through the moves that catch its eye. */

#pragma once

#include "kit/budget.h"
#include "sight.h"

typedef struct {
  ParlorMove move;
  double liking; /* what is added to its worth, whatever the search finds */
  double value;  /* for the search to use */
} Candidate;

/* Returns the move that seems best within so many plies, and reorders the candidates. The first ply
 * is looked at whatever the budget, whose unit is a move that is listed or played. */
ParlorMove foresight_choose (const Rules *rules,
                             Sight *sight,
                             const Position *position,
                             Candidate *candidates,
                             size_t n_candidates,
                             int plies,
                             Budget *budget);
