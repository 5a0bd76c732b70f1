/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Alpha-beta search with iterative deepening, behind the levels up to hard and all estimates. */

#include "lookahead.h"

#include "judgement.h"
#include "pages.h"

#include <glib.h>

enum {
  MEMO_BITS = 15,
  /* A shallower search is over sooner than a memo could be mapped. */
  MIN_DEPTH_FOR_MEMOS = 6,
  NODES_BETWEEN_POLLS = 4096,
  UNBOUNDED = LOOKAHEAD_WIN + 1,
};

/* What an earlier visit found. A board always lies at the same ply, so depths compare as equal. */
typedef struct {
  uint64_t key;
  int16_t lower;
  int16_t upper;
  int8_t depth;
  int8_t column;
} Memo;

typedef struct {
  const LookaheadPlan *plan;
  const ParlorRequest *request;
  Memo *memos; /* optional */
  uint64_t nodes;
  bool is_stopped;
} Search;

static int search_node (Search *search, Board board, int ply, int depth, int alpha, int beta);

static bool
count_node (Search *search)
{
  if (search->plan->max_nodes != 0 && search->nodes >= search->plan->max_nodes)
    search->is_stopped = true;
  else if (++search->nodes % NODES_BETWEEN_POLLS == 0)
    search->is_stopped = search->request->should_stop (search->request);
  return !search->is_stopped;
}

static Memo *
find_memo (const Search *search, uint64_t key)
{
  if (search->memos == NULL)
    return NULL;
  return &search->memos[(key * UINT64_C (0x9e3779b97f4a7c15)) >> (64 - MEMO_BITS)];
}

/* Tries *column first, and leaves the best column there. */
static int
search_moves (
    Search *search, Board board, Cells moves, int ply, int depth, int alpha, int beta, int *column)
{
  int first_column = *column;
  int best = -UNBOUNDED;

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
  int column = column_by_rank (0);
  Cells moves;
  Memo *memo;
  int value;

  if (!count_node (search) || ply == N_CELLS)
    return 0;
  if (depth == 0)
    return judge_board (board, ply % 2 == 0);
  if (board_winning_moves (board) != 0)
    return LOOKAHEAD_WIN - (ply + 1);

  moves = depth >= 2 ? board_safe_moves (board) : board_playable (board);
  if (moves == 0)
    return (ply + 2) - LOOKAHEAD_WIN;

  memo = find_memo (search, key);
  if (memo != NULL && memo->key == key) {
    if (memo->depth == depth && (memo->lower >= beta || memo->lower == memo->upper))
      return memo->lower;
    if (memo->depth == depth && memo->upper <= alpha)
      return memo->upper;
    column = (uint8_t) memo->column;
  }

  value = search_moves (search, board, moves, ply, depth, alpha, beta, &column);
  if (memo != NULL && !search->is_stopped)
    *memo = (Memo){ .key = key,
                    .lower = value > alpha ? value : -UNBOUNDED,
                    .upper = value < beta ? value : UNBOUNDED,
                    .depth = depth,
                    .column = column };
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
  Lookahead next = { .best = -UNBOUNDED, .depth = last->depth + 1 };
  Cells wins = board_winning_moves (board);
  Cells moves = search->plan->moves;
  int ply = board_ply (board);

  while (moves != 0 && !search->is_stopped) {
    int column = most_promising_column (last, moves);
    Cells move = moves & cells_of_column (column);
    int alpha = MAX (next.best - search->plan->margin - 1, -UNBOUNDED);

    moves ^= move;
    if ((move & wins) != 0)
      next.values[column] = LOOKAHEAD_WIN - (ply + 1);
    else
      next.values[column] = -search_node (search, board_after (board, move), ply + 1, last->depth,
                                          -UNBOUNDED, -alpha);
    next.best = MAX (next.best, next.values[column]);
  }
  return next;
}

Lookahead
look_ahead (Board board, const LookaheadPlan *plan, const ParlorRequest *request)
{
  const size_t memos_size = sizeof (Memo) << MEMO_BITS;
  int max_depth = MIN (plan->max_depth, N_CELLS - board_ply (board));
  Search search = { .plan = plan, .request = request };
  Lookahead result = { 0 };

  while (result.depth < max_depth && !lookahead_is_decisive (result.best)) {
    Lookahead deeper;

    if (result.depth + 1 == MIN_DEPTH_FOR_MEMOS)
      search.memos = pages_map (memos_size);
    deeper = deepen (&search, board, &result);
    if (search.is_stopped)
      break;
    result = deeper;
  }

  pages_unmap (search.memos, memos_size);
  result.nodes = search.nodes;
  return result;
}
