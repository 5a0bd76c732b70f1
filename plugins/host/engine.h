/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* A game's searches: the plugin's own, or the general ones where it has none. */

#pragma once

#include "request.h"
#include "rules.h"

#define ENGINE_PROVED_ESTIMATE 1000

typedef struct {
  size_t length;
  ParlorValue values[PARLOR_MAX_CELLS];
} ValueList;

/* It serves one search at a time, and allocates nothing of size before the first. */
typedef struct Engine Engine;

Engine *engine_new (const Rules *rules);
void engine_free (Engine *engine);

/* The position must be unfinished, and the level one of the game's opponents. */
ParlorMove
engine_choose (Engine *engine, const Position *position, const char *level, Request *request);

/* The position must be unfinished. The values come best first, and a proved one has the estimate
 * 1000, -1000 or 0. With best_only there is one. */
void engine_analyze (Engine *engine, const Position *position, Request *request, ValueList *list);

/* As the plugin's can_win(), which it must have. */
ParlorAnswer
engine_ask_can_win (Engine *engine, const Position *position, unsigned n_moves, Request *request);

/* Negative if a is the better, 0 if they are worth the same. */
int engine_compare_values (const ParlorValue *a, const ParlorValue *b);
/* Best first, and equal ones by their moves. */
void engine_sort_values (ValueList *list);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Engine, engine_free)
