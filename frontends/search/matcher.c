/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Turns a query into rows, best first. Both desktops' protocols use it. */

#include "matcher.h"

#include "session-table.h"
#include "typed-move.h"

static void
add_row (GPtrArray *rows, const QueryHit *hit, RowKind kind, ParlorTable *table, const char *move)
{
  Row *row = row_new (kind, table, move);

  row->is_exact = hit->is_exact;
  g_ptr_array_add (rows, row);
}

/* Those of the game that the hit asks for. A table without its friend must be asked for by name. */
static GPtrArray *
list_tables (const QueryHit *hit, ParlorGame *game)
{
  GListModel *all = parlor_game_get_all_tables (game);
  GPtrArray *tables = g_ptr_array_new ();

  for (guint i = 0; i < g_list_model_get_n_items (all); i++) {
    g_autoptr (ParlorTable) table = g_list_model_get_item (all, i);

    if (hit->level == NULL ? !session_is_vacant (table)
                           : g_str_equal (hit->level->id, parlor_table_get_level (table)))
      g_ptr_array_add (tables, table);
  }
  return tables;
}

static void
add_tables (GPtrArray *rows, const QueryHit *hit, ParlorGame *game)
{
  g_autoptr (GPtrArray) tables = list_tables (hit, game);

  for (guint i = 0; i < tables->len; i++)
    add_row (rows, hit, ROW_TABLE, tables->pdata[i], "");
}

/* A family's other games would crowd out the levels, so only their latest running round shows. */
static void
add_waiting_variant (GPtrArray *rows, const QueryHit *hit, GListModel *variants)
{
  ParlorTable *latest = NULL;

  for (guint i = 0; i < g_list_model_get_n_items (variants); i++) {
    g_autoptr (ParlorGame) game = g_list_model_get_item (variants, i);
    g_autoptr (GPtrArray) tables = list_tables (hit, game);

    if (g_str_equal (parlor_game_get_id (game), hit->game->id))
      continue;
    for (guint j = 0; j < tables->len; j++) {
      ParlorTable *table = tables->pdata[j];

      if (parlor_table_get_running (table) &&
          (latest == NULL || parlor_table_get_updated (table) > parlor_table_get_updated (latest)))
        latest = table;
    }
  }
  if (latest != NULL)
    add_row (rows, hit, ROW_TABLE, latest, "");
}

static ParlorTable *
find_last_played (ParlorGame *game)
{
  ParlorTable *last = parlor_game_get_recent_table (game);
  ParlorTable *others[] = { parlor_game_get_puzzle_table (game),
                            parlor_game_get_remote_table (game) };

  for (gsize i = 0; last != NULL && i < G_N_ELEMENTS (others); i++)
    if (others[i] != NULL && !session_is_vacant (others[i]) &&
        parlor_table_get_updated (others[i]) > parlor_table_get_updated (last))
      last = others[i];
  return last;
}

static void
add_move (GPtrArray *rows, const QueryHit *hit, ParlorGame *game, const char *word)
{
  ParlorTable *table =
      hit->level != NULL ? parlor_game_get_table (game, hit->level->id) : find_last_played (game);

  if (table == NULL)
    return;

  ParlorPosition *position = parlor_table_get_position (table);
  g_autofree char *move = typed_move_spell (game, position, word);
  gboolean is_legal = g_strv_contains (parlor_position_get_legal_moves (position), move);
  Notation notation = typed_move_get_notation (game);

  if (is_legal && parlor_table_is_person (table, parlor_table_get_to_move (table)) &&
      parlor_table_get_fault (table) == NULL)
    add_row (rows, hit, ROW_MOVE, table, move);
  else if (notation_is_half_typed (&notation, move))
    add_tables (rows, hit, game);
  /* A letter that is no column is more likely the start of another word. */
  else if (strpbrk (move, "0123456789") != NULL)
    add_row (rows, hit, ROW_REFUSAL, table, move);
}

static gboolean
has_default_level (ParlorTable *table)
{
  return g_str_equal (parlor_table_get_level (table),
                      parlor_game_get_default_level (parlor_table_get_game (table)));
}

static int
compare_rows (gconstpointer a, gconstpointer b)
{
  const Row *first = *(Row *const *) a;
  const Row *second = *(Row *const *) b;
  int running = parlor_table_get_running (second->table) - parlor_table_get_running (first->table);

  if (running != 0)
    return running;
  if (first->updated != second->updated)
    return first->updated > second->updated ? -1 : 1;
  if (first->is_exact != second->is_exact)
    return second->is_exact - first->is_exact;
  return has_default_level (second->table) - has_default_level (first->table);
}

GPtrArray *
matcher_find_rows (ParlorClient *client, const Query *query)
{
  GPtrArray *rows = g_ptr_array_new_with_free_func ((GDestroyNotify) row_free);

  for (guint i = 0; i < query->hits->len; i++) {
    const QueryHit *hit = &g_array_index (query->hits, QueryHit, i);
    ParlorGame *game = parlor_client_get_game (client, hit->game->id);

    if (game == NULL)
      continue;
    if (query->move != NULL)
      add_move (rows, hit, game, query->move);
    else
      add_tables (rows, hit, game);
    if (query->move == NULL && hit->is_family)
      add_waiting_variant (rows, hit, parlor_client_get_variants (client, game));
  }

  /* The sort is stable, so the rest stay in the order of games and levels. */
  g_ptr_array_sort (rows, compare_rows);
  return rows;
}
