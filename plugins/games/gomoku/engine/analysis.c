/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "analysis.h"

#include "ending.h"
#include "engine.h"
#include "kit/analysis.h"
#include "prover.h"

#define REPORT_INTERVAL 100000
/* The score at which an estimate is 500: three points out of four. */
#define HALFWAY 220
/* A move is searched a ply less for each such step that it is behind the best. */
#define SCORE_PER_PLY 100
#define MAX_PLIES_SAVED 5
/* A proof may search this much deeper than the claim did. */
#define PROOF_EXTRA_DEPTH (6 * PLY)
/* A proof's work doubles with each depth, so that one hard proof does not starve the other moves.
 */
#define FIRST_PROOF_WORK 400
/* A hint is the fastest win, if the solver finds that with so little work. */
#define NEAR_WIN_MOVES 6
#define NEAR_WIN_WORK 30000
/* With so few empty points, every line can be played to the end. */
#define MAX_ENDING_POINTS 16
#define NO_MOVE N_CELLS

typedef struct {
  Search *search;
  Prover prover;
  Choice answers[N_CELLS]; /* the other side's, to each move */
  int best_score;          /* at the last depth that is complete */
  int next_best_score;     /* at the depth under way */
  int depth;
  bool stops_at_win;
} Analysis;

static ParlorValue
value_estimated (ParlorMove move, int score)
{
  return (ParlorValue) { move, .estimate = score_to_estimate (score, HALFWAY) };
}

/* These three look at the position after the move. */

static ParlorValue
solve_ending (Search *search, ParlorMove move)
{
  int score = -ending_solve (search, -SCORE_INFINITE, SCORE_INFINITE);

  if (search->budget.is_out)
    return (ParlorValue) { move };
  return value_proved (move, score, SCORE_WIN - abs (score));
}

static ParlorValue
prove_claim (Analysis *analysis, ParlorMove move, int score, int depth)
{
  Prover *prover = &analysis->prover;
  int plies;

  prover->max_depth = MIN (depth + PROOF_EXTRA_DEPTH, MAX_DEPTH);
  plies = score > 0 ? prover_prove_loss (prover) : prover_prove_win (prover);
  return plies != 0 ? value_proved (move, score, plies + 1) : value_estimated (move, score);
}

static ParlorValue
value_answers (Analysis *analysis, ParlorMove move, int depth)
{
  Search *search = analysis->search;
  const State *state = &search->state;
  Choice *answer = &analysis->answers[move];
  int plies_saved =
      CLAMP ((analysis->best_score + answer->score) / SCORE_PER_PLY, 0, MAX_PLIES_SAVED);
  ParlorValue value = { move };

  if (!points_any (state_legal_moves (state)) || !ending_is_open (&state->lines))
    return value_proved (move, 0, 0);
  if (points_any (state->now->fives[state->now->mover]))
    return value_proved (move, -1, 2);

  if (depth == 0)
    answer->score = search->kernel->search (search, -SCORE_INFINITE, SCORE_INFINITE, 0);
  else if (answer->depth < (depth - plies_saved) * PLY || answer->depth == 0 ||
           score_is_proved (answer->score))
    search_deepen (search, answer);

  budget_slice (&search->budget, (uint64_t) FIRST_PROOF_WORK << MIN (depth, 40));
  if (score_is_proved (answer->score))
    value = prove_claim (analysis, move, -answer->score, answer->depth);
  if (value.proof == PARLOR_UNPROVED &&
      points_count (state->now->empty) <= MAX_ENDING_POINTS + depth / 4)
    value = solve_ending (search, move);
  budget_slice (&search->budget, BUDGET_UNLIMITED);

  return value.proof != PARLOR_UNPROVED ? value : value_estimated (move, -answer->score);
}

static ParlorValue
value_move (void *data, ParlorMove move, int depth)
{
  Analysis *analysis = data;
  State *state = &analysis->search->state;
  Budget *budget = &analysis->search->budget;
  ParlorValue value;

  if (depth > analysis->depth) {
    analysis->depth = depth;
    analysis->best_score = MIN (analysis->next_best_score, MAX_EVALUATION / 4);
    analysis->next_best_score = -SCORE_INFINITE;
  }

  if (points_has (state->now->fives[state->now->mover], point_from_cell (move))) {
    value = value_proved (move, 1, 1);
  } else {
    analysis->search->kernel->put (analysis->search, point_from_cell (move));
    value = value_answers (analysis, move, depth);
    state_undo (state);
    analysis->next_best_score = MAX (analysis->next_best_score, -analysis->answers[move].score);
  }

  /* analysis_run() ends only when the budget does. */
  if (value.proof == PARLOR_PROVED_WIN && analysis->stops_at_win) {
    budget->limit = budget->work;
    budget_slice (budget, 0);
  }
  return value;
}

/* The likeliest moves come first, so that they get their turn if time is short, and win a tie. */
static size_t
value_all (Analysis *analysis, ParlorValue *values)
{
  Points legal = state_legal_moves (&analysis->search->state);
  uint8_t moves[N_CELLS];
  int n_moves = search_sort_moves (analysis->search, &legal, moves);

  for (int i = 0; i < n_moves; i++)
    values[i] = (ParlorValue) { point_to_cell (moves[i]) };
  analysis_run (values, n_moves, &analysis->search->budget, value_move, analysis);
  return n_moves;
}

/* The search's own move stands above the other unproved ones. */
static int
rank (ParlorValue value, ParlorMove chosen)
{
  if (value.proof == PARLOR_PROVED_WIN)
    return SCORE_WIN - value.plies;
  if (value.proof == PARLOR_PROVED_LOSS)
    return value.plies - SCORE_WIN;
  return value.move == chosen ? MAX_ESTIMATE + 1 : value.estimate;
}

/* The search takes the first win that it meets, which may go a long way round. */
static bool
find_near_win (Search *search, ParlorValue *value)
{
  int plies;

  budget_slice (&search->budget, MIN (NEAR_WIN_WORK, search->budget.limit / 4));
  plies = prover_find_fastest_win (search, NEAR_WIN_MOVES);
  budget_slice (&search->budget, BUDGET_UNLIMITED);
  *value = value_proved (point_to_cell (search->best_move), 1, plies);
  return plies != 0;
}

static ParlorValue
value_best (Analysis *analysis, Engine *engine, const Board *board)
{
  Search *search = analysis->search;
  Choice choice = engine_think (engine);
  ParlorMove chosen = point_to_cell (choice.move);
  ParlorValue best = value_estimated (chosen, choice.score), values[N_CELLS];
  size_t n_values;

  if (points_has (search->state.now->fives[board_mover (board)], choice.move))
    return value_proved (chosen, 1, 1);
  if (choice.score >= SCORE_PROVED) {
    search->kernel->put (search, choice.move);
    best = prove_claim (analysis, chosen, choice.score, choice.depth);
    state_undo (&search->state);
  }
  if (best.proof != PARLOR_UNPROVED || budget_is_spent (&search->budget))
    return best;

  /* The move is forced, or all seems lost, or the claim was false. */
  analysis->stops_at_win = true;
  n_values = value_all (analysis, values);
  best = values[0];
  /* A proved draw is worth just that, even if the search liked it. */
  for (size_t i = 0; i < n_values; i++) {
    if (values[i].move == chosen && values[i].proof == PARLOR_PROVED_DRAW)
      chosen = NO_MOVE;
  }
  for (size_t i = 1; i < n_values; i++)
    best = rank (values[i], chosen) > rank (best, chosen) ? values[i] : best;
  return best;
}

size_t
analysis_analyze (void *engine,
                  const void *position,
                  const ParlorRequest *request,
                  ParlorValue *values)
{
  Search *search =
      engine_begin (engine, position, budget_new (request, BUDGET_UNLIMITED), request->seed);
  Analysis analysis = { search, prover_new (search), .next_best_score = -SCORE_INFINITE };
  size_t n_values = 1;

  search->budget.report_interval = REPORT_INTERVAL;
  search->n_confirmations = 0; /* the proof sees to that */
  if (!request->best_only)
    n_values = value_all (&analysis, values);
  else if (!find_near_win (search, &values[0]))
    values[0] = value_best (&analysis, engine, position);

  prover_release (&analysis.prover);
  budget_report (&search->budget, 1);
  return n_values;
}
