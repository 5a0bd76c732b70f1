/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Judges moves that can't be proved, by playing rounds out at random. */

#pragma once

#include "kit/budget.h"
#include "kit/random.h"

#include <glib.h>

typedef struct Mcts Mcts;

/* values holds every legal move of the position. No time is spent on those that are proved won or
 * lost, now or later. */
Mcts *mcts_new (const ParlorPlugin *plugin,
                Budget *budget,
                Random *random,
                const void *position,
                const ParlorValue *values,
                size_t n_values);
void mcts_free (Mcts *mcts);

/* Plays up to max_playouts more rounds, or until the budget is out. With is_fair it spreads them
 * evenly over the moves, since only estimates of equal depth can be compared. */
void mcts_run (Mcts *mcts, uint64_t max_playouts, bool is_fair);

/* How often values[index] was tried, and what it seems worth, from -999 to 999. */
uint32_t mcts_get_visits (const Mcts *mcts, size_t index);
int32_t mcts_get_estimate (const Mcts *mcts, size_t index);
