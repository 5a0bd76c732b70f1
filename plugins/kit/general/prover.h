/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Proves what moves are worth, from the rules alone. */

#pragma once

#include "kit/budget.h"
#include "lines.h"

typedef struct Prover Prover;

/* values holds every legal move of the position, unproved. The prover fills in what it proves. */
Prover *prover_new (const ParlorPlugin *plugin,
                    Budget *budget,
                    const void *position,
                    ParlorValue *values,
                    size_t n_values);
void prover_free (Prover *prover);

/* From now on the lines say which moves to try first. They show the position, and do again after
 * each call. */
void prover_use_lines (Prover *prover, Lines *lines);

/* Looks ever further past values[index], until it is proved, max_plies are searched or the budget
 * is out. A later call carries on. */
void prover_examine (Prover *prover, size_t index, unsigned max_plies);

/* The same for all the moves, one ply at a time, in an order of their indexes. */
void prover_run (Prover *prover, const uint16_t *order, unsigned max_plies, bool best_only);

/* Whether every move is proved, or with best_only every best move. */
bool prover_is_done (const Prover *prover, bool best_only);

/* Whether it is known that the other side can't force a win within so many plies of this move. */
bool prover_is_safe (const Prover *prover, size_t index, unsigned plies);
