/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Plays on from a move, as both sides best would. */

#pragma once

#include "engine.h"

typedef struct {
  const Rules *rules;
  Engine *engine;
  Request *request; /* its limit of work holds for each move */
  gint64 deadline;  /* by which a variation should be done; 0 for none */
} Players;

/* Fills in the valued move and what follows it, and returns how that ends. It reaches the end of
 * the round only with the result that was proved. */
ParlorResult variation_play (const Players *players,
                             const Position *position,
                             const ParlorValue *value,
                             MoveList *line);
