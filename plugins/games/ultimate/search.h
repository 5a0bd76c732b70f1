/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The selective search, which looks deep along the lines that the network favours. */

#pragma once

#include "tree.h"

typedef struct {
  Move move;
  int bonus; /* added to its score, unless that is proved, when moves are compared */
  int score; /* of the best move only */
} RootMove;

/* The score of node for its side to move. One of at most alpha is an upper bound, and one of at
 * least beta a lower bound. A win that is no upper bound is proved, as is a loss that is no lower
 * bound. The result means nothing once the budget is out. */
int search_node (Tree *tree, const Node *node, int depth, int alpha, int beta);

/* Searches ever deeper until the budget is out, and leaves the best move first. */
void search_best_move (Tree *tree, const Node *root, RootMove *moves, int n_moves, int max_depth);
