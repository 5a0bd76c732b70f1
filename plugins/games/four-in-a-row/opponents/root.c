/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Turns the solver's yes-or-no answers into best moves, exact values and estimates. */

/* It rates one board for each search. */
#define LANES_BY_CALL 1

#include "root.h"

#include "kit/score.h"
#include "solver/ordering.h"

enum {
  /* Turns grow from this many nodes, so that a dear move never holds up the cheap ones. */
  FIRST_TURN_NODES = 1 << 15,
  TURN_GROWTH = 4,
  /* Some two milliseconds, since they are spent after the time is up. */
  ESTIMATE_NODES = 30000,
  /* With more empty cells than this, a board that has no book may well go unsolved. */
  MOST_CELLS_WITHIN_REACH = 36,
  /* A twentieth of the time or so, which in the default time is three times what hard gets. */
  FORESIGHT_NODES_A_MILLISECOND = 1000,
  MOST_FORESIGHT_NODES = 2000000,
  /* The evaluation that counts as half-way to a win. */
  HALFWAY_EVALUATION = 30,
};

/* By what the book and the rules have proved, then blocks, then as the network likes them. */
static int
compare_moves (const void *a, const void *b)
{
  const RootMove *first = a, *second = b;

  if (first->bounds.lower != second->bounds.lower)
    return second->bounds.lower - first->bounds.lower;
  if (first->priority != second->priority)
    return second->priority > first->priority ? 1 : -1;
  return cell_column (first->cell) - cell_column (second->cell);
}

/* The part of a limit of work that estimates may add to it. */
static uint64_t
share_for_estimates (const Budget *budget)
{
  return budget->limit / 16 + 1;
}

/* Estimates that are made after the time is up must be hasty, so these are made before. */
static void
look_ahead_first (Root *root, Cells cells, const ParlorRequest *request)
{
  LookaheadPlan plan = { cells, N_CELLS, .margin = request->best_only ? 0 : INT16_MAX };
  Budget budget = budget_new (request, BUDGET_UNLIMITED);
  uint64_t nodes = MIN (MOST_FORESIGHT_NODES, share_for_estimates (&budget));

  if (request->time_limit != 0)
    nodes = MIN (nodes, (uint64_t) request->time_limit * FORESIGHT_NODES_A_MILLISECOND);
  else if (request->work_limit == 0)
    return;
  if (nodes <= ESTIMATE_NODES)
    return;

  budget_slice (&budget, nodes);
  root->foresight = look_ahead (root->board, &plan, &budget);
  root->foresight_work = budget.work;
}

void
root_begin (Root *root, Solver *solver, Board board, Cells cells, const ParlorRequest *request)
{
  Merits merits = rate_board (embedded_network (), board);
  Cells blocks = board_blocking_moves (board);

  *root = (Root) { solver, solver_begin (solver, request), board };
  if (!HAS_BOOK && N_CELLS - board_ply (board) > MOST_CELLS_WITHIN_REACH)
    look_ahead_first (root, cells, request);
  for (; cells != 0; cells ^= cells_first (cells)) {
    Cells cell = cells_first (cells);

    root->moves[root->n_moves++] = (RootMove) {
      .cell = cell,
      .bounds = bounds_negate (solver_look_up (solver, board_after (board, cell))),
      .priority = (cell & blocks) != 0 ? INT_MAX : merits[cell_column (cell)],
    };
  }
  qsort (root->moves, root->n_moves, sizeof (RootMove), compare_moves);
}

static void
test_move (const Root *root, RootMove *move, int goal, uint64_t max_nodes)
{
  Board after = board_after (root->board, move->cell);

  if (!bounds_settle (move->bounds, goal))
    move->bounds = bounds_meet (
        move->bounds, bounds_negate (solver_test (root->solver, after, 1 - goal, max_nodes)));
}

/* Of the board itself. */
static Bounds
best_bounds (const Root *root)
{
  Bounds best = bounds_exactly (-MAX_SCORE);

  for (int i = 0; i < root->n_moves; i++) {
    best.lower = MAX (best.lower, root->moves[i].bounds.lower);
    best.upper = MAX (best.upper, root->moves[i].bounds.upper);
  }
  return bounds_meet (best, solver_look_up (root->solver, root->board));
}

const RootMove *
root_find_reaching (Root *root, int goal)
{
  for (RootMove *move = root->moves; move < root->moves + root->n_moves; move++) {
    test_move (root, move, goal, UINT64_MAX);
    if (move->bounds.upper >= goal)
      return move->bounds.lower >= goal ? move : NULL;
  }
  return NULL;
}

const RootMove *
root_find_best (Root *root)
{
  Bounds bounds = best_bounds (root);

  while (!bounds_are_exact (bounds) && !root->budget->is_out) {
    root_find_reaching (root, bounds_next_goal (bounds));
    bounds = best_bounds (root);
  }
  if (!bounds_are_exact (bounds))
    return NULL;

  for (int i = 0; i < root->n_moves; i++)
    root->moves[i].bounds.upper = MIN (root->moves[i].bounds.upper, bounds.upper);
  return root_find_reaching (root, bounds.lower);
}

/* Narrows its bounds until they are exact or a test runs past max_nodes. */
static void
take_turn (const Root *root, RootMove *move, uint64_t max_nodes)
{
  while (!bounds_are_exact (move->bounds)) {
    int goal = 1 - bounds_next_goal (bounds_negate (move->bounds));

    test_move (root, move, goal, max_nodes);
    if (!bounds_settle (move->bounds, goal))
      return;
  }
}

static int
count_solved (const Root *root)
{
  int n_solved = 0;

  for (int i = 0; i < root->n_moves; i++)
    n_solved += bounds_are_exact (root->moves[i].bounds);
  return n_solved;
}

static void
solve_all (Root *root)
{
  int upper = best_bounds (root).upper;

  for (int i = 0; i < root->n_moves; i++)
    root->moves[i].bounds.upper = MIN (root->moves[i].bounds.upper, upper);

  for (uint64_t max_nodes = FIRST_TURN_NODES;
       count_solved (root) < root->n_moves && !root->budget->is_out; max_nodes *= TURN_GROWTH) {
    for (int i = 0; i < root->n_moves; i++) {
      root->budget->fraction = (double) count_solved (root) / root->n_moves;
      take_turn (root, &root->moves[i], max_nodes);
    }
  }
}

static ParlorValue
proved_value (const Root *root, const RootMove *move)
{
  int score = move->bounds.lower;

  return value_proved (cell_column (move->cell), score,
                       score_to_plies (score, board_ply (root->board)));
}

static Lookahead
look_ahead_at_unsolved (Root *root)
{
  Budget budget = budget_new (NULL, MIN (ESTIMATE_NODES, share_for_estimates (root->budget)));
  LookaheadPlan plan = { .max_depth = N_CELLS, .margin = INT16_MAX };
  Lookahead lookahead;

  if (root->foresight.depth > 0) {
    root->budget->work += root->foresight_work;
    return root->foresight;
  }
  for (int i = 0; i < root->n_moves; i++) {
    if (!bounds_are_exact (root->moves[i].bounds))
      plan.moves |= root->moves[i].cell;
  }
  lookahead = plan.moves != 0 ? look_ahead (root->board, &plan, &budget) : (Lookahead) { 0 };
  root->budget->work += budget.work;
  return lookahead;
}

static int
estimate (int evaluation, Bounds bounds)
{
  int value = score_to_estimate (evaluation, HALFWAY_EVALUATION);

  if (bounds.lower > 0)
    return MAX_ESTIMATE;
  if (bounds.upper < 0)
    return -MAX_ESTIMATE;
  if (bounds.lower == 0)
    return MAX (value, 1);
  return bounds.upper == 0 ? MIN (value, -1) : value;
}

static void
value_all (Root *root, ParlorValue *values)
{
  Lookahead lookahead = look_ahead_at_unsolved (root);

  for (int i = 0; i < root->n_moves; i++) {
    const RootMove *move = &root->moves[i];
    int column = cell_column (move->cell);

    if (bounds_are_exact (move->bounds))
      values[i] = proved_value (root, move);
    else
      values[i] = (ParlorValue) { .move = column,
                                  .estimate = estimate (lookahead.values[column], move->bounds) };
  }
}

/* Puts proofs and estimates on one scale. */
static int
worth (const RootMove *move, const ParlorValue *value)
{
  int score = move->bounds.lower;

  if (value->proof == PARLOR_UNPROVED)
    return value->estimate + MAX (score, 0);
  return score + MAX_ESTIMATE * ((score > 0) - (score < 0));
}

ParlorValue
root_guess_best (Root *root)
{
  ParlorValue values[COLUMNS] = { 0 };
  int best = 0;

  value_all (root, values);
  for (int i = 1; i < root->n_moves; i++) {
    if (worth (&root->moves[i], &values[i]) > worth (&root->moves[best], &values[best]))
      best = i;
  }
  return values[best];
}

ParlorAnswer
root_can_win (Solver *solver, Board board, int n_moves, const ParlorRequest *request)
{
  int goal = MAX (score_of_win_after (board_ply (board) + 2 * (n_moves - 1)), 1);
  Budget *budget = solver_begin (solver, request);
  Bounds bounds = solver_test (solver, board, goal, UINT64_MAX);

  budget_report (budget, 1);
  if (!bounds_settle (bounds, goal))
    return PARLOR_UNKNOWN;
  return bounds.lower >= goal ? PARLOR_YES : PARLOR_NO;
}

ParlorValue
analyze_best_move (Solver *solver, Board board, const ParlorRequest *request)
{
  const RootMove *best;
  ParlorValue value;
  Root root;

  root_begin (&root, solver, board, board_playable (board), request);
  best = root_find_best (&root);
  value = best != NULL ? proved_value (&root, best) : root_guess_best (&root);
  budget_report (root.budget, 1);
  return value;
}

size_t
analyze_all_moves (Solver *solver, Board board, const ParlorRequest *request, ParlorValue *values)
{
  Root root;

  root_begin (&root, solver, board, board_playable (board), request);
  solve_all (&root);
  value_all (&root, values);
  budget_report (root.budget, 1);
  return root.n_moves;
}
