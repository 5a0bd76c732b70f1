/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "session-round.h"

#include "wording.h"

SessionRound *
session_round_new (ParlorGame *game, guint starter, const char *const *moves)
{
  SessionRound *self = g_rc_box_new0 (SessionRound);

  self->game = g_object_ref (game);
  self->starter = starter;
  self->moves = moves != NULL ? g_strdupv ((GStrv) moves) : g_new0 (char *, 1);
  self->state = PARLOR_STATE_PLAYING;
  return self;
}

SessionRound *
session_round_new_for_table (ParlorTable *table)
{
  SessionRound *self =
      session_round_new (parlor_table_get_game (table), parlor_table_get_starter (table),
                         parlor_table_get_moves (table));

  self->table = g_object_ref (table);
  self->n_given = parlor_table_get_start (table);
  self->names[0] = g_strdup (parlor_table_get_name_of (table, 1));
  self->names[1] = g_strdup (parlor_table_get_name_of (table, 2));
  if (parlor_table_get_updated (table) > 0)
    self->date =
        g_date_time_new_from_unix_local (parlor_table_get_updated (table) / G_USEC_PER_SEC);
  self->state = parlor_table_get_state (table);
  self->resigned = parlor_table_get_resigned (table);
  return self;
}

SessionRound *
session_round_new_from_history (ParlorTable *table, ParlorRound *past)
{
  SessionRound *self =
      session_round_new (parlor_table_get_game (table), parlor_round_get_starter (past),
                         parlor_round_get_moves (past));

  self->table = g_object_ref (table);
  self->n_given = parlor_round_get_start (past);
  self->names[0] = g_strdup (parlor_round_get_name_of (past, 1));
  self->names[1] = g_strdup (parlor_round_get_name_of (past, 2));
  self->id = parlor_round_get_id (past);
  self->date = g_date_time_ref (parlor_round_get_ended (past));
  self->state = parlor_round_get_state (past);
  self->resigned = parlor_round_get_resigned (past);
  return self;
}

static void
clear (gpointer data)
{
  SessionRound *self = data;

  g_object_unref (self->game);
  g_clear_object (&self->table);
  g_strfreev (self->moves);
  g_strfreev (self->remarks);
  g_free (self->names[0]);
  g_free (self->names[1]);
  g_clear_pointer (&self->date, g_date_time_unref);
}

SessionRound *
session_round_ref (SessionRound *self)
{
  return g_rc_box_acquire (self);
}

void
session_round_unref (SessionRound *self)
{
  g_rc_box_release_full (self, clear);
}

const char *
session_round_word_player (const SessionRound *self, guint player)
{
  const char *name = self->names[player - 1];

  return name != NULL ? name : wording_role (player, self->table);
}

char *
session_round_word_result (const SessionRound *self)
{
  return g_strdup (wording_named_result (self->state, self->resigned,
                                         (const char *const *) self->names, self->table));
}

ParlorTable *
session_round_get_cast (const SessionRound *self)
{
  if (self->table != NULL && parlor_table_get_friend (self->table) != NULL)
    return g_strcmp0 (self->names[1], parlor_table_get_name_of (self->table, 2)) == 0 ? self->table
                                                                                      : NULL;
  for (guint player = 1; player <= 2 && !wording_says_you (self->table); player++)
    if (g_strcmp0 (self->names[player - 1], wording_name (player, self->table)) != 0)
      return NULL;
  return self->table;
}

gboolean
session_round_is_puzzle (const SessionRound *self)
{
  return self->table != NULL && parlor_table_get_kind (self->table) == PARLOR_TABLE_KIND_PUZZLE;
}

const char *
session_round_find_objection (const SessionRound *self, ParlorTable *seated)
{
  ParlorTable *remote = parlor_game_get_remote_table (self->game);

  if (self->state != PARLOR_STATE_PLAYING || remote == NULL ||
      !session_is_forbidden (remote, PARLOR_ACTION_ADVICE))
    return NULL;
  if (seated == remote || (*self->moves != NULL && g_strv_equal ((const char *const *) self->moves,
                                                                 parlor_table_get_moves (remote))))
    return wording_cost (remote, PARLOR_ACTION_ADVICE);
  return NULL;
}

/* With nothing but moves that the person set up, those are what they want judged. */
guint
session_round_count_unjudged (const SessionRound *self)
{
  return self->n_given < g_strv_length (self->moves) || session_round_is_puzzle (self)
             ? self->n_given
             : 0;
}
