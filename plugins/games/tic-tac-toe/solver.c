/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The exact value of every move, from one question: can this side, the attacker, force a line
 * within so many of its moves? A no for both sides is a draw.
 *
 * Three facts keep the search small. A threat has one answer. A cell need not be tried if another
 * lies on all of its open lines. And by the theorem of Erdős and Selfridge, the defender can spoil
 * every line if, with the attacker to move, the lines' chances of being filled by tosses of a coin
 * add up to less than one half. */

#include "solver.h"

#include "kit/budget.h"
#include "kit/mapping.h"
#include "kit/random.h"
#include "kit/score.h"

#include <glib.h>

#define N_SYMMETRIES 8
#define MAX_TABLE_BITS 19
#define POLL_INTERVAL 4096

/* Chances are counted in units of that of an empty line of the greatest length. */
#define CERTAINTY (1U << MAX_LINE_LENGTH)

/* A set of lines, one bit each. */
typedef uint32_t Lines;

typedef enum {
  ATTACKER,
  DEFENDER,
} Role;

typedef struct {
  Cells empty;
  Lines lacking[2][MAX_LINE_LENGTH + 1]; /* for each role, the open lines that lack so many */
  uint64_t images[N_SYMMETRIES];         /* both roles' pieces, turned and mirrored */
} State;

/* What is known of a position with the attacker to move, in moves of the attacker. */
typedef struct {
  uint64_t image : 2 * MAX_CELLS;
  uint64_t enough : 4; /* 0 if unknown */
  uint64_t too_few : 4;
} Entry;

struct Solver {
  Budget budget;
  const Grid *grid;
  Lines lines_through[MAX_CELLS];
  uint8_t images[MAX_CELLS][N_SYMMETRIES];
  Entry *table; /* NULL where memory is short */
  size_t n_entries;
  Entry spare;
};

/* Positions */

static State
place (const Solver *solver, State state, Role role, ParlorCell cell)
{
  Lines through = solver->lines_through[cell];

  state.empty &= ~cells_of (cell);
  for (unsigned n = 1; n <= MAX_LINE_LENGTH; n++) {
    state.lacking[role][n - 1] |= state.lacking[role][n] & through;
    state.lacking[role][n] &= ~through;
    state.lacking[!role][n] &= ~through;
  }
  for (size_t i = 0; i < N_SYMMETRIES; i++)
    state.images[i] |= UINT64_C (1) << (role * MAX_CELLS + solver->images[cell][i]);
  return state;
}

static State
read_board (const Solver *solver, Board board, ParlorSide attacker)
{
  State state = { board_empty (board) };

  for (Role role = ATTACKER; role <= DEFENDER; role++)
    state.lacking[role][solver->grid->line_length] = (1U << solver->grid->n_lines) - 1;
  for (Cells rest = board.pieces[0] | board.pieces[1]; rest != 0; rest &= rest - 1) {
    ParlorCell cell = cells_first (rest);
    bool is_own = (board_pieces (board, attacker) & cells_of (cell)) != 0;

    state = place (solver, state, is_own ? ATTACKER : DEFENDER, cell);
  }
  return state;
}

static Cells
find_threats (const Solver *solver, const State *state, Role role)
{
  Cells cells = 0;

  for (Lines rest = state->lacking[role][1]; rest != 0; rest &= rest - 1)
    cells |= solver->grid->lines[__builtin_ctz (rest)];
  return cells & state->empty;
}

/* The choice of moves */

/* The lines that can still be filled in time, and how much each cell does for them. */
typedef struct {
  Lines lines;
  unsigned chances[2];
  unsigned weights[2][MAX_CELLS];
} Survey;

static void
survey_lines (const Solver *solver, const State *state, Role role, unsigned moves, Survey *survey)
{
  for (unsigned n = 1; n <= MIN (moves, MAX_LINE_LENGTH); n++) {
    survey->lines |= state->lacking[role][n];
    for (Lines lines = state->lacking[role][n]; lines != 0; lines &= lines - 1) {
      Cells cells = solver->grid->lines[__builtin_ctz (lines)] & state->empty;

      survey->chances[role] += CERTAINTY >> n;
      for (; cells != 0; cells &= cells - 1)
        survey->weights[role][cells_first (cells)] += CERTAINTY >> n;
    }
  }
}

/* Takes the weightiest cell out of the candidates, and with it those that it makes needless. */
static ParlorCell
take_move (const Solver *solver, const Survey *survey, Cells *candidates)
{
  ParlorCell best = cells_first (*candidates);
  unsigned best_weight = 0;

  for (Cells rest = *candidates; rest != 0; rest &= rest - 1) {
    ParlorCell cell = cells_first (rest);
    unsigned weight = 2 * survey->weights[ATTACKER][cell] + survey->weights[DEFENDER][cell];

    if (weight > best_weight) {
      best_weight = weight;
      best = cell;
    }
  }

  for (Cells rest = *candidates; rest != 0; rest &= rest - 1)
    if ((solver->lines_through[cells_first (rest)] & survey->lines &
         ~solver->lines_through[best]) == 0)
      *candidates &= ~cells_of (cells_first (rest));
  return best;
}

/* The search. Once the solver is stopped, its answer is no, and is not kept. */

static bool attack_wins (Solver *solver, const State *state, unsigned moves);

/* The defender is to move. */
static bool
defence_fails (Solver *solver, const State *state, unsigned moves)
{
  Cells threats = find_threats (solver, state, ATTACKER);
  Cells candidates = threats != 0 ? threats : state->empty;
  Survey survey = { 0 };

  if (moves == 0 || state->empty == 0 || state->lacking[DEFENDER][1] != 0)
    return false;
  if ((threats & (threats - 1)) != 0)
    return true;

  if (threats == 0) {
    survey_lines (solver, state, ATTACKER, moves, &survey);
    if (survey.chances[ATTACKER] < CERTAINTY)
      return false;
    survey_lines (solver, state, DEFENDER, moves, &survey);
  }

  while (candidates != 0) {
    State next = place (solver, *state, DEFENDER, take_move (solver, &survey, &candidates));

    if (!attack_wins (solver, &next, moves))
      return false;
  }
  return true;
}

static bool
try_attacks (Solver *solver, const State *state, unsigned moves)
{
  Cells threats = find_threats (solver, state, DEFENDER);
  Cells candidates = threats != 0 ? threats : state->empty;
  Survey survey = { 0 };

  survey_lines (solver, state, ATTACKER, moves, &survey);
  if (survey.chances[ATTACKER] < CERTAINTY / 2)
    return false;
  survey_lines (solver, state, DEFENDER, moves - 1, &survey);

  while (candidates != 0 && !solver->budget.is_out) {
    State next = place (solver, *state, ATTACKER, take_move (solver, &survey, &candidates));

    budget_spend (&solver->budget);
    if (defence_fails (solver, &next, moves - 1))
      return true;
  }
  return false;
}

/* The attacker is to move. */
static bool
attack_wins (Solver *solver, const State *state, unsigned moves)
{
  uint64_t image = state->images[0];
  Entry *slot;
  Entry entry;
  bool wins;

  if (state->lacking[ATTACKER][1] != 0)
    return true;
  if (moves == 1)
    return false;

  for (size_t i = 1; i < N_SYMMETRIES; i++)
    image = MIN (image, state->images[i]);
  slot = solver->table != NULL ? &solver->table[random_mix (image) & (solver->n_entries - 1)]
                               : &solver->spare;
  entry = slot->image == image ? *slot : (Entry) { image };
  if (entry.enough != 0 && moves >= entry.enough)
    return true;
  if (moves <= entry.too_few)
    return false;

  wins = try_attacks (solver, state, moves);
  if (wins)
    entry.enough = moves;
  else if (!solver->budget.is_out)
    entry.too_few = moves;
  *slot = entry;
  return wins;
}

/* Questions */

bool
solver_wins_within (Solver *solver, Board board, ParlorSide side, unsigned plies)
{
  State state = read_board (solver, board, side);

  plies = MIN (plies, cells_count (board_empty (board)));
  if (side == board_to_move (board))
    return attack_wins (solver, &state, (plies + 1) / 2);
  return defence_fails (solver, &state, plies / 2);
}

ParlorProof
solver_prove (Solver *solver, Board board, ParlorCell move)
{
  Board next = board_after (board, move);
  ParlorSide side = board_to_move (board);

  if (board_result (next) != PARLOR_UNDECIDED)
    return board_result (next) == PARLOR_DRAWN ? PARLOR_PROVED_DRAW : PARLOR_PROVED_WIN;
  if (solver_wins_within (solver, next, other_side (side), MAX_CELLS))
    return PARLOR_PROVED_LOSS;
  if (solver_wins_within (solver, next, side, MAX_CELLS))
    return PARLOR_PROVED_WIN;
  return solver_is_stopped (solver) ? PARLOR_UNPROVED : PARLOR_PROVED_DRAW;
}

ParlorValue
solver_value (Solver *solver, Board board, ParlorCell move)
{
  Board next = board_after (board, move);
  ParlorProof proof = solver_prove (solver, board, move);
  bool is_win = proof == PARLOR_PROVED_WIN;
  ParlorSide winner = board_to_move (is_win ? board : next);

  if (proof == PARLOR_UNPROVED || proof == PARLOR_PROVED_DRAW)
    return (ParlorValue) { move, proof };
  if (board_result (next) != PARLOR_UNDECIDED)
    return (ParlorValue) { move, proof, 1 };

  for (int plies = is_win ? 2 : 1;; plies += 2) {
    if (solver_wins_within (solver, next, winner, plies))
      return (ParlorValue) { move, proof, 1 + plies };
    if (solver_is_stopped (solver))
      return (ParlorValue) { move, .estimate = is_win ? MAX_ESTIMATE : -MAX_ESTIMATE };
  }
}

bool
solver_is_stopped (const Solver *solver)
{
  return solver->budget.is_out;
}

static void
learn_size (Solver *solver, Board board)
{
  unsigned last = board.width - 1;

  solver->grid = board_grid (board);
  solver->n_entries = (size_t) 1 << MIN (board_count_cells (board), MAX_TABLE_BITS);
  solver->table = mapping_new (solver->n_entries * sizeof (Entry));

  for (unsigned cell = 0; cell < board_count_cells (board); cell++) {
    for (size_t i = 0; i < solver->grid->n_lines; i++)
      solver->lines_through[cell] |= (solver->grid->lines[i] >> cell & 1) << i;

    for (unsigned i = 0; i < N_SYMMETRIES; i++) {
      unsigned x = (i & 1) != 0 ? last - cell % board.width : cell % board.width;
      unsigned y = (i & 2) != 0 ? last - cell / board.width : cell / board.width;

      solver->images[cell][i] = (i & 4) != 0 ? x * board.width + y : y * board.width + x;
    }
  }
}

void
solver_begin (Solver *solver, Board board, const ParlorRequest *request)
{
  if (solver->grid == NULL)
    learn_size (solver, board);

  solver->budget = budget_new (NULL, BUDGET_UNLIMITED);
  solver->budget.request = request;
  budget_set_poll_interval (&solver->budget, POLL_INTERVAL);
}

void
solver_end (Solver *solver)
{
  budget_report (&solver->budget, 1.0);
}

Solver *
solver_new (void)
{
  return g_new0 (Solver, 1);
}

void
solver_free (Solver *solver)
{
  mapping_free (solver->table, solver->n_entries * sizeof (Entry));
  g_free (solver);
}
