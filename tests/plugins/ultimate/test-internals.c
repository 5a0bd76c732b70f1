/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The parts of the engine against each other: symmetries, kernels, the search and the solver. */

#include <glib.h>

#include "positions.h"
#include "search.h"
#include "solver.h"

static void
test_symmetries (void)
{
  Random random = { 1 };

  for (int i = 0; i < 400; i++) {
    int symmetry = i % N_SYMMETRIES;
    Board board = random_board (10 + i % 70, &random);
    Board image = board_transform (&board, symmetry);
    Move move = random_move (&image, &random);

    board_play (&image, move);
    board_play (&board, move_transform_back (move, symmetry));
    board = board_transform (&board, symmetry);
    g_assert_cmpmem (&board, sizeof board, &image, sizeof image);
  }
}

/* Each kernel follows whole rounds move by move, and must agree with the default one, which starts
 * afresh in every position. */
static void
test_kernels (void)
{
  int n_kernels = (int) processor_get_instructions () + 1;
  Network reference = network_default ();
  Random random = { 2 };

  for (int round = 0; round < 50 * n_kernels; round++) {
    Network network = { reference.weights, network_get_kernel (round % n_kernels) };
    Board board = random_board (N_CELLS, &random);
    Hidden hidden;

    network_evaluate (&network, &board, &hidden);
    while (board_result (&board) == PARLOR_UNDECIDED) {
      Move move = random_move (&board, &random);
      Board parent = board;
      Hidden parent_hidden = hidden;
      Hidden fresh;

      board_play (&board, move);
      g_assert_cmpint (
          network_evaluate_move (&network, &parent, &parent_hidden, move, &board, &hidden), ==,
          network_evaluate (&reference, &board, &fresh));
      g_assert_cmpmem (&hidden, sizeof hidden, &fresh, sizeof fresh);
    }
  }
}

/* Kernels multiply in 16 bits and add in 32. */
static void
test_output_cannot_overflow (void)
{
  const int16_t *outputs = &network_default ().weights[WEIGHTS_OUTPUTS];

  for (int head = 0; head < NETWORK_HEADS; head++) {
    int64_t total = 0;

    for (int i = 0; i < NETWORK_WIDTH; i++) {
      int largest = ABS (outputs[head * NETWORK_WIDTH + i]) * HIDDEN_ONE;

      g_assert_cmpint (largest, <=, INT16_MAX);
      total += largest * HIDDEN_ONE;
    }
    g_assert_cmpint (total, <=, INT32_MAX);
  }
}

/* These positions are beyond plain minimax, and deep enough for every kind of pruning. */
static void
test_search_agrees_with_solver (void)
{
  Tree *tree = tree_new (network_default ());
  Random random = { 3 };
  int n_proved = 0;

  tree->budget = budget_new (NULL, BUDGET_UNLIMITED);
  tree_clear (tree, 100000);
  for (int i = 0; i < 200; i++) {
    Board board = random_board (26, &random);
    Move move = random_move (&board, &random);
    Node root;
    Node child;
    int score = 0;

    tree_root (tree, &board, &root);
    tree_child (tree, &root, move, &child);
    for (int depth = 1; depth <= 14 && !score_is_proved (score); depth++)
      score = -search_node (tree, &child, depth, -SCORE_INFINITE, SCORE_INFINITE);
    if (score_is_proved (score)) {
      g_assert_cmpint (solver_prove_move (tree, &root, move), ==,
                       score > 0 ? PARLOR_PROVED_WIN : PARLOR_PROVED_LOSS);
      n_proved++;
    }
  }
  g_assert_cmpint (n_proved, >, 50);
  tree_free (tree);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/ultimate/symmetries", test_symmetries);
  g_test_add_func ("/ultimate/kernels", test_kernels);
  g_test_add_func ("/ultimate/output-cannot-overflow", test_output_cannot_overflow);
  g_test_add_func ("/ultimate/search-agrees-with-solver", test_search_agrees_with_solver);
  return g_test_run ();
}
