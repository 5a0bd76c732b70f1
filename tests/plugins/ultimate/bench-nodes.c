/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Searches and solves fixed positions. A change that is only meant to be faster must leave the
 * counts of nodes as they are. */

#include <glib.h>
#include <time.h>

#include "positions.h"
#include "search.h"
#include "solver.h"

#define N_POSITIONS 40
#define DEPTH 14

static void
run_search (Tree *tree, const Node *root)
{
  RankedMove ranked[N_CELLS];
  RootMove moves[N_CELLS] = { 0 };
  int n_moves = tree_rank_moves (tree, root, NO_MOVE, ranked);

  for (int i = 0; i < n_moves; i++)
    moves[i].move = ranked[i].move;
  search_best_move (tree, root, moves, n_moves, DEPTH);
}

static void
run_solver (Tree *tree, const Node *root)
{
  Move moves[N_CELLS];

  for (int i = board_moves (&root->board, moves) - 1; i >= 0; i--)
    solver_prove_move (tree, root, moves[i]);
}

static void
measure (const char *name, void (*run) (Tree *, const Node *), int room)
{
  Tree *tree = tree_new (network_default ());
  Random random = { 1 };
  clock_t start = clock ();

  tree->budget = budget_new (NULL, BUDGET_UNLIMITED);
  tree_clear (tree, BUDGET_UNLIMITED);
  for (int i = 0; i < N_POSITIONS; i++) {
    Board board = random_board (room, &random);
    Node root;

    tree_root (tree, &board, &root);
    run (tree, &root);
  }
  g_print ("%s: %" G_GUINT64_FORMAT " nodes, %.1f million a second\n", name, tree->budget.work,
           (double) tree->budget.work * CLOCKS_PER_SEC / 1e6 / (double) (clock () - start));
  tree_free (tree);
}

int
main (void)
{
  measure ("search", run_search, 60);
  measure ("solver", run_solver, 32);
  return 0;
}
