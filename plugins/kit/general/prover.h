/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Proves what moves are worth, from the rules alone. */

#pragma once

#include "kit/budget.h"

#include <glib.h>

typedef struct Prover Prover;

static inline size_t
count_cells (const ParlorPlugin *plugin)
{
  return (size_t) plugin->columns * plugin->rows * MAX (plugin->layers, 1);
}

/* values holds every legal move of the position, unproved. The prover fills in what it proves. */
Prover *prover_new (const ParlorPlugin *plugin,
                    Budget *budget,
                    const void *position,
                    ParlorValue *values,
                    size_t n_values);
void prover_free (Prover *prover);

/* Looks ever further ahead, up to max_plies, until the budget is out or the work is done: every
 * move is proved, or with best_only every best move. Returns whether it is done. A later call
 * carries on. */
bool prover_run (Prover *prover, unsigned max_plies, bool best_only);
