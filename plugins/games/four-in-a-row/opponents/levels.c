/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The computer's levels. */

#include "levels.h"

#include "lookahead.h"
#include "root.h"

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
  return (Random) { random_mix (request->seed) ^ board_key (board) };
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
choose_by_plan (Board board, LookaheadPlan plan, Budget budget, Random *random)
{
  Lookahead lookahead = { 0 };
  Cells good_moves = 0;
  int least;

  plan.moves = sensible_moves (board);
  if (cells_are_several (plan.moves))
    lookahead = look_ahead (board, &plan, &budget);
  budget_report (&budget, 1);

  least = lookahead_is_decisive (lookahead.best) ? lookahead.best : lookahead.best - plan.margin;
  for (int column = 0; column < COLUMNS; column++) {
    if (lookahead.values[column] >= least)
      good_moves |= plan.moves & cells_of_column (column);
  }
  return cell_column (cells_pick (good_moves, random));
}

int
choose_easy (Board board, const ParlorRequest *request)
{
  Random random = random_for (board, request);

  if (random_below (&random, EASY_MOVES_PER_SLIP) == 0) {
    request->progress (request, 0, 1);
    return cell_column (cells_pick (board_playable (board), &random));
  }
  return choose_by_plan (board, (LookaheadPlan) { .max_depth = EASY_DEPTH },
                         budget_new (request, BUDGET_UNLIMITED), &random);
}

int
choose_normal (Board board, const ParlorRequest *request)
{
  LookaheadPlan plan = { .max_depth = NORMAL_DEPTH, .margin = NORMAL_MARGIN };
  Random random = random_for (board, request);

  return choose_by_plan (board, plan, budget_new (request, BUDGET_UNLIMITED), &random);
}

int
choose_hard (Board board, const ParlorRequest *request)
{
  LookaheadPlan plan = { .max_depth = N_CELLS };
  Random random = random_for (board, request);

  return choose_by_plan (board, plan, budget_new (request, HARD_NODES), &random);
}

static void
shuffle_moves (Root *root, Random *random)
{
  for (int i = root->n_moves - 1; i > 0; i--) {
    uint32_t other = random_below (random, i + 1);
    RootMove move = root->moves[i];

    root->moves[i] = root->moves[other];
    root->moves[other] = move;
  }
}

/* The first of the best moves in a shuffled list is any of them with equal chance, and the rest
 * need no proof. Only a caller's own limit makes it settle for less than a best move. */
int
choose_perfect (Solver *solver, Board board, const ParlorRequest *request)
{
  Random random = random_for (board, request);
  const RootMove *best;
  Root root;
  int column;

  root_begin (&root, solver, board, sensible_moves (board), request);
  best = root.n_moves == 1 ? root.moves : root_find_best (&root);
  column = best != NULL ? cell_column (best->cell) : root_guess_best (&root).move;

  if (best != NULL) {
    int score = best->bounds.lower;

    shuffle_moves (&root, &random);
    best = root_find_reaching (&root, score);
    column = best != NULL ? cell_column (best->cell) : column;
  }
  budget_report (root.budget, 1);
  return column;
}
