/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Monte Carlo tree search. In a game of placing pieces, a move that was good later in a round is
 * often good now, so each playout also informs every move that it contains ("all moves as first",
 * AMAF). That gives a fair picture after few playouts, and fades as a move gets playouts of its
 * own. */

#include "mcts.h"

#include "kit/score.h"

#include <math.h>
#include <string.h>

#define MAX_NODES (1 << 20)
#define MAX_PLAYOUTS (1U << 30) /* so that the counters can't overflow */
#define VISITS_TO_EXPAND 4
#define EXPLORATION 0.25
/* AMAF results count for at most this many of a move's own. */
#define MAX_AMAF_WEIGHT 200.0

/* Points are for the side that makes the move: 2 for a win and 1 for a draw. */
typedef struct {
  uint32_t visits;
  uint32_t points;
} Tally;

typedef struct {
  Tally own;
  Tally amaf;
  uint32_t first_child;
  uint16_t n_children;
  ParlorMove move;
  uint8_t result; /* a ParlorResult, once the move has been tried */
} Node;

struct Mcts {
  Budget *budget;
  const ParlorPlugin *plugin;
  Random *random;
  const void *root;
  const ParlorValue *values;
  GArray *nodes; /* the root, then one child for each of values, then the rest */
};

/* One round from the root to its end. */
typedef struct {
  _Alignas (max_align_t) unsigned char position[PARLOR_MAX_POSITION_SIZE];
  ParlorResult result;
  size_t length;
  ParlorMove moves[PARLOR_MAX_CELLS];
  ParlorSide movers[PARLOR_MAX_CELLS];
  size_t depth; /* how many of the moves lie in the tree */
  uint32_t path[PARLOR_MAX_CELLS + 1];
} Playout;

static Node *
get_node (const Mcts *mcts, size_t index)
{
  return &g_array_index (mcts->nodes, Node, index);
}

static void
expand (Mcts *mcts, uint32_t index, const void *position)
{
  ParlorMove moves[PARLOR_MAX_CELLS];
  size_t n_moves = mcts->plugin->legal_moves (position, moves);
  uint32_t first = mcts->nodes->len;

  g_array_set_size (mcts->nodes, first + n_moves);
  for (size_t i = 0; i < n_moves; i++)
    get_node (mcts, first + i)->move = moves[i];
  get_node (mcts, index)->first_child = first;
  get_node (mcts, index)->n_children = n_moves;
}

/* The share of the points that the move is expected to take. */
static double
expect (const Node *node)
{
  double amaf = (node->amaf.points + 1.0) / (2.0 * node->amaf.visits + 2.0);
  double weight = MIN (node->amaf.visits + 1.0, MAX_AMAF_WEIGHT);

  return (node->own.points / 2.0 + amaf * weight) / (node->own.visits + weight);
}

static bool
is_settled (const Mcts *mcts, uint32_t parent, size_t child)
{
  return parent == 0 && mcts->values[child].plies != 0;
}

/* Returns 0 if no child is worth trying. */
static uint32_t
select_child (Mcts *mcts, uint32_t index, ParlorSide mover, bool takes_rarest)
{
  const Node *parent = get_node (mcts, index);
  double exploration = EXPLORATION * sqrt (log (parent->own.visits + 1.0));
  size_t offset = random_below (mcts->random, parent->n_children);
  double best_urgency = -INFINITY;
  uint32_t best = 0;

  for (size_t i = 0; i < parent->n_children; i++) {
    size_t number = (offset + i) % parent->n_children;
    const Node *child = get_node (mcts, parent->first_child + number);
    double urgency;

    if (is_settled (mcts, index, number))
      continue;
    if (child->result == mover)
      return parent->first_child + number;

    if (takes_rarest)
      urgency = -(double) child->own.visits;
    else
      urgency = expect (child) + exploration / sqrt (child->own.visits + 1.0);
    if (urgency > best_urgency) {
      best_urgency = urgency;
      best = parent->first_child + number;
    }
  }
  return best;
}

static void
play (Mcts *mcts, Playout *playout, ParlorMove move)
{
  playout->movers[playout->length] = mcts->plugin->to_move (playout->position);
  playout->moves[playout->length++] = move;
  budget_spend (mcts->budget);
  mcts->plugin->play (playout->position, move);
  playout->result = mcts->plugin->result (playout->position);
}

static void
descend (Mcts *mcts, Playout *playout, bool starts_with_rarest)
{
  uint32_t index = 0;

  while (playout->result == PARLOR_UNDECIDED) {
    if (get_node (mcts, index)->n_children == 0) {
      if (get_node (mcts, index)->own.visits < VISITS_TO_EXPAND ||
          mcts->nodes->len + PARLOR_MAX_CELLS > MAX_NODES)
        return;
      expand (mcts, index, playout->position);
    }

    index = select_child (mcts, index, mcts->plugin->to_move (playout->position),
                          starts_with_rarest && index == 0);
    if (index == 0)
      return;

    play (mcts, playout, get_node (mcts, index)->move);
    get_node (mcts, index)->result = playout->result;
    playout->path[++playout->depth] = index;
  }
}

static void
finish_at_random (Mcts *mcts, Playout *playout)
{
  ParlorMove moves[PARLOR_MAX_CELLS];

  while (playout->result == PARLOR_UNDECIDED && playout->length < PARLOR_MAX_CELLS) {
    size_t n_moves = mcts->plugin->legal_moves (playout->position, moves);

    if (n_moves == 0)
      return;
    play (mcts, playout, moves[random_below (mcts->random, n_moves)]);
  }
}

static void
add_result (Tally *tally, ParlorResult result, ParlorSide mover)
{
  tally->visits++;
  if (result == (ParlorResult) mover)
    tally->points += 2;
  else if (result == PARLOR_DRAWN)
    tally->points += 1;
}

static void
learn (Mcts *mcts, const Playout *playout)
{
  /* Who was the first to make each move, from the ply in hand onward. */
  uint8_t first_mover[PARLOR_MAX_CELLS] = { 0 };

  for (size_t ply = playout->length; ply-- > 0;) {
    ParlorSide mover = playout->movers[ply];
    const Node *parent;

    first_mover[playout->moves[ply]] = mover;
    if (ply >= playout->depth)
      continue;

    add_result (&get_node (mcts, playout->path[ply + 1])->own, playout->result, mover);

    /* With gravity the same move means another cell later on, so there is nothing to borrow. */
    if (mcts->plugin->has_gravity)
      continue;
    parent = get_node (mcts, playout->path[ply]);
    for (size_t i = 0; i < parent->n_children; i++) {
      Node *child = get_node (mcts, parent->first_child + i);

      if (first_mover[child->move] == mover)
        add_result (&child->amaf, playout->result, mover);
    }
  }
  get_node (mcts, 0)->own.visits++;
}

void
mcts_run (Mcts *mcts, uint64_t max_playouts, bool is_fair)
{
  Playout playout;

  for (uint64_t i = 0; i < max_playouts && !mcts->budget->is_out; i++) {
    if (get_node (mcts, 0)->own.visits == MAX_PLAYOUTS)
      return;

    memcpy (playout.position, mcts->root, mcts->plugin->position_size);
    playout.result = PARLOR_UNDECIDED;
    playout.length = 0;
    playout.depth = 0;
    playout.path[0] = 0;

    descend (mcts, &playout, is_fair);
    if (playout.depth == 0)
      return;
    finish_at_random (mcts, &playout);
    learn (mcts, &playout);
  }
}

uint32_t
mcts_get_visits (const Mcts *mcts, size_t index)
{
  return get_node (mcts, 1 + index)->own.visits;
}

int32_t
mcts_get_estimate (const Mcts *mcts, size_t index)
{
  return (int32_t) lround ((2.0 * expect (get_node (mcts, 1 + index)) - 1.0) * MAX_ESTIMATE);
}

Mcts *
mcts_new (const ParlorPlugin *plugin,
          Budget *budget,
          Random *random,
          const void *position,
          const ParlorValue *values,
          size_t n_values)
{
  Mcts *mcts = g_new0 (Mcts, 1);

  mcts->budget = budget;
  mcts->plugin = plugin;
  mcts->random = random;
  mcts->root = position;
  mcts->values = values;
  mcts->nodes = g_array_new (FALSE, TRUE, sizeof (Node));

  g_array_set_size (mcts->nodes, 1 + n_values);
  get_node (mcts, 0)->first_child = 1;
  get_node (mcts, 0)->n_children = n_values;
  for (size_t i = 0; i < n_values; i++)
    get_node (mcts, 1 + i)->move = values[i].move;
  return mcts;
}

void
mcts_free (Mcts *mcts)
{
  g_array_unref (mcts->nodes);
  g_free (mcts);
}
