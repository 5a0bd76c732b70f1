/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "finish.h"

#include <glib.h>

#include "kit/win-table.h"

/* Keeps these entries apart from those of the search and the solver. */
#define KEY_SALT UINT64_C (0x7c15d1b54a32d192)
#define NEVER N_CELLS

static int
count_marks_for_block (const Board *board, int block)
{
  int fewest = NEVER;

  if (grid_has (board->closed, block))
    return grid_has (board->won[board->side], block) ? 0 : NEVER;
  for (int i = 0; i < N_GRID_LINES; i++)
    if ((grid_lines[i] & board->marks[!board->side][block]) == 0)
      fewest = MIN (fewest, __builtin_popcount (grid_lines[i] & ~board->marks[board->side][block]));
  return fewest;
}

/* The moves that a win would take if the side could play anywhere, and met no defence. */
static int
count_marks_needed (const Board *board)
{
  int needs[N_BLOCKS];
  int fewest = NEVER;

  for (int block = 0; block < N_BLOCKS; block++)
    needs[block] = count_marks_for_block (board, block);
  for (int i = 0; i < N_GRID_LINES; i++) {
    int sum = 0;

    for (unsigned blocks = grid_lines[i]; blocks != 0; blocks &= blocks - 1)
      sum += needs[grid_first (blocks)];
    fewest = MIN (fewest, sum);
  }
  return fewest;
}

static bool
every_answer_loses (Tree *tree, const Node *node, int n_moves)
{
  RankedMove ranked[N_CELLS];
  int n_answers = tree_rank_moves (tree, node, NO_MOVE, ranked);
  Node child;

  for (int i = 0; i < n_answers; i++) {
    tree_child (tree, node, ranked[i].move, &child);
    if (!finish_exists (tree, &child, n_moves))
      return false;
  }
  return true;
}

/* No move wins at once, so one that settles the round is no good. */
static bool
any_move_wins (Tree *tree, const Node *node, int n_moves)
{
  RankedMove ranked[N_CELLS];
  int n_tries = tree_rank_moves (tree, node, NO_MOVE, ranked);
  Node child;

  for (int i = 0; i < n_tries && !tree->budget.is_out; i++) {
    tree_child (tree, node, ranked[i].move, &child);
    if (!child.is_settled && every_answer_loses (tree, &child, n_moves - 1))
      return true;
  }
  return false;
}

bool
finish_exists (Tree *tree, const Node *node, int n_moves)
{
  uint64_t key = node_key (node) ^ KEY_SALT;
  BoundsEntry known;
  ParlorAnswer answer;
  bool exists;

  if (node->is_settled)
    return node->eval > 0;
  n_moves = MIN (n_moves, (board_room (&node->board) + 1) / 2);
  /* A win at once would have settled it. */
  if (n_moves < 2 || count_marks_needed (&node->board) > n_moves)
    return false;

  answer = win_table_ask (&tree->table, key, &key, sizeof key, n_moves, &known);
  if (answer != PARLOR_UNKNOWN)
    return answer == PARLOR_YES;

  exists = any_move_wins (tree, node, n_moves);
  if (!tree->budget.is_out)
    win_table_store (&tree->table, key, &key, sizeof key, n_moves, known, exists);
  return exists;
}
