/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Principal variation search. The network is cheap enough to look at every move before any is
 * searched, so its evaluations order the moves and decide how deep each one goes.
 *
 * No move is ever left out, only searched less deeply, and an evaluation is never a proved score.
 * That is why the wins and losses that this search finds are true. */

#include "search.h"

#include <glib.h>

/* A node whose evaluation beats beta by this much for each ply of depth is not searched. */
#define FUTILITY_MARGIN 110
/* A move loses a ply of depth for each step by which its evaluation trails the best one. */
#define REDUCTION_STEP 80
/* Coming late in the order counts as trailing too, and more so with much depth left. */
#define LATENESS_WEIGHT 20

static inline bool
is_futile (int eval, int depth, int beta)
{
  return !score_is_proved (beta) && eval - FUTILITY_MARGIN * depth >= beta;
}

/* The last ply needs neither an order nor the table. */
static int
search_frontier (Tree *tree, const Node *node, int beta)
{
  Move moves[N_CELLS];
  int n_moves = board_moves (&node->board, moves);
  int best = -SCORE_INFINITE;
  Node child;

  for (int i = 0; i < n_moves && best < beta; i++) {
    tree_child (tree, node, moves[i], &child);
    best = MAX (best, -child.eval);
  }
  return best;
}

/* Tries to show cheaply that a move is no better than alpha, and searches it in full if it is. */
static int
search_later_move (Tree *tree, const Node *child, int depth, int reduction, int alpha, int beta)
{
  int score = -search_node (tree, child, depth - reduction, -alpha - 1, -alpha);

  if (score > alpha && reduction > 0)
    score = -search_node (tree, child, depth, -alpha - 1, -alpha);
  if (score > alpha && score < beta)
    score = -search_node (tree, child, depth, -beta, -alpha);
  return score;
}

static inline int
reduction_for (int depth, int rank, int deficit)
{
  int lateness = (int) (g_bit_storage (depth) - 1) * (int) g_bit_storage (rank);

  return MIN ((MAX (deficit, 0) + lateness * LATENESS_WEIGHT) / REDUCTION_STEP, depth - 1);
}

static RankedMove
search_moves (Tree *tree, const Node *node, Move first, int depth, int alpha, int beta)
{
  RankedMove best = { -SCORE_INFINITE, first };
  RankedMove ranked[N_CELLS];
  int top_eval = -SCORE_INFINITE;
  int n_searched = 0;
  int n_moves;
  Node child;

  /* The move that was best before often ends the search, and spares ranking the others. */
  if (first != NO_MOVE) {
    tree_child (tree, node, first, &child);
    top_eval = -child.eval;
    best.score = -search_node (tree, &child, depth - 1, -beta, -alpha);
    n_searched++;
    if (best.score >= beta)
      return best;
  }

  n_moves = tree_rank_moves (tree, node, first, ranked);
  for (int i = 0; i < n_moves && best.score < beta; i++, n_searched++) {
    int to_beat = MAX (alpha, best.score);
    int score = ranked[i].score;
    int reduction = reduction_for (depth, n_searched, top_eval - score);

    top_eval = MAX (top_eval, score);
    if (n_searched == 0) {
      tree_child (tree, node, ranked[i].move, &child);
      score = -search_node (tree, &child, depth - 1, -beta, -to_beat);
    } else if (!is_futile (-score, depth - 1 - reduction, -to_beat)) {
      tree_child (tree, node, ranked[i].move, &child);
      score = search_later_move (tree, &child, depth - 1, reduction, to_beat, beta);
    }
    if (score > best.score)
      best = (RankedMove) { score, score > alpha ? ranked[i].move : best.move };
  }
  return best;
}

int
search_node (Tree *tree, const Node *node, int depth, int alpha, int beta)
{
  bool is_scout = beta == alpha + 1;
  BoundsEntry entry = { .move = NO_MOVE };
  RankedMove best;
  uint64_t key;

  if (node->is_settled || depth <= 0 || tree->budget.is_out)
    return node->eval;

  /* Nothing found here could beat a faster win that is already known. */
  if (alpha >= SCORE_WIN - node->ply - 3)
    return SCORE_WIN - node->ply - 3;

  if (is_scout && is_futile (node->eval, depth, beta))
    return node->eval;

  if (depth == 1)
    return search_frontier (tree, node, beta);

  key = node_key (node);
  if (bounds_table_find (&tree->table, key, &key, sizeof key, node->ply, &entry)) {
    if (entry.lower >= beta && (entry.depth >= depth || entry.lower >= SCORE_PROVED))
      return entry.lower;
    if (entry.upper <= alpha && (entry.depth >= depth || entry.upper <= -SCORE_PROVED))
      return entry.upper;
  }

  best = search_moves (tree, node, entry.move, depth, alpha, beta);
  if (!tree->budget.is_out)
    bounds_table_store (&tree->table, key, &key, sizeof key, node->ply,
                        bounds_entry_new (best.score, alpha, beta, depth, best.move));
  return best.score;
}

static int
with_bonus (int score, int bonus)
{
  return score_is_proved (score) ? score : score + bonus;
}

static void
bring_to_front (RootMove *moves, int index)
{
  RootMove move = moves[index];

  memmove (&moves[1], &moves[0], index * sizeof (RootMove));
  moves[0] = move;
}

/* Cut short, it still keeps any move that it has shown to be better than the first. */
static void
search_root (Tree *tree, const Node *root, RootMove *moves, int n_moves, int depth)
{
  Node child;

  for (int i = 0; i < n_moves; i++) {
    int to_beat = -SCORE_INFINITE;
    int score;

    tree_child (tree, root, moves[i].move, &child);
    if (i == 0) {
      score = -search_node (tree, &child, depth - 1, -SCORE_INFINITE, SCORE_INFINITE);
    } else {
      to_beat = with_bonus (moves[0].score, moves[0].bonus - moves[i].bonus);
      score = search_later_move (tree, &child, depth - 1, 0, to_beat, SCORE_INFINITE);
    }
    /* The first ply needs no search, so it always finishes. */
    if (tree->budget.is_out && depth > 1)
      return;
    if (score > to_beat) {
      moves[i].score = score;
      bring_to_front (moves, i);
    }
  }
}

void
search_best_move (Tree *tree, const Node *root, RootMove *moves, int n_moves, int max_depth)
{
  for (int depth = 1; depth <= max_depth; depth++) {
    search_root (tree, root, moves, n_moves, depth);
    budget_report (&tree->budget, -1);
    if (tree->budget.is_out || SCORE_WIN - ABS (moves[0].score) <= depth)
      return;
  }
}
