/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Proves what moves are worth, from the rules alone. */

#pragma once

#include "effort.h"

#include <glib.h>

typedef struct Prover Prover;

/* values holds every legal move of the position, unproved. The prover fills in what it proves. */
Prover *prover_new (Effort *effort, const void *position, ParlorValue *values, size_t n_values);
void prover_free (Prover *prover);

/* Looks ever further ahead, up to max_plies, until the effort pauses or the work is done: every
 * move is proved, or with best_only every best move. Returns whether it is done. A later call
 * carries on. */
bool prover_run (Prover *prover, unsigned max_plies, bool best_only);
