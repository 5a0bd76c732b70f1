/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Answers questions of the form "can the side to move get at least this?", which cut off far more
 * than a search for a score does. The network only chooses the order of the moves. */

#include "solver.h"

#include <glib.h>

typedef enum {
  LOSS = -1,
  DRAW,
  WIN
} Outcome;

/* Keeps the solver's entries apart from those of the search. */
#define KEY_SALT UINT64_C (0x5f3759df9e3779b9)

static bool reaches (Tree *tree, const Node *node, Outcome goal);

static bool
move_reaches (Tree *tree, const Node *node, Move move, Outcome goal)
{
  Node child;

  tree_child (tree, node, move, &child);
  return !reaches (tree, &child, goal == WIN ? DRAW : WIN);
}

static bool
any_move_reaches (Tree *tree, const Node *node, Outcome goal)
{
  RankedMove ranked[N_CELLS];
  int n_moves = tree_rank_moves (tree, node, NO_MOVE, ranked);

  for (int i = 0; i < n_moves && !tree->budget.is_out; i++) {
    if (move_reaches (tree, node, ranked[i].move, goal))
      return true;
  }
  return false;
}

/* The goal is a draw or a win. The answer means nothing once the budget is out. */
static bool
reaches (Tree *tree, const Node *node, Outcome goal)
{
  const Board *board = &node->board;
  uint64_t key = node_key (node) ^ KEY_SALT;
  BoundsEntry known = { .lower = LOSS, .upper = WIN };
  bool is_reached;

  if (node->is_settled)
    return node->eval >= goal;
  if (goal == WIN && !board_can_win (board, board->side))
    return false;
  if (goal == DRAW && !board_can_win (board, !board->side))
    return true;

  bounds_table_find (&tree->table, key, &key, sizeof key, 0, &known);
  if (known.lower >= goal || known.upper < goal)
    return known.lower >= goal;

  is_reached = any_move_reaches (tree, node, goal);
  if (is_reached)
    known.lower = goal;
  else
    known.upper = goal - 1;
  if (!tree->budget.is_out)
    bounds_table_store (&tree->table, key, &key, sizeof key, 0, known);
  return is_reached;
}

ParlorProof
solver_prove_move (Tree *tree, const Node *root, Move move)
{
  ParlorProof proof = PARLOR_PROVED_LOSS;

  if (move_reaches (tree, root, move, DRAW))
    proof = move_reaches (tree, root, move, WIN) ? PARLOR_PROVED_WIN : PARLOR_PROVED_DRAW;
  return tree->budget.is_out ? PARLOR_UNPROVED : proof;
}
