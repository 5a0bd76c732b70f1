/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* A forced answer costs no depth. Threats that belong to no chain mostly waste what a later chain
 * would need, so they are tried only where a proof depends on them, or there is depth to spare. */

#include "search.h"

#include <glib.h>

#define SINGLE_VALUE 10
#define PAIR_VALUE 35
#define MIN_DEPTH_FOR_THREATS 4
#define N_ENTRIES (1 << 16)

typedef struct {
  int ply;
  int depth;
  int alpha;
  int beta;
} Window;

static int search_node (Search *search, const State *state, Window window);

static int
prospects (const State *state, Party party, Lines lines)
{
  return SINGLE_VALUE * lines_count (state_singles (state, party) & lines) +
         PAIR_VALUE * lines_count (state_pairs (state, party) & lines);
}

static int
evaluate (const State *state)
{
  Lines all = { UINT64_MAX, UINT64_MAX };

  return prospects (state, OWN, all) - prospects (state, OTHER, all);
}

/* How much a mark on the cell would build and spoil. */
static int
cell_promise (const State *state, int cell)
{
  Lines lines = cube_lines_through[cell];
  Lines untouched = lines & ~state->tallies[OWN].one & ~state->tallies[OTHER].one;

  return 2 * prospects (state, OWN, lines) + prospects (state, OTHER, lines) +
         SINGLE_VALUE * lines_count (untouched);
}

/* The first of equal moves is the one that stays best, so at the root the order is random. */
static int
order_moves (Search *search, const State *state, Cells cells, int first, int ply, Choice *moves)
{
  int n_moves = 0;

  for (; cells != 0; cells &= cells - 1) {
    Choice choice = { SCORE_INFINITE, cells_first (cells) };
    int place = n_moves++;

    if (choice.move != first && ply == 0)
      choice.score = (int) random_below (&search->random, SCORE_INFINITE);
    else if (choice.move != first)
      choice.score = cell_promise (state, choice.move);

    for (; place > 0 && moves[place - 1].score < choice.score; place--)
      moves[place] = moves[place - 1];
    moves[place] = choice;
  }
  return n_moves;
}

/* Returns best, or whichever of the cells beats it. The window's depth is that after the move. */
static Choice
try_moves (Search *search, const State *state, Cells cells, int first, Window window, Choice best)
{
  Choice moves[N_CELLS];
  int n_moves = order_moves (search, state, cells, first, window.ply, moves);

  for (int i = 0; i < n_moves && best.score < window.beta; i++) {
    State after = state_play (state, moves[i].move);
    Window reply = { window.ply + 1, window.depth, -window.beta, -MAX (window.alpha, best.score) };
    int score = -search_node (search, &after, reply);

    if (search->finder.budget.is_out)
      break;
    if (score > best.score)
      best = (Choice) { score, moves[i].move };
  }
  return best;
}

static Choice
try_all_moves (Search *search, const State *state, int first, Window window)
{
  Choice best = { -SCORE_INFINITE, NO_MOVE };
  Cells blocks = state_winning_cells (state, OTHER);
  Cells empty = cube_empty (state->cube);
  Cells threats = state_forcing_cells (state, OWN);
  Window next = window;

  if (blocks != 0)
    return try_moves (search, state, blocks, first, window, best);

  next.depth = window.depth - 1;
  best = try_moves (search, state, empty & ~threats, first, next, best);

  /* A threat only puts off the real move, so one that is to save the round keeps all the depth. */
  if (best.score <= -SCORE_PROVED)
    return try_moves (search, state, threats, first, window, best);

  next.depth = window.depth - 2;
  if (window.depth >= MIN (MIN_DEPTH_FOR_THREATS, cells_count (empty)))
    return try_moves (search, state, threats, first, next, best);
  return best;
}

static int
search_with_table (Search *search, const State *state, Window window)
{
  uint64_t hash = cube_hash (state->cube);
  BoundsEntry entry = { .move = NO_MOVE };
  Choice best;

  if (bounds_table_find (&search->table, hash, &state->cube, sizeof (Cube), window.ply, &entry)) {
    if (entry.lower >= SCORE_PROVED || (entry.depth >= window.depth && entry.lower >= window.beta))
      return entry.lower;
    if (entry.upper <= -SCORE_PROVED ||
        (entry.depth >= window.depth && entry.upper <= window.alpha))
      return entry.upper;
  }

  best = try_all_moves (search, state, entry.move, window);
  if (search->finder.budget.is_out)
    return 0;

  entry = bounds_entry_new (best.score, window.alpha, window.beta, window.depth, best.move);
  bounds_table_store (&search->table, hash, &state->cube, sizeof (Cube), window.ply, entry);
  return best.score;
}

/* The last move did not win. */
static int
search_node (Search *search, const State *state, Window window)
{
  Cells blocks = state_winning_cells (state, OTHER);
  bool is_leaf = window.depth <= 0 && blocks == 0;
  Chain chain;

  budget_spend (&search->finder.budget);
  if (state_is_dead (state))
    return 0;

  /* A chain could only raise a score that is already high enough. */
  if (is_leaf && evaluate (state) >= window.beta)
    return evaluate (state);

  chain = chain_find (&search->finder, state, search->chain_plies);
  if (chain.plies != 0) {
    /* Next to the root it pays to know how slow a loss is. */
    if (window.ply <= 2)
      chain = chain_shorten (&search->finder, state, chain);
    return SCORE_WIN - window.ply - chain.plies;
  }

  if (cells_are_several (blocks))
    return -(SCORE_WIN - window.ply - 2);
  if (is_leaf || search->finder.budget.is_out)
    return evaluate (state);
  return search_with_table (search, state, window);
}

void
search_reset (Search *search, const ParlorRequest *request, int chain_plies)
{
  memset (&search->finder, 0, sizeof search->finder);
  search->finder.budget = budget_new (request, BUDGET_UNLIMITED);
  search->chain_plies = chain_plies;
  search->last_hope = NO_MOVE;
  search->random = (Random) { request != NULL ? request->seed : 0 };
  bounds_table_reset (&search->table, N_ENTRIES, sizeof (Cube));
}

void
search_free (Search *search)
{
  bounds_table_release (&search->table);
  bounds_table_release (&search->finishes);
  g_free (search);
}

int
search_move (Search *search, const State *state, int move, int depth)
{
  State after = state_play (state, move);

  if ((state_winning_cells (state, OWN) & cell_bit (move)) != 0)
    return SCORE_WIN - 1;
  return -search_node (search, &after, (Window) { 1, depth, -SCORE_INFINITE, SCORE_INFINITE });
}

Choice
search_safe_move (Search *search, const State *state)
{
  Cells quiet = cube_empty (state->cube) & ~state_forcing_cells (state, OWN);
  Choice moves[N_CELLS];
  int n_moves = order_moves (search, state, quiet, NO_MOVE, 0, moves);
  Choice best = { -SCORE_INFINITE, NO_MOVE };

  for (int i = 0; i < n_moves; i++) {
    State after = state_play (state, moves[i].move);
    int score = -evaluate (&after);

    if (score > best.score &&
        chain_find (&search->finder, &after, search->chain_plies).plies == 0 &&
        !search->finder.budget.is_out)
      best = (Choice) { score, moves[i].move };
  }
  return best;
}

Choice
search_best_move (Search *search, const State *state, int first, int depth)
{
  return try_all_moves (search, state, first,
                        (Window) { 0, depth, -SCORE_INFINITE, SCORE_INFINITE });
}
