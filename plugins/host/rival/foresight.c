/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "foresight.h"

#include "lines.h"

#include <math.h>
#include <string.h>

enum {
  /* How many moves it considers, where lines are a guide. If the first all lose, it tries the rest.
   */
  FIRST_WIDTH = 12,
  LATER_WIDTH = 9,

  /* No liking makes up for a ply of a win or a loss. */
  PLY_WORTH = 10000,
  WIN = 1000 * PLY_WORTH,
  DECISIVE = WIN / 2,
  UNBOUNDED = 2 * WIN,
};

typedef struct {
  const ParlorPlugin *plugin;
  Sight *sight;
  Budget *budget;
} Search;

/* A position in the search, and what is still to be looked at there. */
typedef struct {
  const Position *position;
  ParlorSide side;
  int ply;
  int plies_left;
} Node;

static int search_node (const Search *search, const Node *node, int alpha, int beta);

/* Returns false for a move whose point is overlooked, and which therefore has no value. */
static bool
search_move (
    const Search *search, const Node *node, ParlorMove move, int alpha, int beta, int *value)
{
  ParlorCell cell = sight_find_cell (search->sight, move);
  Position after;
  Node next = { &after, other_side (node->side), node->ply + 1, node->plies_left - 1 };

  budget_spend (search->budget);
  memcpy (&after, node->position, search->plugin->position_size);
  search->plugin->play (&after, move);
  sight_place (search->sight, node->side, cell);

  ParlorResult result = search->plugin->result (&after);
  bool is_won = result == PARLOR_FIRST_WON || result == PARLOR_SECOND_WON;
  bool is_seen = !sight_overlooks (search->sight, cell, is_won);

  if (!is_seen || result == PARLOR_DRAWN)
    *value = 0;
  else if (is_won)
    *value = (result == (ParlorResult) node->side ? 1 : -1) * (WIN - node->ply * PLY_WORTH);
  else if (next.plies_left == 0)
    *value = sight_evaluate (search->sight, &after, node->side);
  else
    *value = -search_node (search, &next, -beta, -alpha);

  sight_remove (search->sight, cell);
  return is_seen;
}

/* Takes the most promising move out of the list. */
static ParlorMove
take_next (MoveList *list, int *promises)
{
  size_t best = 0;

  for (size_t i = 1; i < list->length; i++)
    if (promises[i] > promises[best])
      best = i;

  ParlorMove move = list->moves[best];

  list->length--;
  list->moves[best] = list->moves[list->length];
  promises[best] = promises[list->length];
  return move;
}

static int
search_node (const Search *search, const Node *node, int alpha, int beta)
{
  size_t width = sight_is_guide (search->sight) ? LATER_WIDTH : PARLOR_MAX_CELLS;
  const int *by_cell = sight_list_promises (search->sight, node->side);
  int promises[PARLOR_MAX_CELLS];
  int best = -UNBOUNDED;
  MoveList list;

  list.length = search->plugin->legal_moves (node->position, list.moves);
  for (size_t i = 0; i < list.length; i++) {
    budget_spend (search->budget);
    promises[i] = by_cell[sight_find_cell (search->sight, list.moves[i])];
  }

  for (; width > 0 && list.length > 0 && best < beta && !search->budget->is_out; width--) {
    int value;

    if (search_move (search, node, take_next (&list, promises), MAX (alpha, best), beta, &value))
      best = MAX (best, value);
  }
  return best > -UNBOUNDED ? best : sight_evaluate (search->sight, node->position, node->side);
}

static int
compare_candidates (gconstpointer first, gconstpointer second, gpointer unused)
{
  const Candidate *a = first, *b = second;

  return (a->value < b->value) - (a->value > b->value);
}

/* Beyond the first ply, only the best gets its true value. */
static Candidate
find_best (const Search *search, const Node *root, Candidate *candidates, size_t n_candidates)
{
  Candidate best = { .value = -UNBOUNDED };

  for (Candidate *next = candidates; next < candidates + n_candidates; next++) {
    int alpha = (int) floor (best.value - next->liking);
    int value;

    /* To one who does not see its point, it is a move that changes nothing. */
    if (!search_move (search, root, next->move, alpha, UNBOUNDED, &value))
      value = sight_evaluate (search->sight, root->position, root->side);
    next->value = value + next->liking;
    if (next->value > best.value)
      best = *next;
  }
  return best;
}

ParlorMove
foresight_choose (const Rules *rules,
                  Sight *sight,
                  const Position *position,
                  Candidate *candidates,
                  size_t n_candidates,
                  int plies,
                  Budget *budget)
{
  const Search search = { &rules->plugin, sight, budget };
  Node root = { position, rules->plugin.to_move (position), .plies_left = 1 };
  Candidate best = find_best (&search, &root, candidates, n_candidates);

  while (++root.plies_left <= plies && best.value < DECISIVE) {
    g_qsort_with_data (candidates, (int) n_candidates, sizeof *candidates, compare_candidates,
                       NULL);

    size_t width = sight_is_guide (sight) ? MIN (n_candidates, FIRST_WIDTH) : n_candidates;
    Candidate deeper = find_best (&search, &root, candidates, width);

    if (deeper.value < -DECISIVE)
      deeper = find_best (&search, &root, candidates + width, n_candidates - width);

    /* If all is lost, the move that looked best until now is the one that puts up a fight. */
    if (budget->is_out || deeper.value < -DECISIVE)
      break;
    best = deeper;
  }
  return best.move;
}
