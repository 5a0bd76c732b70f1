/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Turns the solver's yes-or-no answers into best moves, exact values and estimates. */

#include "study.h"

#include "kit/score.h"
#include "lookahead.h"
#include "solver/embedded.h"
#include "solver/ordering.h"

enum {
  /* Turns grow from this many nodes, so that a dear move never holds up the cheap ones. */
  FIRST_TURN_NODES = 1 << 15,
  TURN_GROWTH = 4,
  /* Some two milliseconds, since they are spent after the time is up. */
  GUESSING_NODES = 30000,
  /* The judgement that counts as half-way to a win. */
  HALF_WON_JUDGEMENT = 30,
};

/* By what the book and the rules have proved, then blocks, then as the network likes them. */
static int
compare_options (const void *a, const void *b)
{
  const Option *first = a, *second = b;

  if (first->bounds.lower != second->bounds.lower)
    return second->bounds.lower - first->bounds.lower;
  if (first->promise != second->promise)
    return second->promise > first->promise ? 1 : -1;
  return cell_column (first->move) - cell_column (second->move);
}

void
study_begin (Study *study, Solver *solver, Board board, Cells moves, const ParlorRequest *request)
{
  Merits merits = rate_board (embedded_network (), board);
  Cells blocks = board_blocking_moves (board);

  *study = (Study){ solver, solver_begin (solver, request), board };
  for (; moves != 0; moves ^= cells_first (moves)) {
    Cells move = cells_first (moves);

    study->options[study->n_options++] = (Option){
      .move = move,
      .bounds = bounds_negate (solver_look_up (solver, board_after (board, move))),
      .promise = (move & blocks) != 0 ? INT_MAX : merits[cell_column (move)],
    };
  }
  qsort (study->options, study->n_options, sizeof (Option), compare_options);
}

static void
test_option (const Study *study, Option *option, int goal, uint64_t max_nodes)
{
  Board after = board_after (study->board, option->move);

  if (!bounds_settle (option->bounds, goal))
    option->bounds = bounds_meet (
        option->bounds, bounds_negate (solver_test (study->solver, after, 1 - goal, max_nodes)));
}

/* Of the board itself. */
static Bounds
best_bounds (const Study *study)
{
  Bounds best = bounds_exactly (-MAX_SCORE);

  for (int i = 0; i < study->n_options; i++) {
    best.lower = MAX (best.lower, study->options[i].bounds.lower);
    best.upper = MAX (best.upper, study->options[i].bounds.upper);
  }
  return bounds_meet (best, solver_look_up (study->solver, study->board));
}

const Option *
study_find_reaching (Study *study, int goal)
{
  for (Option *option = study->options; option < study->options + study->n_options; option++) {
    test_option (study, option, goal, UINT64_MAX);
    if (option->bounds.upper >= goal)
      return option->bounds.lower >= goal ? option : NULL;
  }
  return NULL;
}

const Option *
study_find_best (Study *study)
{
  Bounds bounds = best_bounds (study);

  while (!bounds_are_exact (bounds) && !study->budget->is_out) {
    study_find_reaching (study, bounds_next_goal (bounds));
    bounds = best_bounds (study);
  }
  if (!bounds_are_exact (bounds))
    return NULL;

  for (int i = 0; i < study->n_options; i++)
    study->options[i].bounds.upper = MIN (study->options[i].bounds.upper, bounds.upper);
  return study_find_reaching (study, bounds.lower);
}

/* Narrows its bounds until they are exact or a test runs past max_nodes. */
static void
take_turn (const Study *study, Option *option, uint64_t max_nodes)
{
  while (!bounds_are_exact (option->bounds)) {
    int goal = 1 - bounds_next_goal (bounds_negate (option->bounds));

    test_option (study, option, goal, max_nodes);
    if (!bounds_settle (option->bounds, goal))
      return;
  }
}

static int
count_solved (const Study *study)
{
  int n_solved = 0;

  for (int i = 0; i < study->n_options; i++)
    n_solved += bounds_are_exact (study->options[i].bounds);
  return n_solved;
}

static void
solve_all (Study *study)
{
  int upper = best_bounds (study).upper;

  for (int i = 0; i < study->n_options; i++)
    study->options[i].bounds.upper = MIN (study->options[i].bounds.upper, upper);

  for (uint64_t max_nodes = FIRST_TURN_NODES;
       count_solved (study) < study->n_options && !study->budget->is_out;
       max_nodes *= TURN_GROWTH) {
    for (int i = 0; i < study->n_options; i++) {
      study->budget->fraction = (double) count_solved (study) / study->n_options;
      take_turn (study, &study->options[i], max_nodes);
    }
  }
}

static ParlorValue
proved_value (const Study *study, const Option *option)
{
  int score = option->bounds.lower;

  return value_proved (cell_column (option->move), score,
                       score_to_plies (score, board_ply (study->board)));
}

static Lookahead
guess (Study *study)
{
  Budget budget = budget_new (NULL, MIN (GUESSING_NODES, study->budget->limit / 16 + 1));
  LookaheadPlan plan = { .max_depth = N_CELLS, .margin = INT16_MAX };
  Lookahead outlook;

  for (int i = 0; i < study->n_options; i++) {
    if (!bounds_are_exact (study->options[i].bounds))
      plan.moves |= study->options[i].move;
  }
  outlook = plan.moves != 0 ? look_ahead (study->board, &plan, &budget) : (Lookahead){ 0 };
  study->budget->work += budget.work;
  return outlook;
}

static int
estimate (int judgement, Bounds bounds)
{
  int value = score_to_estimate (judgement, HALF_WON_JUDGEMENT);

  if (bounds.lower > 0)
    return MAX_ESTIMATE;
  if (bounds.upper < 0)
    return -MAX_ESTIMATE;
  if (bounds.lower == 0)
    return MAX (value, 1);
  return bounds.upper == 0 ? MIN (value, -1) : value;
}

static void
value_all (Study *study, ParlorValue *values)
{
  Lookahead outlook = guess (study);

  for (int i = 0; i < study->n_options; i++) {
    const Option *option = &study->options[i];
    int column = cell_column (option->move);

    if (bounds_are_exact (option->bounds))
      values[i] = proved_value (study, option);
    else
      values[i] = (ParlorValue){ .move = column,
                                 .estimate = estimate (outlook.values[column], option->bounds) };
  }
}

/* Puts proofs and estimates on one scale. */
static int
worth (const Option *option, const ParlorValue *value)
{
  int score = option->bounds.lower;

  if (value->proof == PARLOR_UNPROVED)
    return value->estimate + MAX (score, 0);
  return score + MAX_ESTIMATE * ((score > 0) - (score < 0));
}

ParlorValue
study_guess_best (Study *study)
{
  ParlorValue values[COLUMNS] = { 0 };
  int best = 0;

  value_all (study, values);
  for (int i = 1; i < study->n_options; i++) {
    if (worth (&study->options[i], &values[i]) > worth (&study->options[best], &values[best]))
      best = i;
  }
  return values[best];
}

ParlorValue
analyze_best_move (Solver *solver, Board board, const ParlorRequest *request)
{
  const Option *best;
  ParlorValue value;
  Study study;

  study_begin (&study, solver, board, board_playable (board), request);
  best = study_find_best (&study);
  value = best != NULL ? proved_value (&study, best) : study_guess_best (&study);
  budget_report (study.budget, 1);
  return value;
}

size_t
analyze_all_moves (Solver *solver, Board board, const ParlorRequest *request, ParlorValue *values)
{
  Study study;

  study_begin (&study, solver, board, board_playable (board), request);
  solve_all (&study);
  value_all (&study, values);
  budget_report (study.budget, 1);
  return study.n_options;
}
