/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Alpha-beta search with iterative deepening, behind the levels up to hard and all estimates. */

#include "lookahead.h"

#include "evaluation.h"
#include "kit/bounds-table.h"

#include <glib.h>

enum {
  TABLE_BITS = 15,
  /* A shallower search is over sooner than a table could be mapped. */
  MIN_DEPTH_FOR_TABLE = 6,
  NODES_BETWEEN_POLLS = 4096,
};

typedef struct {
  const LookaheadPlan *plan;
  Budget *budget;
  BoundsTable table; /* values count from the empty board, so they go in and out at ply 0 */
  bool is_stopped;   /* it wanted a node after the budget's last */
} Search;

static int search_node (Search *search, Board board, int ply, int depth, int alpha, int beta);

static bool
count_node (Search *search)
{
  if (search->budget->is_out)
    search->is_stopped = true;
  else
    budget_spend (search->budget);
  return !search->is_stopped;
}

/* Tries *column first, and leaves the best column there. */
static int
search_moves (
    Search *search, Board board, Cells moves, int ply, int depth, int alpha, int beta, int *column)
{
  int first_column = *column;
  int best = -SCORE_INFINITE;

  for (int rank = -1; moves != 0 && best < beta && !search->is_stopped; rank++) {
    Cells move = moves & cells_of_column (rank < 0 ? first_column : column_by_rank (rank));
    int value;

    if (move == 0)
      continue;
    moves ^= move;
    value = -search_node (search, board_after (board, move), ply + 1, depth - 1, -beta,
                          -MAX (alpha, best));
    if (value > best) {
      best = value;
      *column = cell_column (move);
    }
  }
  return best;
}

static int
search_node (Search *search, Board board, int ply, int depth, int alpha, int beta)
{
  uint64_t key = board_key (board);
  uint64_t hash = (key * UINT64_C (0x9e3779b97f4a7c15)) >> (64 - TABLE_BITS);
  int column = column_by_rank (0);
  BoundsEntry entry;
  Cells moves;
  int value;

  if (!count_node (search) || ply == N_CELLS)
    return 0;
  if (depth == 0)
    return evaluate_board (board, ply % 2 == 0);
  if (board_winning_moves (board) != 0)
    return LOOKAHEAD_WIN - (ply + 1);

  moves = depth >= 2 ? board_safe_moves (board) : board_playable (board);
  if (moves == 0)
    return (ply + 2) - LOOKAHEAD_WIN;

  if (bounds_table_find (&search->table, hash, &key, sizeof key, 0, &entry)) {
    if (entry.depth == depth && (entry.lower >= beta || entry.lower == entry.upper))
      return entry.lower;
    if (entry.depth == depth && entry.upper <= alpha)
      return entry.upper;
    column = entry.move;
  }

  value = search_moves (search, board, moves, ply, depth, alpha, beta, &column);
  if (!search->is_stopped)
    bounds_table_store (&search->table, hash, &key, sizeof key, 0,
                        bounds_entry_new (value, alpha, beta, depth, column));
  return value;
}

static int
most_promising_column (const Lookahead *last, Cells moves)
{
  int best = -1;

  for (int rank = 0; rank < COLUMNS; rank++) {
    int column = column_by_rank (rank);

    if ((moves & cells_of_column (column)) != 0 &&
        (best < 0 || last->values[column] > last->values[best]))
      best = column;
  }
  return best;
}

static Lookahead
deepen (Search *search, Board board, const Lookahead *last)
{
  Lookahead next = { .best = -SCORE_INFINITE, .depth = last->depth + 1 };
  Cells wins = board_winning_moves (board);
  Cells moves = search->plan->moves;
  int ply = board_ply (board);

  while (moves != 0 && !search->is_stopped) {
    int column = most_promising_column (last, moves);
    Cells move = moves & cells_of_column (column);
    int alpha = MAX (next.best - search->plan->margin - 1, -SCORE_INFINITE);

    moves ^= move;
    if ((move & wins) != 0)
      next.values[column] = LOOKAHEAD_WIN - (ply + 1);
    else
      next.values[column] = -search_node (search, board_after (board, move), ply + 1, last->depth,
                                          -SCORE_INFINITE, -alpha);
    next.best = MAX (next.best, next.values[column]);
  }
  return next;
}

Lookahead
look_ahead (Board board, const LookaheadPlan *plan, Budget *budget)
{
  int max_depth = MIN (plan->max_depth, N_CELLS - board_ply (board));
  Search search = { .plan = plan, .budget = budget };
  Lookahead result = { 0 };

  budget_set_poll_interval (budget, NODES_BETWEEN_POLLS);
  while (result.depth < max_depth && !lookahead_is_decisive (result.best)) {
    Lookahead deeper;

    if (result.depth + 1 == MIN_DEPTH_FOR_TABLE)
      bounds_table_reset (&search.table, 1 << TABLE_BITS, sizeof (uint64_t));
    deeper = deepen (&search, board, &result);
    if (search.is_stopped)
      break;
    result = deeper;
  }

  bounds_table_release (&search.table);
  return result;
}
