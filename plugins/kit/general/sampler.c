/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Monte Carlo tree search. In a game of placing pieces, a move that was good later in a round is
 * often good now, so each playout also informs every move that it contains ("all moves as first").
 * That gives a fair picture after few playouts, and fades as a move gets playouts of its own. */

#include "sampler.h"

#include "kit/score.h"

#include <math.h>
#include <string.h>

#define MAX_NODES (1 << 20)
#define MAX_PLAYOUTS (1U << 30) /* so that the counters can't overflow */
#define VISITS_TO_EXPAND 4
#define EXPLORATION 0.25
/* Borrowed results count for at most this many of a move's own. */
#define MAX_BORROWED_WEIGHT 200.0

/* Points are for the side that makes the move: 2 for a win and 1 for a draw. */
typedef struct {
  uint32_t visits;
  uint32_t points;
} Tally;

typedef struct {
  Tally own;
  Tally borrowed;
  uint32_t first_child;
  uint16_t n_children;
  ParlorMove move;
  uint8_t result; /* a ParlorResult, once the move has been tried */
} Node;

struct Sampler {
  Budget *budget;
  const ParlorPlugin *plugin;
  Random *random;
  const void *root;
  const ParlorValue *values;
  GArray *nodes; /* the root, then one child for each of values, then the rest */
};

/* One round from the root to its end. */
typedef struct {
  _Alignas(max_align_t) unsigned char position[PARLOR_MAX_POSITION_SIZE];
  ParlorResult result;
  size_t length;
  ParlorMove moves[PARLOR_MAX_CELLS];
  ParlorSide movers[PARLOR_MAX_CELLS];
  size_t depth; /* how many of the moves lie in the tree */
  uint32_t path[PARLOR_MAX_CELLS + 1];
} Playout;

static Node *
get_node (const Sampler *sampler, size_t index)
{
  return &g_array_index (sampler->nodes, Node, index);
}

static void
expand (Sampler *sampler, uint32_t index, const void *position)
{
  ParlorMove moves[PARLOR_MAX_CELLS];
  size_t n_moves = sampler->plugin->legal_moves (position, moves);
  uint32_t first = sampler->nodes->len;

  g_array_set_size (sampler->nodes, first + n_moves);
  for (size_t i = 0; i < n_moves; i++)
    get_node (sampler, first + i)->move = moves[i];
  get_node (sampler, index)->first_child = first;
  get_node (sampler, index)->n_children = n_moves;
}

/* The share of the points that the move is expected to take. */
static double
expect (const Node *node)
{
  double borrowed = (node->borrowed.points + 1.0) / (2.0 * node->borrowed.visits + 2.0);
  double weight = MIN (node->borrowed.visits + 1.0, MAX_BORROWED_WEIGHT);

  return (node->own.points / 2.0 + borrowed * weight) / (node->own.visits + weight);
}

static bool
is_settled (const Sampler *sampler, uint32_t parent, size_t child)
{
  return parent == 0 && sampler->values[child].plies != 0;
}

/* Returns 0 if no child is worth trying. */
static uint32_t
select_child (Sampler *sampler, uint32_t index, ParlorSide mover, bool takes_rarest)
{
  const Node *parent = get_node (sampler, index);
  double curiosity = EXPLORATION * sqrt (log (parent->own.visits + 1.0));
  size_t offset = random_below (sampler->random, parent->n_children);
  double best_urgency = -INFINITY;
  uint32_t best = 0;

  for (size_t i = 0; i < parent->n_children; i++) {
    size_t number = (offset + i) % parent->n_children;
    const Node *child = get_node (sampler, parent->first_child + number);
    double urgency;

    if (is_settled (sampler, index, number))
      continue;
    if (child->result == mover)
      return parent->first_child + number;

    if (takes_rarest)
      urgency = -(double) child->own.visits;
    else
      urgency = expect (child) + curiosity / sqrt (child->own.visits + 1.0);
    if (urgency > best_urgency) {
      best_urgency = urgency;
      best = parent->first_child + number;
    }
  }
  return best;
}

static void
play (Sampler *sampler, Playout *playout, ParlorMove move)
{
  playout->movers[playout->length] = sampler->plugin->to_move (playout->position);
  playout->moves[playout->length++] = move;
  budget_spend (sampler->budget);
  sampler->plugin->play (playout->position, move);
  playout->result = sampler->plugin->result (playout->position);
}

static void
descend (Sampler *sampler, Playout *playout, bool starts_with_rarest)
{
  uint32_t index = 0;

  while (playout->result == PARLOR_UNDECIDED) {
    if (get_node (sampler, index)->n_children == 0) {
      if (get_node (sampler, index)->own.visits < VISITS_TO_EXPAND ||
          sampler->nodes->len + PARLOR_MAX_CELLS > MAX_NODES)
        return;
      expand (sampler, index, playout->position);
    }

    index = select_child (sampler, index, sampler->plugin->to_move (playout->position),
                          starts_with_rarest && index == 0);
    if (index == 0)
      return;

    play (sampler, playout, get_node (sampler, index)->move);
    get_node (sampler, index)->result = playout->result;
    playout->path[++playout->depth] = index;
  }
}

static void
finish_at_random (Sampler *sampler, Playout *playout)
{
  ParlorMove moves[PARLOR_MAX_CELLS];

  while (playout->result == PARLOR_UNDECIDED && playout->length < PARLOR_MAX_CELLS) {
    size_t n_moves = sampler->plugin->legal_moves (playout->position, moves);

    if (n_moves == 0)
      return;
    play (sampler, playout, moves[random_below (sampler->random, n_moves)]);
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
learn (Sampler *sampler, const Playout *playout)
{
  /* Who was the first to make each move, from the ply in hand onward. */
  uint8_t first_mover[PARLOR_MAX_CELLS] = { 0 };

  for (size_t ply = playout->length; ply-- > 0;) {
    ParlorSide mover = playout->movers[ply];
    const Node *parent;

    first_mover[playout->moves[ply]] = mover;
    if (ply >= playout->depth)
      continue;

    add_result (&get_node (sampler, playout->path[ply + 1])->own, playout->result, mover);

    /* With gravity the same move means another cell later on, so there is nothing to borrow. */
    if (sampler->plugin->has_gravity)
      continue;
    parent = get_node (sampler, playout->path[ply]);
    for (size_t i = 0; i < parent->n_children; i++) {
      Node *child = get_node (sampler, parent->first_child + i);

      if (first_mover[child->move] == mover)
        add_result (&child->borrowed, playout->result, mover);
    }
  }
  get_node (sampler, 0)->own.visits++;
}

void
sampler_run (Sampler *sampler, uint64_t max_playouts, bool is_fair)
{
  Playout playout;

  for (uint64_t i = 0; i < max_playouts && !sampler->budget->is_out; i++) {
    if (get_node (sampler, 0)->own.visits == MAX_PLAYOUTS)
      return;

    memcpy (playout.position, sampler->root, sampler->plugin->position_size);
    playout.result = PARLOR_UNDECIDED;
    playout.length = 0;
    playout.depth = 0;
    playout.path[0] = 0;

    descend (sampler, &playout, is_fair);
    if (playout.depth == 0)
      return;
    finish_at_random (sampler, &playout);
    learn (sampler, &playout);
  }
}

uint32_t
sampler_get_visits (const Sampler *sampler, size_t index)
{
  return get_node (sampler, 1 + index)->own.visits;
}

int32_t
sampler_get_estimate (const Sampler *sampler, size_t index)
{
  return (int32_t) lround ((2.0 * expect (get_node (sampler, 1 + index)) - 1.0) * MAX_ESTIMATE);
}

Sampler *
sampler_new (const ParlorPlugin *plugin,
             Budget *budget,
             Random *random,
             const void *position,
             const ParlorValue *values,
             size_t n_values)
{
  Sampler *sampler = g_new0 (Sampler, 1);

  sampler->budget = budget;
  sampler->plugin = plugin;
  sampler->random = random;
  sampler->root = position;
  sampler->values = values;
  sampler->nodes = g_array_new (FALSE, TRUE, sizeof (Node));

  g_array_set_size (sampler->nodes, 1 + n_values);
  get_node (sampler, 0)->first_child = 1;
  get_node (sampler, 0)->n_children = n_values;
  for (size_t i = 0; i < n_values; i++)
    get_node (sampler, 1 + i)->move = values[i].move;
  return sampler;
}

void
sampler_free (Sampler *sampler)
{
  g_array_unref (sampler->nodes);
  g_free (sampler);
}
