/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* One round of a game between two players: its moves, and what follows from them. */

#pragma once

#include "snapshot.h"
#include "words.h"

typedef struct {
  const Rules *rules;
  Player starter;
  MoveList line; /* the moves, and after them those that were undone */
  size_t ply;    /* how many of them are on the board */
  Snapshot *now; /* after those */
  Player resigner;
} Round;

/* Each of these fills a round that is zeroed or whole, and leaves it as it was on failure. */
void round_begin (Round *round, const Snapshot *snapshot, Player starter);
bool round_begin_with_text (
    Round *round, const Rules *rules, Player starter, const char *moves, GError **error);
void round_assign (Round *round, const Round *other);

void round_clear (Round *round);

State round_get_state (const Round *round);
/* PLAYER_NONE once the round is over. */
Player round_get_player_to_move (const Round *round);
/* Who makes the move with that index, counted from 0. */
Player round_get_mover (const Round *round, size_t index);
bool round_check_unfinished (const Round *round, GError **error);

/* Plugins know the sides only by who started. */
Player round_player_of (const Round *round, ParlorSide side);
ParlorSide round_side_of (const Round *round, Player player);
State round_state_of (const Round *round, ParlorResult result);

/* These fail only with a FAULT. The move must be legal. Seeking goes back or forth along the line.
 */
Snapshot *round_describe_after (const Round *round, ParlorMove move, GError **error);
bool round_seek (Round *round, size_t ply, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Round, round_clear)
