/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Puts the search and the solver to work for each level, and for analysis. */

#include "engine.h"

#include <glib.h>
#include <math.h>

#include "finish.h"
#include "kit/analysis.h"
#include "kit/win-table.h"
#include "search.h"
#include "solver.h"

typedef struct {
  uint64_t work;
  int max_depth;
  int noise; /* each move gets a random bonus below this */
  bool solves;
} Strength;

static const Strength normal = { .work = 10000, .max_depth = 2, .noise = SCORE_ONE };
static const Strength hard = { .work = 1500000, .max_depth = N_CELLS, .noise = 3, .solves = true };
static const Strength full = {
  .work = BUDGET_UNLIMITED,
  .max_depth = N_CELLS,
  .noise = 1,
  .solves = true,
};

/* Before the search, the solver gets this much work or a quarter of all, whichever is less. */
#define SOLVER_WORK 400000

typedef struct {
  Node root;
  Tree *tree;
  RootMove moves[N_CELLS]; /* those still in question, best first */
  int n_moves;
  ParlorProof proof; /* of all those moves, by the solver */
} RootSearch;

void *
engine_new (void)
{
  return tree_new (network_default ());
}

void
engine_free (void *engine)
{
  tree_free (engine);
}

/* A search by the clock cannot be repeated anyway, so it may build on what earlier ones found. Any
 * other starts afresh, so that one seed gives one answer. */
static void
start_work (Tree *tree, const ParlorRequest *request, uint64_t own_work)
{
  tree->budget = budget_new (request, own_work);
  if (request->time_limit == 0 || request->work_limit != 0 || !tree_is_full_size (tree))
    tree_clear (tree, tree->budget.limit);
}

/* An estimate is the share of the points, stretched over the whole range. */
static ParlorValue
score_to_value (ParlorMove move, int score)
{
  return value_from_score (move, score,
                           (int) lround (MAX_ESTIMATE * tanh (score / (2.0 * SCORE_ONE))));
}

/* The winner makes the last move, so a win takes an odd number of plies and a loss an even one. */
static ParlorValue
proof_to_value (ParlorMove move, ParlorProof proof, const Board *board)
{
  int room = board_room (board);
  ParlorValue value = { .move = move, .proof = proof };

  if (proof != PARLOR_PROVED_DRAW)
    value.plies = room % 2 == (proof == PARLOR_PROVED_WIN) ? room : room - 1;
  return value;
}

static int
proof_rank (ParlorProof proof)
{
  return (proof == PARLOR_PROVED_WIN) - (proof == PARLOR_PROVED_LOSS);
}

/* Drops the moves that the solver shows to be worse than another. */
static void
prune_by_solver (RootSearch *search, uint64_t work)
{
  int best_rank = -1;
  int n_kept = 0;

  budget_slice (&search->tree->budget, work);
  for (int i = 0; i < search->n_moves; i++) {
    ParlorProof proof = solver_prove_move (search->tree, &search->root, search->moves[i].move);

    if (proof_rank (proof) < best_rank)
      continue;
    if (proof_rank (proof) > best_rank)
      n_kept = 0;
    if (n_kept == 0 || proof == PARLOR_UNPROVED)
      search->proof = proof;
    best_rank = proof_rank (proof);
    search->moves[n_kept++] = search->moves[i];
  }
  search->n_moves = n_kept;
  budget_slice (&search->tree->budget, BUDGET_UNLIMITED);
}

static ParlorValue
think (Tree *tree, const Board *board, const Strength *strength, Random *random)
{
  RootSearch search = { .tree = tree };
  RankedMove ranked[N_CELLS];
  const RootMove *best = &search.moves[0];
  int room = board_room (board);

  tree_root (tree, board, &search.root);
  search.n_moves = tree_rank_moves (tree, &search.root, NO_MOVE, ranked);
  for (int i = 0; i < search.n_moves; i++)
    search.moves[i] = (RootMove) { ranked[i].move, (int) random_below (random, strength->noise) };

  if (strength->solves && room <= SOLVER_ROOM && !search.root.is_settled)
    prune_by_solver (&search, MIN (SOLVER_WORK, tree->budget.limit / 4));

  /* Among moves that are solved alike, this looks for the fastest win or the slowest loss. */
  if (search.proof != PARLOR_UNPROVED)
    budget_slice (&tree->budget, SOLVER_WORK);
  search_best_move (tree, &search.root, search.moves, search.n_moves,
                    MIN (strength->max_depth, room));
  if (score_is_proved (best->score))
    return score_to_value (best->move, best->score);

  if (strength->solves && search.proof == PARLOR_UNPROVED && !budget_is_spent (&tree->budget))
    prune_by_solver (&search, BUDGET_UNLIMITED);
  if (search.proof != PARLOR_UNPROVED)
    return proof_to_value (best->move, search.proof, board);
  return score_to_value (best->move, best->score);
}

/* Wins a block if it can, or else saves one, and never thinks of where that sends the opponent.
 * Every third move or so it does not even look. */
static Move
choose_easy (const Board *board, Random *random)
{
  Move moves[N_CELLS];
  int n_moves = board_moves (board, moves);
  bool is_looking = random_below (random, 3) != 0;

  if (is_looking && board_find_win (board, &moves[0]))
    return moves[0];

  for (int turn = 0; is_looking && turn < 2; turn++) {
    int n_found = 0;

    for (int i = 0; i < n_moves; i++) {
      unsigned threats = board_threats (board, board->side ^ turn, move_block (moves[i]));

      if (grid_has (threats, move_spot (moves[i])))
        moves[n_found++] = moves[i];
    }
    if (n_found > 0)
      return moves[random_below (random, n_found)];
  }
  return moves[random_below (random, n_moves)];
}

ParlorMove
engine_choose (void *engine, const void *position, const char *level, const ParlorRequest *request)
{
  const Strength *strength = g_str_equal (level, "hard") ? &hard : &normal;
  Tree *tree = engine;
  Random random = { request->seed };
  Move moves[N_CELLS];
  int symmetry = 0;
  Board board;
  Move move;

  if (g_str_equal (level, "easy") || board_moves (position, moves) == 1) {
    request->progress (request, 1, 1);
    return move_to_cell (choose_easy (position, &random));
  }

  /* The network is not quite symmetric, so a transformed board makes for other rounds at no cost.
   * By the clock it would cost what the table knows from earlier moves. */
  if (request->time_limit == 0)
    symmetry = (int) random_below (&random, N_SYMMETRIES);
  board = board_transform (position, symmetry);

  start_work (tree, request, strength->work);
  move = (Move) think (tree, &board, strength, &random).move;
  budget_report (&tree->budget, 1);
  return move_to_cell (move_transform_back (move, symmetry));
}

/* The solver gets as much work as the search just took, and all once that can go no deeper. */
static ParlorValue
value_move (void *data, ParlorMove move, int depth)
{
  RootSearch *search = data;
  Tree *tree = search->tree;
  int room = board_room (&search->root.board);
  uint64_t start = tree->budget.work;
  ParlorProof proof = PARLOR_UNPROVED;
  Node child;
  int score;

  tree_child (tree, &search->root, (Move) move, &child);
  score = -search_node (tree, &child, depth, -SCORE_INFINITE, SCORE_INFINITE);
  if (depth > 0 && tree->budget.is_out)
    return (ParlorValue) { .move = move };

  if (child.is_settled && score == 0) {
    proof = PARLOR_PROVED_DRAW;
  } else if (!score_is_proved (score) && (room <= SOLVER_ROOM + depth / 2 || depth >= room)) {
    budget_slice (&tree->budget, depth >= room ? BUDGET_UNLIMITED : tree->budget.work - start);
    proof = solver_prove_move (tree, &search->root, (Move) move);
    budget_slice (&tree->budget, BUDGET_UNLIMITED);
  }

  if (proof != PARLOR_UNPROVED)
    return proof_to_value (move, proof, &search->root.board);
  return score_to_value (move, score);
}

size_t
engine_analyze (void *engine,
                const void *position,
                const ParlorRequest *request,
                ParlorValue *values)
{
  RootSearch search = { .tree = engine };
  Random random = { request->seed };
  Move moves[N_CELLS];
  size_t n_values = 1;

  start_work (search.tree, request, full.work);
  if (request->best_only) {
    values[0] = think (search.tree, position, &full, &random);
  } else {
    n_values = board_moves (position, moves);
    for (size_t i = 0; i < n_values; i++)
      values[i] = (ParlorValue) { .move = moves[i] };
    tree_root (search.tree, position, &search.root);
    analysis_run (values, n_values, &search.tree->budget, value_move, &search);
  }

  for (size_t i = 0; i < n_values; i++)
    values[i].move = move_to_cell ((Move) values[i].move);
  budget_report (&search.tree->budget, 1);
  return n_values;
}

ParlorAnswer
engine_can_win (void *engine, const void *position, uint32_t n_moves, const ParlorRequest *request)
{
  Tree *tree = engine;
  Node root;

  /* What the table holds is exact, so keeping it changes no answer. */
  tree->budget = budget_new (request, BUDGET_UNLIMITED);
  if (!tree_is_full_size (tree))
    tree_clear (tree, BUDGET_UNLIMITED);
  tree_root (tree, position, &root);

  bool exists = finish_exists (tree, &root, (int) MIN (n_moves, N_CELLS));
  return win_search_conclude (&tree->budget, exists);
}
