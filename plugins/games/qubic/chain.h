/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The search for a chain: a win in which every move is a threat, so that every answer is forced. */

#pragma once

#include "kit/budget.h"
#include "state.h"

#define FORK_PLIES 3
#define ANY_PLIES N_CELLS
#define N_DEAD_ENDS (1 << 18)

typedef struct {
  int plies; /* to the end of the round; 0 where there is no chain */
  int move;  /* the first */
} Chain;

typedef struct {
  Budget budget; /* a unit of work is one position */
  /* Positions without a chain: a hash, whose low byte holds the plies that were searched. */
  uint64_t dead_ends[N_DEAD_ENDS];
  /* The last move that won at each step of a chain. Similar positions are won in similar ways. */
  uint8_t killers[N_CELLS];
} ChainFinder;

/* Finds a chain of at most max_plies for the side to move whenever there is one, as long as the
 * budget holds. The state is undecided. */
Chain chain_find (ChainFinder *finder, const State *state, int max_plies);

/* Returns the shortest chain that the budget allows it to find, given any. */
Chain chain_shorten (ChainFinder *finder, const State *state, Chain chain);

/* Whether a chain of at most max_plies starts with the move. The move makes a threat and blocks
 * any that stands, and the side to move cannot win at once. */
bool chain_starts_with (ChainFinder *finder, const State *state, int move, int max_plies);
