/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "session-table.h"

gboolean
session_is_forbidden (ParlorTable *table, ParlorAction action)
{
  return parlor_table_get_cost (table, action) == PARLOR_COST_FORBIDDEN;
}

gboolean
session_is_over (ParlorTable *table)
{
  return parlor_table_get_friend (table) != NULL
             ? parlor_table_get_state (table) != PARLOR_STATE_PLAYING
             : parlor_table_get_to_move (table) == 0;
}

gboolean
session_takes_practice (ParlorTable *table)
{
  return parlor_table_get_kind (table) != PARLOR_TABLE_KIND_PUZZLE &&
         parlor_table_get_kind (table) != PARLOR_TABLE_KIND_REMOTE;
}

gboolean
session_has_gone_wrong (ParlorTable *table)
{
  ParlorPuzzle *puzzle = parlor_table_get_puzzle (table);

  return puzzle != NULL && parlor_puzzle_get_course (puzzle) == PARLOR_PUZZLE_COURSE_WRONG;
}

gboolean
session_is_linked (ParlorTable *table)
{
  ParlorFriend *friend = parlor_table_get_friend (table);

  return friend != NULL && parlor_friend_is_linked (friend);
}

gboolean
session_is_vacant (ParlorTable *table)
{
  return parlor_table_get_friend (table) != NULL && !session_is_linked (table);
}

gboolean
session_awaits_friend (ParlorTable *table)
{
  ParlorFriend *friend = parlor_table_get_friend (table);

  if (friend == NULL || parlor_friend_get_trouble (friend) != PARLOR_FRIEND_TROUBLE_NONE ||
      !parlor_object_is_available (PARLOR_OBJECT (table)) || parlor_table_get_fault (table) != NULL)
    return FALSE;
  if (parlor_friend_get_asker (friend) != 0)
    return parlor_friend_get_asker (friend) == 1;
  return parlor_friend_get_link (friend) == PARLOR_FRIEND_LINK_INVITED ||
         parlor_friend_get_next_round (friend) || parlor_table_get_to_move (table) == 2;
}

GPtrArray *
session_list_tables (ParlorClient *client, ParlorGame *only)
{
  GListModel *games = parlor_client_get_games (client);
  GPtrArray *tables = g_ptr_array_new ();

  for (guint i = 0; i < g_list_model_get_n_items (games); i++) {
    g_autoptr (ParlorGame) game = g_list_model_get_item (games, i);
    GListModel *own = parlor_game_get_all_tables (game);

    for (guint j = 0; (only == NULL || game == only) && j < g_list_model_get_n_items (own); j++) {
      g_autoptr (ParlorTable) table = g_list_model_get_item (own, j);

      g_ptr_array_add (tables, table);
    }
  }
  return tables;
}

ParlorTable *
session_find_next_table (ParlorTable *table, int step)
{
  GListModel *tables = parlor_game_get_all_tables (parlor_table_get_game (table));

  for (guint i = 0; i < g_list_model_get_n_items (tables); i++) {
    g_autoptr (ParlorTable) each = g_list_model_get_item (tables, i);
    g_autoptr (ParlorTable) next = g_list_model_get_item (tables, i + step);

    if (each == table)
      return next;
  }
  return NULL;
}
