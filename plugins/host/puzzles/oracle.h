/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Answers one question exactly: can this side force a win with so many moves of its own? It asks
 * the plugin's can_win(), or where there is none, searches by the rules alone. */

#pragma once

#include "engine.h"

/* As a number of moves: however many it takes. */
#define ORACLE_EVER PARLOR_MAX_CELLS

typedef struct Oracle Oracle;

/* Only the request's cancellation counts, and none of its limits. Without an engine it keeps to the
 * rules, and has no advice. */
Oracle *oracle_new (const Rules *rules, Engine *engine, const Request *request);
void oracle_free (Oracle *oracle);

const Rules *oracle_get_rules (const Oracle *oracle);

/* From now on, gives up after so much of this thread's processor time; 0 for never. This is for
 * deciding whether to keep a puzzle, and never for judging a move. */
void oracle_set_patience (Oracle *oracle, GTimeSpan patience);
/* Replaces the work that oracle_advise() allows the engine. No verdict depends on it. */
void oracle_set_advice_work (Oracle *oracle, uint64_t work);
/* Once it has been cancelled or has given up, its answers mean nothing. */
bool oracle_is_out (const Oracle *oracle);

/* The positions are undecided, and the moves legal. */

/* The fewest moves with which the side to move wins, or 0 if that takes more than most. */
unsigned oracle_count_moves_to_win (Oracle *oracle, const Position *position, unsigned most);
/* Whether the move wins, with at most n_moves, itself among them. */
bool oracle_move_wins (Oracle *oracle, const Position *position, ParlorMove move, unsigned n_moves);
/* Whether the other side can't win after it, with at most n_moves. */
bool
oracle_move_holds (Oracle *oracle, const Position *position, ParlorMove move, unsigned n_moves);

/* The engine's choice after a fixed amount of work. It need not be right, or even legal. */
ParlorValue oracle_advise (Oracle *oracle, const Position *position);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Oracle, oracle_free)
