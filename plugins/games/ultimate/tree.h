/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* What the search and the solver share: nodes, scores and the table of positions seen. */

#pragma once

#include "kit/budget.h"
#include "kit/random.h"
#include "network.h"

/* A proved win scores SCORE_WIN less the plies from the root to its end. */
#define SCORE_WIN 30000
#define SCORE_PROVED (SCORE_WIN - 2 * N_CELLS)
#define SCORE_INFINITE (SCORE_WIN + 1)
#define SCORE_MAX_GUESS (16 * SCORE_ONE)

#define NO_MOVE N_CELLS

typedef struct {
  Hidden hidden;
  uint64_t marks_key; /* a hash of the blocks */
  Board board;
  int ply;
  int guess;       /* the score without any search */
  bool is_settled; /* guess is the truth */
} Node;

/* The true score lies between lower and upper, as far as a search of this depth can tell. */
typedef struct {
  uint64_t key;
  int16_t lower;
  int16_t upper;
  uint8_t depth;
  Move move;
} Entry;

typedef struct {
  Network network;
  Budget budget; /* a unit of work is one node */
  Entry *table;
  size_t table_mask;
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
/* Lists every move but skipped, by falling guess for the side that makes it. */
int tree_rank_moves (Tree *tree, const Node *node, Move skipped, RankedMove *ranked);

static inline bool
score_is_proved (int score)
{
  return score >= SCORE_PROVED || score <= -SCORE_PROVED;
}

static inline uint64_t
node_key (const Node *node)
{
  return node->marks_key ^ random_mix (~(uint64_t) (node->board.next * 2 + node->board.side));
}

static inline Entry *
tree_entry (const Tree *tree, uint64_t key)
{
  return &tree->table[key & tree->table_mask];
}
