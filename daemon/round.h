/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* One round of a game between two players: its moves, and what follows from them. */

#pragma once

#include "rules.h"
#include "words.h"

/* A plain value, to be copied freely. */
typedef struct {
  const Rules *rules;
  Player starter;
  MoveList line;     /* the moves, and after them those that were undone */
  size_t ply;        /* how many of them are on the board */
  Position position; /* after those */
  Player resigner;
} Round;

void round_init (Round *round, const Rules *rules, Player starter);
bool round_init_from_text (
    Round *round, const Rules *rules, Player starter, const char *moves, GError **error);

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

/* The move must be legal. It takes the place of any that were undone. */
void round_play (Round *round, ParlorMove move);
/* Goes back or forth along the line. */
void round_seek (Round *round, size_t ply);
