/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* A player of any strength for any game, who errs as people do. It knows nothing of its opponent or
 * of earlier rounds: its move depends on the moves so far, its strength and the seed alone. */

#pragma once

#include "engine.h"
#include "scale.h"

/* Milliseconds. Its budgets of work take less, so this ends only a search on a slow machine. */
#define RIVAL_TIME_LIMIT 850

typedef struct Rival Rival;

/* It borrows the game's engine. */
Rival *rival_new (const Rules *rules, Engine *engine);
void rival_free (Rival *rival);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Rival, rival_free)

/* The moves must be legal, and leave the round undecided. The request's time limit can only cut the
 * search short, and its limit of work is ignored, since the strength sets that. */
ParlorMove rival_choose (
    Rival *rival, const ParlorMove *moves, size_t n_moves, unsigned rating, Request *request);

/* The same by skill and work, for measuring a scale. */
ParlorMove rival_choose_at (Rival *rival,
                            const ParlorMove *moves,
                            size_t n_moves,
                            const ParlorRung *rung,
                            Request *request);
