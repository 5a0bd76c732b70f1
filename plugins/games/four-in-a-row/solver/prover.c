/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The exact search: alpha-beta with a null window. The build names it PROVE_FUNC, once for each
 * instruction set.
 *
 * Each search returns a score. One that reaches the goal is a lower bound, and any other an upper
 * bound. */

#include "prover.h"

#include "ordering.h"

#include <glib.h>

enum {
  /* Later searches are too small to repay threads, the network, or a trip to main memory. */
  LAST_PLY_FOR_SHARING = N_CELLS - 20,
  LAST_PLY_FOR_NETWORK = N_CELLS - 18,
  LAST_EARLY_PLY = N_CELLS - 18,

  NOT_UNWINDING = N_CELLS,
  /* Less than any goal. */
  NO_SCORE = -MAX_SCORE - 1,
};

/* The side to move has a safe move, and cannot win at once. */
typedef struct {
  Board board;
  Cells moves; /* the safe ones */
  Cells waiter_threats;
  uint64_t hash;
  int ply;
  int goal;
} Node;

/* The moves of a node that only a search can settle. */
typedef struct {
  Lanes threats;
  Lanes replies;
  Lanes hashes;
  Merits merits;
  LaneSet columns;
} Candidates;

static int search (Prover *prover, const Node *node);

static inline int
first_lane (LaneSet lanes)
{
  return __builtin_ctz (lanes);
}

static inline const Table *
table_for (const Prover *prover, int ply)
{
  return ply <= LAST_EARLY_PLY ? &prover->early_table : &prover->late_table;
}

/* Starts back if the search must end, or if another thread has settled a board on the path. */
static void
check_for_unwinding (Prover *prover, int ply)
{
  if (prover->poll (prover)) {
    prover->unwind_to = -1;
    return;
  }
  if (prover->busy == NULL)
    return;

  for (int earlier = prover->root_ply; earlier < ply && earlier <= LAST_EARLY_PLY; earlier++) {
    const Question *question = &prover->path[earlier];
    Bounds bounds = table_look_up (&prover->early_table, question->hash);

    if (bounds_settle (bounds, question->goal)) {
      prover->unwind_to = earlier;
      prover->settled_score = bounds.lower >= question->goal ? bounds.lower : bounds.upper;
      return;
    }
  }
}

/* Also asks for the buckets, which arrive while other work is done. */
LANES_INLINE Lanes
hash_children (const Table *table, const Node *node, const Children *children)
{
  Lanes keys = lanes_repeat (node->board.waiter) | ((children->empty ^ ALL_CELLS) + BOTTOM_ROW);
  Lanes least = lanes_least_image (keys);
  Lanes hashes = HASH_OF (least);

  for (LaneSet rest = children->columns; rest != 0; rest &= rest - 1)
    __builtin_prefetch (table_bucket (table, hashes[first_lane (rest)]));
  return hashes;
}

/* Drops the candidates that the table settles. Returns a score that reaches the goal if one does,
 * and otherwise the most that the dropped ones can be worth. */
LANES_INLINE int
score_by_table (const Table *table, int goal, Candidates *candidates)
{
  int proved = NO_SCORE, dropped = NO_SCORE;

  for (LaneSet rest = candidates->columns; rest != 0; rest &= rest - 1) {
    int lane = first_lane (rest);
    Bounds bounds = bounds_negate (table_look_up (table, candidates->hashes[lane]));
    bool fails = bounds.upper < goal;

    proved = MAX (proved, bounds.lower);
    dropped = MAX (dropped, fails ? bounds.upper : NO_SCORE);
    candidates->columns ^= (LaneSet) fails << lane;
  }
  return proved >= goal ? proved : dropped;
}

LANES_INLINE Merits
rate_moves (const Prover *prover, const Node *node, const Children *children, Lanes dangers)
{
  Merits merits = rate_by_history (&prover->history[node->ply % 2], node->board);
  Merits traits[N_TRAITS];
  NetworkInput input;
  Cells threats;

  describe_moves (children, dangers, node->waiter_threats, traits);
  merits += rate_by_rule (traits, finisher_moves_at (node->ply));
  if (prover->network == NULL || node->ply > LAST_PLY_FOR_NETWORK)
    return merits;

  /* No move is made in a spare lane, so it has the threats as they are. */
  threats =
      SPARE_COLUMN_BITS > 0 ? children->threats[N_LANES - 1] : board_mover_threats (node->board);
  input = describe_board (node->board, threats, node->waiter_threats, node->ply, node->goal);
  return merits + rate_by_network (prover->network, &input, traits);
}

LANES_INLINE int
best_lane (Merits merits, LaneSet lanes)
{
  const Merits numbers = { 0, 1, 2, 3, 4, 5, 6, 7 };
  Merits is_wanted = -((((Merits) { 0 } + (int32_t) lanes) >> numbers) & 1);
  Merits ranked = ((merits * N_LANES + numbers) & is_wanted) | (INT32_MIN & ~is_wanted);
  int32_t best = INT32_MIN;

  for (int lane = 0; lane < N_LANES; lane++)
    best = MAX (best, ranked[lane]);
  return best & (N_LANES - 1);
}

/* Marks the child as busy meanwhile, so that other threads take its siblings. */
static int
search_shared (Prover *prover, const Node *child)
{
  _Atomic uint64_t *slot = &prover->busy[child->hash % N_BUSY_SLOTS];
  int score;

  atomic_store_explicit (slot, child->hash, memory_order_relaxed);
  score = search (prover, child);
  atomic_store_explicit (slot, 0, memory_order_relaxed);
  return score;
}

static inline bool
is_busy (const Prover *prover, uint64_t hash)
{
  return atomic_load_explicit (&prover->busy[hash % N_BUSY_SLOTS], memory_order_relaxed) == hash;
}

/* All threads search the first move, since it usually settles the node. They put off any other that
 * one of them is working on. */
LANES_INLINE int
search_candidates (Prover *prover, const Node *node, const Candidates *candidates, int best)
{
  bool is_shared = prover->busy != NULL && node->ply <= LAST_PLY_FOR_SHARING;
  LaneSet waiting = candidates->columns, put_off = 0;

  while ((waiting | put_off) != 0 && best < node->goal) {
    int lane = best_lane (candidates->merits, waiting != 0 ? waiting : put_off);
    bool may_put_off = is_shared && waiting != 0 && waiting != candidates->columns;
    Node child = {
      .board = board_after (node->board, node->moves & cells_of_column (lane)),
      .moves = candidates->replies[lane],
      .waiter_threats = candidates->threats[lane],
      .hash = candidates->hashes[lane],
      .ply = node->ply + 1,
      .goal = 1 - node->goal,
    };
    int score;

    waiting &= ~(1U << lane);
    put_off &= ~(1U << lane);
    if (may_put_off && is_busy (prover, child.hash)) {
      put_off |= 1U << lane;
      continue;
    }

    score = is_shared ? -search_shared (prover, &child) : -search (prover, &child);
    if (prover->unwind_to <= node->ply)
      break;
    best = MAX (best, score);
    if (best >= node->goal && cells_are_several (node->moves))
      history_update (&prover->history[node->ply % 2], node->moves,
                      candidates->columns & ~waiting & ~put_off, lane);
  }
  return best;
}

LANES_INLINE int
expand (Prover *prover, const Node *node)
{
  const Table *table = table_for (prover, node->ply + 1);
  Children children = children_of (node->board, node->moves);
  Candidates candidates;
  FollowUp plan;
  int score;

  /* A move that leaves no safe reply wins with the next disc. Nothing else wins so soon. */
  if ((children.columns & ~lanes_not_empty (children.replies)) != 0)
    return score_of_win_after (node->ply + 2);
  if (node->goal > score_of_win_after (node->ply + 4))
    return score_of_win_after (node->ply + 4);

  candidates.columns = children.columns;
  candidates.threats = children.threats;
  candidates.replies = children.replies;
  candidates.hashes = hash_children (table, node, &children);

  plan = follow_up (&children, node->board.waiter, finisher_moves_at (node->ply));
  score = score_by_follow_up (&children, &plan);
  if (score < node->goal && node->goal < 0)
    score = score_by_waiting (&children, node->board.waiter, node->waiter_threats);
  if (score >= node->goal)
    return score;

  candidates.merits = (Merits) { 0 };
  if (cells_are_several (node->moves))
    candidates.merits = rate_moves (prover, node, &children, plan.dangers);

  score = score_by_table (table, node->goal, &candidates);
  if (score >= node->goal)
    return score;
  return search_candidates (prover, node, &candidates, score);
}

static int
search (Prover *prover, const Node *node)
{
  Bounds bounds = { -score_of_win_after (node->ply + 3), score_of_win_after (node->ply + 2) };
  const Table *table = table_for (prover, node->ply);
  uint64_t nodes_before = prover->nodes;
  int score;

  bounds = bounds_meet (bounds, table_look_up (table, node->hash));
  if (node->ply <= BOOK_MAX_PLY)
    bounds = bounds_meet (bounds, book_look_up (&prover->book, node->board));
  if (bounds_settle (bounds, node->goal))
    return bounds.lower >= node->goal ? bounds.lower : bounds.upper;

  if (++prover->nodes >= prover->next_poll) {
    check_for_unwinding (prover, node->ply);
    if (prover->unwind_to != NOT_UNWINDING)
      return 0;
  }

  prover->path[node->ply] = (Question) { node->hash, node->goal };
  score = expand (prover, node);
  if (prover->unwind_to != NOT_UNWINDING) {
    if (prover->unwind_to == node->ply)
      prover->unwind_to = NOT_UNWINDING;
    return prover->settled_score;
  }

  bounds.lower = score >= node->goal ? score : bounds.lower;
  bounds.upper = score >= node->goal ? bounds.upper : score;
  table_store (table, node->hash, bounds, prover->nodes - nodes_before);
  return score;
}

Bounds
PROVE_FUNC (Prover *prover, Board board, int goal)
{
  Node root = {
    .board = board,
    .moves = board_safe_moves (board),
    .waiter_threats = board_waiter_threats (board),
    .hash = table_hash (board),
    .ply = board_ply (board),
    .goal = goal,
  };
  Bounds bounds = bounds_at_a_glance (board);
  int score;

  if (bounds_settle (bounds, goal))
    return bounds;

  prover->root_ply = root.ply;
  prover->unwind_to = NOT_UNWINDING;
  score = search (prover, &root);
  if (prover->unwind_to != NOT_UNWINDING)
    return BOUNDS_UNKNOWN;
  return score >= goal ? (Bounds) { score, MAX_SCORE } : (Bounds) { -MAX_SCORE, score };
}
