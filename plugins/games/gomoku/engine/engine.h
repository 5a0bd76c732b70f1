/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Owns the memory and the threads that searches need. */

#pragma once

#include <glib.h>

#include "search.h"

typedef struct Engine Engine;

/* The bytes of a file of weights are read at once. The tables are filled by the first search. */
Engine *engine_new (const uint8_t *weights);
void engine_free (Engine *engine);

/* Sets up a search of an undecided position. One that only the clock limits builds on what earlier
 * ones have learned. The others start from an empty table, so that they can be repeated. */
Search *engine_begin (Engine *engine, const Board *board, Budget budget, uint64_t seed);

/* search_choose() for the search that was just begun. Unless its work is limited, it has as many
 * threads as its request allows. */
Choice engine_think (Engine *engine);

/* Whether the side to move can force a win with at most so many moves, or unknown if the budget
 * runs out. This ends the search that was begun. */
ParlorAnswer engine_can_win (Engine *engine, const Board *board, uint32_t n_moves, Budget budget);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Engine, engine_free)
