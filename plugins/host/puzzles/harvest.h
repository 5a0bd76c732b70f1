/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Reviews a finished round, and makes puzzles of one side's lessons. */

#pragma once

#include "puzzle.h"
#include "review.h"

#define HARVEST_MAX_PUZZLES 3
/* Each id begins so, and is the same whenever that position comes up. */
#define HARVEST_ID_PREFIX "my-"
/* For proving one puzzle, in processor time. Judging any one move of it then takes less. */
#define HARVEST_PATIENCE (500 * G_TIME_SPAN_MILLISECOND)

typedef struct {
  int accuracy[2]; /* of the first side and the second, 0 to 100; -1 if it made no move */
  size_t n_puzzles;
  Puzzle puzzles[HARVEST_MAX_PUZZLES]; /* each gives the round's moves up to the poor one */
} Harvest;

/* Only the moves from the order's first on count. The side may be nobody. A patience of 0 never
 * runs out. It fails as review_round() does. */
bool harvest_round (const ReviewOrder *order,
                    ParlorSide side,
                    GTimeSpan patience,
                    Engine *engine,
                    Request *request,
                    Harvest *harvest,
                    GError **error);
