/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "session-activity.h"

#include "session-choices.h"
#include "session-family.h"
#include "session-link.h"
#include "wording.h"

#include <glib/gi18n-lib.h>

SessionActivity
session_activity_at (ParlorTable *table)
{
  if (parlor_table_get_kind (table) == PARLOR_TABLE_KIND_PUZZLE)
    return SESSION_ACTIVITY_PUZZLES;
  if (parlor_table_get_kind (table) == PARLOR_TABLE_KIND_REMOTE)
    return SESSION_ACTIVITY_FRIEND;
  return SESSION_ACTIVITY_PLAY;
}

const char *
session_activity_get_title (SessionActivity activity)
{
  if (activity == SESSION_ACTIVITY_PUZZLES)
    return wording_level ("puzzle");
  if (activity == SESSION_ACTIVITY_STUDY)
    return C_ ("page", "Study");
  if (activity == SESSION_ACTIVITY_FRIEND)
    return wording_level ("remote");
  /* Translators: A short tab, beside Puzzles, Study and Friend. */
  return C_ ("activity", "Play");
}

GPtrArray *
session_activity_list_tables (SessionActivity activity, ParlorGame *game)
{
  GListModel *all = parlor_game_get_all_tables (game);
  GPtrArray *tables = g_ptr_array_new ();

  for (guint i = 0; i < g_list_model_get_n_items (all); i++) {
    g_autoptr (ParlorTable) table = g_list_model_get_item (all, i);

    if (session_activity_at (table) == activity)
      g_ptr_array_add (tables, table);
  }
  return tables;
}

gboolean
session_activity_is_offered (SessionActivity activity, SessionSeat *seat)
{
  ParlorGame *game = parlor_table_get_game (session_seat_get_table (seat));

  if (activity == SESSION_ACTIVITY_PUZZLES)
    return session_find_puzzles (session_seat_get_client (seat), game) != NULL;
  return activity != SESSION_ACTIVITY_FRIEND || parlor_game_get_remote_table (game) != NULL;
}

/* The puzzles may have been those of another size, so the whole family counts. */
static ParlorTable *
find_opponent (SessionSeat *seat)
{
  ParlorGame *game = parlor_table_get_game (session_seat_get_table (seat));
  ParlorTable *last = session_seat_get_last_opponent (seat);
  g_autoptr (GPtrArray) tables = session_activity_list_tables (SESSION_ACTIVITY_PLAY, game);

  if (last != NULL && session_family_holds (game, last))
    return last;
  if (g_ptr_array_find (tables, parlor_game_get_recent_table (game), NULL))
    return parlor_game_get_recent_table (game);
  for (guint i = 0; i < tables->len; i++)
    if (parlor_table_get_running (tables->pdata[i]))
      return tables->pdata[i];
  return parlor_game_get_table (game, parlor_game_get_default_level (game));
}

static void
go_to_opponent (SessionSeat *seat)
{
  ParlorTable *table = find_opponent (seat);

  /* A game that has gone has no tables. */
  if (table != NULL)
    session_seat_select (seat, table);
}

void
session_activity_begin (SessionActivity activity, SessionSeat *seat)
{
  if (activity == SESSION_ACTIVITY_PUZZLES)
    session_go_to_puzzles (seat);
  else if (activity == SESSION_ACTIVITY_STUDY)
    session_seat_study (seat);
  else if (activity == SESSION_ACTIVITY_FRIEND)
    session_go_to_friend (seat);
  else
    go_to_opponent (seat);
}
