/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Makes the nodes that the search and the solver walk. */

#include "tree.h"

#include <glib.h>

#define MIN_ENTRIES (1 << 10)
#define MAX_ENTRIES (1 << 20)
/* Most nodes are leaves, which get no entry. */
#define WORK_PER_ENTRY 4

Tree *
tree_new (Network network)
{
  Tree *tree = g_new0 (Tree, 1);

  tree->network = network;
  return tree;
}

void
tree_free (Tree *tree)
{
  bounds_table_release (&tree->table);
  g_free (tree);
}

void
tree_clear (Tree *tree, uint64_t work)
{
  size_t n_entries = MIN_ENTRIES;

  while (n_entries < MAX_ENTRIES && n_entries < work / WORK_PER_ENTRY)
    n_entries *= 2;
  bounds_table_reset (&tree->table, n_entries, sizeof (uint64_t));
}

bool
tree_is_full_size (const Tree *tree)
{
  return tree->table.n_slots == MAX_ENTRIES;
}

/* The marks in a closed block no longer matter, so they are left out. */
static inline uint64_t
block_key (const Board *board, int block)
{
  uint64_t contents = board->marks[0][block] | board->marks[1][block] << N_SPOTS;

  if (grid_has (board->closed, block))
    contents = (1 + grid_has (board->won[0], block) + 2 * grid_has (board->won[1], block)) << 18;
  return random_mix (contents * N_BLOCKS + block + 1);
}

/* Gives a node its true score where the rules alone tell it. */
static inline bool
settle (Node *node)
{
  const Board *board = &node->board;
  Move win;

  if (grid_has_line (board->won[!board->side]))
    node->eval = -(SCORE_WIN - node->ply);
  else if (board_find_win (board, &win))
    node->eval = SCORE_WIN - node->ply - 1;
  else if (!board_can_win (board, 0) && !board_can_win (board, 1))
    node->eval = 0;
  else
    return false;
  return true;
}

/* A side without a line left can hope for a draw at best. */
static inline int
limit_eval (const Board *board, int eval)
{
  int lowest = board_can_win (board, !board->side) ? -SCORE_MAX_EVAL : 0;
  int highest = board_can_win (board, board->side) ? SCORE_MAX_EVAL : 0;

  return CLAMP (eval, lowest, highest);
}

void
tree_root (Tree *tree, const Board *board, Node *root)
{
  *root = (Node) { .board = *board };
  for (int block = 0; block < N_BLOCKS; block++)
    root->marks_key ^= block_key (board, block);
  root->eval = limit_eval (board, network_evaluate (&tree->network, board, &root->hidden));
  root->is_settled = settle (root);
}

/* A leaf is a node without its key. */
static inline void
make_leaf (Tree *tree, const Node *parent, Move move, Node *leaf)
{
  budget_spend (&tree->budget);
  leaf->board = parent->board;
  board_play (&leaf->board, move);
  leaf->ply = parent->ply + 1;
  leaf->is_settled = settle (leaf);
  if (!leaf->is_settled) {
    int eval = network_evaluate_move (&tree->network, &parent->board, &parent->hidden, move,
                                      &leaf->board, &leaf->hidden);

    leaf->eval = limit_eval (&leaf->board, eval);
  }
}

void
tree_child (Tree *tree, const Node *parent, Move move, Node *child)
{
  int block = move_block (move);

  make_leaf (tree, parent, move, child);
  child->marks_key =
      parent->marks_key ^ block_key (&parent->board, block) ^ block_key (&child->board, block);
}

int
tree_rank_moves (Tree *tree, const Node *node, Move skipped, RankedMove *ranked)
{
  Move moves[N_CELLS];
  int n_moves = board_moves (&node->board, moves);
  int n_ranked = 0;
  Node leaf;

  for (int i = 0; i < n_moves; i++) {
    int place = n_ranked;

    if (moves[i] == skipped)
      continue;
    make_leaf (tree, node, moves[i], &leaf);
    for (; place > 0 && ranked[place - 1].score < -leaf.eval; place--)
      ranked[place] = ranked[place - 1];
    ranked[place] = (RankedMove) { -leaf.eval, moves[i] };
    n_ranked++;
  }
  return n_ranked;
}
