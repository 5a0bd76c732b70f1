/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Alpha-beta search over quiet moves, which looks for a chain in every position that it meets. */

#pragma once

#include "chain.h"
#include "kit/bounds-table.h"

#define NO_MOVE N_CELLS

typedef struct {
  int score;
  int move;
} Choice;

typedef struct {
  ChainFinder finder; /* its budget is that of the whole search */
  int chain_plies;    /* longer chains go unseen */
  int last_hope;      /* the best move of the deepest search that found no loss, or NO_MOVE */
  Random random;
  BoundsTable table;    /* keyed by the whole cube */
  BoundsTable finishes; /* of finish.h, whose facts hold for good */
} Search;

/* The search is zeroed, or was used before. It keeps nothing, so that one seed gives one answer. */
void search_reset (Search *search, const ParlorRequest *request, int chain_plies);
void search_free (Search *search);

/* The score of a move at the root, looking depth quiet moves past it. Wins and losses are proved.
 * So is a score of 0, if the depth covers all the other empty cells. Once the budget is out, only
 * a win or a loss means anything. */
int search_move (Search *search, const State *state, int move, int depth);

/* The best move at the root, picked at random among equals, for a side that cannot win at once.
 * The first move is tried first, and may be NO_MOVE. If the budget runs out, the result is the best
 * of the moves that were finished, or has NO_MOVE. */
Choice search_best_move (Search *search, const State *state, int first, int depth);

/* The best-looking move that makes no threat and allows no chain, or one with NO_MOVE. Neither side
 * has a threat on the board. */
Choice search_safe_move (Search *search, const State *state);
