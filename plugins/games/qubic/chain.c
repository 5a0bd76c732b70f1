/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Tries every order of threats, depth first. A forced answer may itself be a threat, and then the
 * chain goes on only if the block of that threat is one too. */

#include "chain.h"

#define PLIES_MASK UINT64_C (0xff)

static const Chain no_chain;

static Chain extend (ChainFinder *finder, const State *state, int max_plies, int step);

/* Plays a move that makes just one threat, and its answer. */
static Chain
try_threat (ChainFinder *finder, const State *state, int move, int max_plies, int step)
{
  Lines line = state_pairs (state, OWN) & cube_lines_through[move];
  State threatened = state_play (state, move);
  State answered = state_play (&threatened, cells_first (state_gaps (&threatened, line)));
  Chain rest = extend (finder, &answered, max_plies - 2, step + 1);

  if (rest.plies == 0)
    return no_chain;
  finder->killers[step] = (uint8_t) move;
  return (Chain) { rest.plies + 2, move };
}

static Chain
try_threats (ChainFinder *finder, const State *state, Cells moves, int max_plies, int step)
{
  /* A threat that also makes new pairs leads somewhere. Others matter only for the cells that they
   * fill, so they come last. */
  Cells builders = state_gaps (state, state_singles (state, OWN));
  Cells stages[] = { cell_bit (finder->killers[step]), builders, moves };

  for (int stage = 0; stage < 3; stage++) {
    for (Cells cells = moves & stages[stage]; cells != 0; cells &= cells - 1) {
      Chain chain = try_threat (finder, state, cells_first (cells), max_plies, step);

      if (chain.plies != 0 || finder->budget.is_out)
        return chain;
    }
    moves &= ~stages[stage];
  }
  return no_chain;
}

/* The side to move has no threat on the board. */
static Chain
extend (ChainFinder *finder, const State *state, int max_plies, int step)
{
  Cells blocks = state_winning_cells (state, OTHER);
  Cells allowed = blocks != 0 ? blocks : cube_empty (state->cube);
  Cells moves;
  uint64_t hash;
  uint64_t *dead_end;
  Chain chain;

  budget_spend (&finder->budget);
  if (cells_are_several (blocks))
    return no_chain;

  moves = state_forking_cells (state, OWN) & allowed;
  if (moves != 0)
    return (Chain) { FORK_PLIES, cells_first (moves) };

  moves = state_forcing_cells (state, OWN) & allowed;
  if (moves == 0 || max_plies < FORK_PLIES + 2)
    return no_chain;

  hash = cube_hash (state->cube);
  dead_end = &finder->dead_ends[hash % N_DEAD_ENDS];
  if ((*dead_end ^ hash) <= PLIES_MASK && (int) (*dead_end & PLIES_MASK) >= max_plies)
    return no_chain;

  chain = try_threats (finder, state, moves, max_plies, step);
  if (chain.plies == 0 && !finder->budget.is_out)
    *dead_end = (hash & ~PLIES_MASK) | max_plies;
  return chain;
}

Chain
chain_find (ChainFinder *finder, const State *state, int max_plies)
{
  Cells wins = state_winning_cells (state, OWN);
  int room = cells_count (cube_empty (state->cube));

  if (wins != 0 && max_plies >= 1)
    return (Chain) { 1, cells_first (wins) };
  if (max_plies < FORK_PLIES)
    return no_chain;
  /* So that a position has the same limit however it is reached, and its dead end counts. */
  return extend (finder, state, max_plies < room ? max_plies : room, 0);
}

Chain
chain_shorten (ChainFinder *finder, const State *state, Chain chain)
{
  for (int plies = FORK_PLIES; plies < chain.plies && !finder->budget.is_out; plies += 2) {
    Chain shorter = chain_find (finder, state, plies);

    if (shorter.plies != 0)
      return shorter;
  }
  return chain;
}

bool
chain_starts_with (ChainFinder *finder, const State *state, int move, int max_plies)
{
  if ((state_forking_cells (state, OWN) & cell_bit (move)) != 0)
    return true;
  return max_plies > FORK_PLIES && try_threat (finder, state, move, max_plies, 0).plies != 0;
}
