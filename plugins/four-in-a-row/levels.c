/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The computer's levels. */

#include "levels.h"

#include "lookahead.h"
#include "shared/random.h"

enum {
  EASY_DEPTH = 2,
  EASY_MOVES_PER_SLIP = 3,
  NORMAL_DEPTH = 5,
  /* Less than the least that a threat is worth. */
  NORMAL_MARGIN = 3,
};

/* The board is mixed in, so that a caller who keeps one seed for a round gets fresh draws. */
static Random
random_for (Board board, const ParlorRequest *request)
{
  return (Random){ random_mix (request->seed) ^ board_key (board) };
}

static int
pick_column (Cells moves, Random *random)
{
  for (uint32_t skip = random_below (random, cells_count (moves)); skip > 0; skip--)
    moves ^= cells_first (moves);
  return cell_column (moves);
}

/* Even a side that is lost blocks, since anything else looks like an oversight. */
static Cells
sensible_moves (Board board)
{
  Cells wins = board_winning_moves (board);
  Cells blocks = board_blocking_moves (board);

  if (wins != 0)
    return wins;
  return blocks != 0 ? blocks : board_playable (board);
}

static int
choose_by_plan (Board board, LookaheadPlan plan, const ParlorRequest *request, Random *random)
{
  Lookahead outlook = { 0 };
  Cells good_moves = 0;
  int least;

  plan.moves = sensible_moves (board);
  if (request->work_limit != 0 || request->time_limit != 0)
    plan.max_nodes = request->work_limit;
  if (cells_are_several (plan.moves))
    outlook = look_ahead (board, &plan, request);
  request->progress (request, outlook.nodes, 1);

  least = lookahead_is_decisive (outlook.best) ? outlook.best : outlook.best - plan.margin;
  for (int column = 0; column < COLUMNS; column++) {
    if (outlook.values[column] >= least)
      good_moves |= plan.moves & cells_of_column (column);
  }
  return pick_column (good_moves, random);
}

int
choose_easy (Board board, const ParlorRequest *request)
{
  Random random = random_for (board, request);

  if (random_below (&random, EASY_MOVES_PER_SLIP) == 0) {
    request->progress (request, 0, 1);
    return pick_column (board_playable (board), &random);
  }
  return choose_by_plan (board, (LookaheadPlan){ .max_depth = EASY_DEPTH }, request, &random);
}

int
choose_normal (Board board, const ParlorRequest *request)
{
  LookaheadPlan plan = { .max_depth = NORMAL_DEPTH, .margin = NORMAL_MARGIN };
  Random random = random_for (board, request);

  return choose_by_plan (board, plan, request, &random);
}

int
choose_hard (Board board, const ParlorRequest *request)
{
  LookaheadPlan plan = { .max_depth = N_CELLS, .max_nodes = HARD_NODES };
  Random random = random_for (board, request);

  return choose_by_plan (board, plan, request, &random);
}
