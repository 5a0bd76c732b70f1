/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "learning/recent-rounds.h"

static bool
has_own_move (const SavedRound *round)
{
  size_t n_moves = round->moves[0] != '\0';
  bool is_computer_next = (round->n_given % 2 == 0) != (round->starter == PLAYER_ONE);

  for (const char *c = round->moves; *c != '\0'; c++)
    n_moves += *c == ' ';
  return round->n_given < n_moves && round->n_given + is_computer_next < n_moves;
}

static void
recent_round_clear (RecentRound *recent)
{
  saved_round_clear (&recent->round);
}

static int
compare_newest_first (gconstpointer first, gconstpointer second)
{
  uint64_t one = ((const RecentRound *) first)->round.id;
  uint64_t other = ((const RecentRound *) second)->round.id;

  return (one < other) - (one > other);
}

static bool
add_rounds_of (GArray *all, Table *table, GError **error)
{
  g_autoptr (GArray) rounds = table_read_history (table, 0, RECENT_ROUNDS, error);

  for (unsigned i = 0; rounds != NULL && i < rounds->len; i++) {
    SavedRound *round = &g_array_index (rounds, SavedRound, i);

    if (has_own_move (round)) {
      g_array_append_vals (all, &(RecentRound) { *round, table_get_level (table) }, 1);
      round->moves = NULL;
    }
  }
  return rounds != NULL;
}

GArray *
recent_rounds_read (const TableContext *context, const Rules *rules, GError **error)
{
  g_autoptr (GArray) all = g_array_new (FALSE, FALSE, sizeof (RecentRound));

  g_array_set_clear_func (all, (GDestroyNotify) recent_round_clear);
  for (unsigned i = 0; i < context->tables->len; i++) {
    Table *table = context->tables->pdata[i];

    if (table_get_rules (table) == rules && table_get_state (table)->kind->is_reviewed &&
        !add_rounds_of (all, table, error))
      return NULL;
  }

  g_array_sort (all, compare_newest_first);
  g_array_set_size (all, MIN (all->len, RECENT_ROUNDS));
  return g_steal_pointer (&all);
}
