/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* What the search and the solver share: nodes, and the table of positions seen. */

#pragma once

#include "kit/bounds-table.h"
#include "kit/budget.h"
#include "kit/random.h"
#include "network.h"

#define SCORE_MAX_EVAL (16 * SCORE_ONE)

#define NO_MOVE N_CELLS

typedef struct {
  Hidden hidden;
  uint64_t marks_key; /* a hash of the blocks */
  Board board;
  int ply;
  int eval;        /* the score without any search */
  bool is_settled; /* eval is the truth */
} Node;

typedef struct {
  Network network;
  Budget budget;     /* a unit of work is one node */
  BoundsTable table; /* keyed by a hash */
} Tree;

typedef struct {
  int score;
  Move move;
} RankedMove;

Tree *tree_new (Network network);
void tree_free (Tree *tree);
/* Forgets every position, and sizes the table for a search of about this much work. */
void tree_clear (Tree *tree, uint64_t work);
bool tree_is_full_size (const Tree *tree);

void tree_root (Tree *tree, const Board *board, Node *root);
void tree_child (Tree *tree, const Node *parent, Move move, Node *child);
/* Lists every move but skipped, by falling evaluation for the side that makes it. */
int tree_rank_moves (Tree *tree, const Node *node, Move skipped, RankedMove *ranked);

static inline uint64_t
node_key (const Node *node)
{
  return node->marks_key ^ random_mix (~(uint64_t) (node->board.next * 2 + node->board.side));
}
