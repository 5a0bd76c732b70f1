/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The search that looks a limited number of plies ahead and evaluates what it finds there. */

#pragma once

#include "board.h"
#include "kit/budget.h"

/* A round that is won on ply p is worth LOOKAHEAD_WIN - p, far beyond any evaluation. */
enum {
  LOOKAHEAD_WIN = 10000
};

typedef struct {
  Cells moves;   /* the moves to value */
  int max_depth; /* in plies */
  int margin;    /* a move further below the best than this gets only an upper bound */
} LookaheadPlan;

typedef struct {
  int values[COLUMNS]; /* from the deepest search that was finished */
  int best;
  int depth;
} Lookahead;

static inline bool
lookahead_is_decisive (int value)
{
  return value >= LOOKAHEAD_WIN - N_CELLS || value <= N_CELLS - LOOKAHEAD_WIN;
}

/* Deepens until the plan's depth is reached, the result is certain, or the budget is out. */
Lookahead look_ahead (Board board, const LookaheadPlan *plan, Budget *budget);
