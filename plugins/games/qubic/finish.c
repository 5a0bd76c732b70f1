/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "finish.h"

#include "kit/win-table.h"

/* A quiet move, its answer and a fork. */
#define QUIET_PLIES (FORK_PLIES + 2)

static bool
answers_lose (Search *search, const State *state, Cells answers, int max_plies)
{
  for (; answers != 0; answers &= answers - 1) {
    State answered = state_play (state, cells_first (answers));

    if (!finish_exists (search, &answered, max_plies))
      return false;
  }
  return true;
}

/* The defender is to move, and can't win at once. */
static bool
every_answer_loses (Search *search, const State *state, int max_plies)
{
  Cells blocks = state_winning_cells (state, OTHER);
  Cells empty = cube_empty (state->cube);
  State passed = state_pass (state);

  if (blocks != 0)
    return answers_lose (search, state, blocks, max_plies);

  /* A piece never harms its owner, so what fails against a pass fails against any move. */
  if (empty == 0 || !finish_exists (search, &passed, max_plies))
    return false;

  Cells forks = state_forking_cells (state, OTHER);
  Cells spoilers = state_forcing_cells (state, OTHER) | state_forcing_cells (state, OWN);
  return answers_lose (search, state, forks, max_plies) &&
         answers_lose (search, state, spoilers & ~forks, max_plies) &&
         answers_lose (search, state, empty & ~spoilers, max_plies);
}

static bool
any_move_wins (Search *search, const State *state, int max_plies)
{
  Cells blocks = state_winning_cells (state, OTHER);
  Cells moves = blocks != 0 ? blocks : cube_empty (state->cube);

  for (; moves != 0 && !search->finder.budget.is_out; moves &= moves - 1) {
    State after = state_play (state, cells_first (moves));

    if (every_answer_loses (search, &after, max_plies - 2))
      return true;
  }
  return false;
}

bool
finish_exists (Search *search, const State *state, int max_plies)
{
  uint64_t hash = cube_hash (state->cube);
  BoundsEntry known;
  ParlorAnswer answer;
  bool exists;

  budget_spend (&search->finder.budget);
  if (chain_find (&search->finder, state, max_plies).plies != 0)
    return true;
  if (max_plies < QUIET_PLIES || cells_are_several (state_winning_cells (state, OTHER)) ||
      state_is_dead (state))
    return false;

  answer = win_table_ask (&search->finishes, hash, &state->cube, sizeof (Cube), max_plies, &known);
  if (answer != PARLOR_UNKNOWN)
    return answer == PARLOR_YES;

  exists = any_move_wins (search, state, max_plies);
  if (!search->finder.budget.is_out)
    win_table_store (&search->finishes, hash, &state->cube, sizeof (Cube), max_plies, known,
                     exists);
  return exists;
}
