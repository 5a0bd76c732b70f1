/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* What a few plies of plain search show, by a game's rules alone. The positions are undecided. */

#pragma once

#include "engine.h"

/* The moves with which the side that has just moved would win, if the other let them be. If won is
 * not NULL, the lines that they would complete are added to that array of ParlorLine. */
void
tactics_list_threats (const Rules *rules, const Position *position, MoveList *threats, GArray *won);

/* Finds the move that needs no thought: a win, the only move that does not lose at once, or where
 * all do, a block. */
bool tactics_find_forced_move (const Rules *rules, const Position *position, ParlorMove *move);

/* For a game whose plies are bounds: makes those of near wins and losses exact, and sorts anew. */
void tactics_tighten (const Rules *rules, const Position *position, ValueList *list);

/* For such a game too: finds the fastest win or the slowest loss, if the end is near. */
bool tactics_find_exact_move (const Rules *rules, const Position *position, ParlorMove *move);
