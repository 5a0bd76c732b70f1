/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Puts the book, the chains and the search to work for each level, and for analysis. */

#include "engine.h"

#include <glib.h>

#include "book.h"
#include "finish.h"
#include "kit/analysis.h"
#include "kit/win-table.h"
#include "search.h"

#define HARD_WORK 2000000
/* For making a chain shorter, once the win is safe. */
#define SHORTENING_WORK 200000
#define N_FINISHES (1 << 18)
/* The score that is reported as an estimate of 500. */
#define HALFWAY_SCORE 150
#define HOPELESS_SCORE (-20 * HALFWAY_SCORE)

typedef struct {
  Search *search;
  State state;
  bool use_book;
  BookMoves book;
} Analysis;

void *
engine_new (void)
{
  return g_new0 (Search, 1);
}

void
engine_free (void *engine)
{
  search_free (engine);
}

static ParlorValue
score_to_value (int move, int score, bool is_exact)
{
  if (is_exact && !score_is_proved (score))
    return value_proved (move, 0, 0);
  return value_from_score (move, score, score_to_estimate (score, HALFWAY_SCORE));
}

/* Picks at random among the moves that start a chain as short as the shortest one found. */
static Chain
pick_chain (Search *search, const State *state, Chain chain)
{
  Cells moves = cell_bit (chain.move);
  Cells others = state_forcing_cells (state, OWN);
  Cells blocks = state_winning_cells (state, OTHER);

  if (chain.plies == 1)
    return (Chain) { 1, cells_pick (state_winning_cells (state, OWN), &search->random) };

  for (others &= blocks != 0 ? blocks : others; others != 0; others &= others - 1) {
    if (chain_starts_with (&search->finder, state, cells_first (others), chain.plies))
      moves |= cell_bit (cells_first (others));
  }
  return (Chain) { chain.plies, cells_pick (moves, &search->random) };
}

/* A win by a chain or by the book, if there is one. */
static Chain
find_win (Search *search, const State *state, bool use_book)
{
  Chain chain = chain_find (&search->finder, state, search->chain_plies);
  BookMoves book = { 0 };

  if (chain.plies != 0) {
    budget_slice (&search->finder.budget, SHORTENING_WORK);
    return pick_chain (search, state, chain_shorten (&search->finder, state, chain));
  }

  if (use_book)
    book = book_look_up (state->cube);
  if (book.moves != 0)
    chain = (Chain) { book.plies, cells_pick (book.moves, &search->random) };
  return chain;
}

/* A move to fall back on, which allows no chain if any quiet move can. Its score is no proof. */
static Choice
find_fallback (Search *search, const State *state)
{
  Cells blocks = state_winning_cells (state, OTHER);
  Cells resorts = state_forcing_cells (state, OWN);
  Choice safe;

  if (blocks != 0)
    return (Choice) { 0, cells_pick (blocks, &search->random) };

  safe = search_safe_move (search, state);
  if (safe.move != NO_MOVE)
    return safe;

  /* Only a threat can still save the round. Failing that, get in the way. */
  if (resorts == 0)
    resorts = state_forcing_cells (state, OTHER);
  if (resorts == 0)
    resorts = cube_empty (state->cube);
  return (Choice) { search->finder.budget.is_out ? 0 : HOPELESS_SCORE,
                    cells_pick (resorts, &search->random) };
}

/* The quiet move that leaves the other side only long chains, where all leave it some. */
static int
hide_chains (Search *search, const State *state, int move)
{
  budget_slice (&search->finder.budget, SHORTENING_WORK);
  for (search->chain_plies = FORK_PLIES; search->chain_plies < ANY_PLIES;
       search->chain_plies += 2) {
    Choice safe = search_safe_move (search, state);

    if (safe.move == NO_MOVE)
      break;
    move = safe.move;
  }
  return move;
}

/* Own chains, and those that a move would allow, are always searched to the end. Only looking
 * further ahead is held to the given work. */
static ParlorValue
think (Search *search, const State *state, bool use_book, uint64_t work)
{
  Budget *budget = &search->finder.budget;
  Chain win = find_win (search, state, use_book);
  int room = cells_count (cube_empty (state->cube));
  Choice best;

  if (win.plies != 0)
    return value_proved (win.move, 1, win.plies);

  best = find_fallback (search, state);
  budget_slice (budget, work);
  for (int depth = 1; !budget->is_out; depth++) {
    Choice choice = search_best_move (search, state, best.move, depth);

    budget_report (budget, -1);
    /* An unfinished search proves a win, but no loss: a move that it did not reach may hold. */
    if (!budget->is_out || choice.score > -SCORE_PROVED)
      best = choice;
    if (!budget->is_out && choice.score > -SCORE_PROVED)
      search->last_hope = choice.move;
    if (score_is_proved (best.score) || (depth >= room && !budget->is_out))
      return score_to_value (best.move, best.score, true);
  }
  return score_to_value (best.move, best.score, false);
}

/* Half the time it wins, blocks or builds on a line of its own; otherwise it does not look. */
static int
choose_easy (const State *state, Random *random)
{
  Cells wishes[] = {
    state_winning_cells (state, OWN),
    state_winning_cells (state, OTHER),
    state_gaps (state, state_singles (state, OWN) | state_pairs (state, OWN)),
  };
  bool is_looking = random_below (random, 2) == 0;

  for (size_t i = 0; is_looking && i < G_N_ELEMENTS (wishes); i++) {
    if (wishes[i] != 0)
      return cells_pick (wishes[i], random);
  }
  return cells_pick (cube_empty (state->cube), random);
}

/* The slowest loss is a run of idle threats, which makes the other side's moves for it. A lost
 * round is better played on with the move that is hardest to refute. */
static int
choose_hard (Search *search, const State *state, const ParlorRequest *request)
{
  bool has_limit = request->work_limit != 0 || request->time_limit != 0;
  ParlorValue best =
      think (search, state, request->use_book, has_limit ? BUDGET_UNLIMITED : HARD_WORK);

  if (best.proof != PARLOR_PROVED_LOSS)
    return best.move;
  return search->last_hope != NO_MOVE ? search->last_hope : hide_chains (search, state, best.move);
}

ParlorMove
engine_choose (void *engine, const void *position, const char *level, const ParlorRequest *request)
{
  bool is_hard = g_str_equal (level, "hard");
  State state = state_new (*(const Cube *) position);
  Cells blocks = state_winning_cells (&state, OTHER);
  Search *search = engine;
  int move;

  search_reset (search, request, is_hard ? ANY_PLIES : FORK_PLIES);
  if (g_str_equal (level, "easy"))
    move = choose_easy (&state, &search->random);
  else if (blocks != 0 && state_winning_cells (&state, OWN) == 0)
    move = cells_pick (blocks, &search->random);
  else if (is_hard)
    move = choose_hard (search, &state, request);
  else
    move = think (search, &state, false, 0).move;

  budget_report (&search->finder.budget, 1);
  return (ParlorMove) move;
}

static ParlorValue
value_move (void *data, ParlorMove move, int depth)
{
  Analysis *analysis = data;
  Search *search = analysis->search;
  Cube after = cube_play (analysis->state.cube, move);
  int score;

  if ((analysis->book.moves & cell_bit (move)) != 0)
    return value_proved (move, 1, analysis->book.plies);

  if (depth == 0 && analysis->use_book) {
    BookMoves answers = book_look_up (after);

    if (answers.moves != 0)
      return value_proved (move, -1, 1 + answers.plies);
  }

  score = search_move (search, &analysis->state, move, depth);
  return score_to_value (
      move, score, !search->finder.budget.is_out && depth >= cells_count (cube_empty (after)));
}

size_t
engine_analyze (void *engine,
                const void *position,
                const ParlorRequest *request,
                ParlorValue *values)
{
  Cube cube = *(const Cube *) position;
  Analysis analysis = { engine, state_new (cube), request->use_book };
  Budget *budget = &analysis.search->finder.budget;
  size_t n_values = 0;

  search_reset (analysis.search, request, ANY_PLIES);
  if (request->best_only) {
    values[n_values++] = think (engine, &analysis.state, request->use_book, BUDGET_UNLIMITED);
  } else {
    if (request->use_book)
      analysis.book = book_look_up (cube);
    for (Cells cells = cube_empty (cube); cells != 0; cells &= cells - 1)
      values[n_values++] = (ParlorValue) { .move = (ParlorMove) cells_first (cells) };
    analysis_run (values, n_values, budget, value_move, &analysis);
  }
  budget_report (budget, 1);
  return n_values;
}

ParlorAnswer
engine_can_win (void *engine, const void *position, uint32_t n_moves, const ParlorRequest *request)
{
  State state = state_new (*(const Cube *) position);
  Search *search = engine;

  search->finder.budget = budget_new (request, BUDGET_UNLIMITED);
  if (search->finishes.n_slots == 0)
    bounds_table_reset (&search->finishes, N_FINISHES, sizeof (Cube));

  bool exists = finish_exists (search, &state, 2 * (int) MIN (n_moves, N_CELLS / 2) - 1);
  return win_search_conclude (&search->finder.budget, exists);
}
