/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* A table's calls that play moves and start rounds. */

#include "private/call.h"
#include "private/variants.h"

static ParlorMethodCall
play (gint64 revision, const char *move)
{
  GVariant *text = parlor_string_variant (move);

  if (revision < 0)
    return (ParlorMethodCall){ PARLOR_CALL_THINKS, "Play", g_variant_new ("(@s)", text) };
  return (ParlorMethodCall){ PARLOR_CALL_THINKS, "PlayAt",
                             g_variant_new ("(t@s)", (guint64) revision, text) };
}

static ParlorMethodCall
set_up (gint64 revision, guint starter, const char *moves)
{
  g_auto (GVariantDict) options = G_VARIANT_DICT_INIT (NULL);

  if (revision >= 0)
    g_variant_dict_insert (&options, "revision", "t", (guint64) revision);
  if (starter != 0)
    g_variant_dict_insert (&options, "starter", "u", starter);
  if (moves != NULL)
    g_variant_dict_insert_value (&options, "moves", parlor_string_variant (moves));
  return (ParlorMethodCall){ PARLOR_CALL_THINKS, "SetUp",
                             g_variant_new ("(@a{sv})", g_variant_dict_end (&options)) };
}

/**
 * parlor_table_play:
 * @self: a table
 * @move: a move
 * @cancellable: (nullable): a cancellable
 * @callback: (scope async): called when the call is over
 * @user_data: data for @callback
 *
 * Plays for the person whose turn it is. The call ends after the computer's answer; the person's
 * own move shows on the table at once.
 */
void
parlor_table_play (ParlorTable *self,
                   const char *move,
                   GCancellable *cancellable,
                   GAsyncReadyCallback callback,
                   gpointer user_data)
{
  g_return_if_fail (PARLOR_IS_TABLE (self));

  parlor_call (self, PARLOR_OBJECT (self), play (parlor_table_get_revision (self), move),
               cancellable, callback, user_data);
}

/**
 * parlor_table_play_finish:
 * @self: a table
 * @result: the result given to the callback
 * @error: return location for an error
 *
 * Finishes [method@Table.play].
 *
 * Returns: (transfer full): the computer's answer, which is empty where there is none
 */
char *
parlor_table_play_finish (ParlorTable *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (PARLOR_IS_TABLE (self), NULL);

  return parlor_take_last_string (parlor_call_finish (self, result, error));
}

/**
 * parlor_table_play_sync:
 * @self: a table
 * @move: a move
 * @cancellable: (nullable): a cancellable
 * @error: return location for an error
 *
 * The blocking form of [method@Table.play].
 *
 * Returns: (transfer full): the computer's answer, which is empty where there is none
 */
char *
parlor_table_play_sync (ParlorTable *self,
                        const char *move,
                        GCancellable *cancellable,
                        GError **error)
{
  g_return_val_if_fail (PARLOR_IS_TABLE (self), NULL);

  return parlor_take_last_string (parlor_call_sync (
      PARLOR_OBJECT (self), play (parlor_table_get_revision (self), move), cancellable, error));
}

/**
 * parlor_table_play_at:
 * @self: a table
 * @revision: the revision that the caller saw, or [const@REVISION_ANY]
 * @move: a move
 * @cancellable: (nullable): a cancellable
 * @callback: (scope async): called when the call is over
 * @user_data: data for @callback
 *
 * [method@Table.play] at a given revision. With a revision, it is safe to repeat.
 */
void
parlor_table_play_at (ParlorTable *self,
                      gint64 revision,
                      const char *move,
                      GCancellable *cancellable,
                      GAsyncReadyCallback callback,
                      gpointer user_data)
{
  g_return_if_fail (PARLOR_IS_TABLE (self));

  parlor_call (self, PARLOR_OBJECT (self), play (revision, move), cancellable, callback, user_data);
}

/**
 * parlor_table_play_at_finish:
 * @self: a table
 * @result: the result given to the callback
 * @error: return location for an error
 *
 * Finishes [method@Table.play_at].
 *
 * Returns: (transfer full): the computer's answer, which is empty where there is none
 */
char *
parlor_table_play_at_finish (ParlorTable *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (PARLOR_IS_TABLE (self), NULL);

  return parlor_take_last_string (parlor_call_finish (self, result, error));
}

/**
 * parlor_table_play_at_sync:
 * @self: a table
 * @revision: the revision that the caller saw, or [const@REVISION_ANY]
 * @move: a move
 * @cancellable: (nullable): a cancellable
 * @error: return location for an error
 *
 * The blocking form of [method@Table.play_at].
 *
 * Returns: (transfer full): the computer's answer, which is empty where there is none
 */
char *
parlor_table_play_at_sync (
    ParlorTable *self, gint64 revision, const char *move, GCancellable *cancellable, GError **error)
{
  g_return_val_if_fail (PARLOR_IS_TABLE (self), NULL);

  return parlor_take_last_string (
      parlor_call_sync (PARLOR_OBJECT (self), play (revision, move), cancellable, error));
}

/**
 * parlor_table_new_round:
 * @self: a table
 * @cancellable: (nullable): a cancellable
 * @callback: (scope async): called when the call is over
 * @user_data: data for @callback
 *
 * Clears the board. While [property@Table:at-stake] is set, this records a loss.
 */
void
parlor_table_new_round (ParlorTable *self,
                        GCancellable *cancellable,
                        GAsyncReadyCallback callback,
                        gpointer user_data)
{
  g_return_if_fail (PARLOR_IS_TABLE (self));

  parlor_call (self, PARLOR_OBJECT (self), set_up (parlor_table_get_revision (self), 0, NULL),
               cancellable, callback, user_data);
}

/**
 * parlor_table_new_round_finish:
 * @self: a table
 * @result: the result given to the callback
 * @error: return location for an error
 *
 * Finishes [method@Table.new_round].
 *
 * Returns: whether it was done
 */
gboolean
parlor_table_new_round_finish (ParlorTable *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (PARLOR_IS_TABLE (self), FALSE);

  return parlor_take_success (parlor_call_finish (self, result, error));
}

/**
 * parlor_table_new_round_sync:
 * @self: a table
 * @cancellable: (nullable): a cancellable
 * @error: return location for an error
 *
 * The blocking form of [method@Table.new_round].
 *
 * Returns: whether it was done
 */
gboolean
parlor_table_new_round_sync (ParlorTable *self, GCancellable *cancellable, GError **error)
{
  g_return_val_if_fail (PARLOR_IS_TABLE (self), FALSE);

  return parlor_take_success (parlor_call_sync (PARLOR_OBJECT (self),
                                                set_up (parlor_table_get_revision (self), 0, NULL),
                                                cancellable, error));
}

/**
 * parlor_table_set_up:
 * @self: a table
 * @starter: 1 or 2, or 0 for the default
 * @moves: (nullable): a move list that leaves the round unfinished, and makes it practice
 * @cancellable: (nullable): a cancellable
 * @callback: (scope async): called when the call is over
 * @user_data: data for @callback
 *
 * [method@Table.new_round], with a starter or from a position.
 */
void
parlor_table_set_up (ParlorTable *self,
                     guint starter,
                     const char *moves,
                     GCancellable *cancellable,
                     GAsyncReadyCallback callback,
                     gpointer user_data)
{
  g_return_if_fail (PARLOR_IS_TABLE (self));

  parlor_call (self, PARLOR_OBJECT (self),
               set_up (parlor_table_get_revision (self), starter, moves), cancellable, callback,
               user_data);
}

/**
 * parlor_table_set_up_finish:
 * @self: a table
 * @result: the result given to the callback
 * @error: return location for an error
 *
 * Finishes [method@Table.set_up].
 *
 * Returns: whether it was done
 */
gboolean
parlor_table_set_up_finish (ParlorTable *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (PARLOR_IS_TABLE (self), FALSE);

  return parlor_take_success (parlor_call_finish (self, result, error));
}

/**
 * parlor_table_set_up_sync:
 * @self: a table
 * @starter: 1 or 2, or 0 for the default
 * @moves: (nullable): a move list that leaves the round unfinished, and makes it practice
 * @cancellable: (nullable): a cancellable
 * @error: return location for an error
 *
 * The blocking form of [method@Table.set_up].
 *
 * Returns: whether it was done
 */
gboolean
parlor_table_set_up_sync (
    ParlorTable *self, guint starter, const char *moves, GCancellable *cancellable, GError **error)
{
  g_return_val_if_fail (PARLOR_IS_TABLE (self), FALSE);

  return parlor_take_success (parlor_call_sync (
      PARLOR_OBJECT (self), set_up (parlor_table_get_revision (self), starter, moves), cancellable,
      error));
}

/**
 * parlor_table_set_up_at:
 * @self: a table
 * @revision: the revision that the caller saw, or [const@REVISION_ANY]
 * @starter: 1 or 2, or 0 for the default
 * @moves: (nullable): a move list
 * @cancellable: (nullable): a cancellable
 * @callback: (scope async): called when the call is over
 * @user_data: data for @callback
 *
 * [method@Table.set_up] at a given revision.
 */
void
parlor_table_set_up_at (ParlorTable *self,
                        gint64 revision,
                        guint starter,
                        const char *moves,
                        GCancellable *cancellable,
                        GAsyncReadyCallback callback,
                        gpointer user_data)
{
  g_return_if_fail (PARLOR_IS_TABLE (self));

  parlor_call (self, PARLOR_OBJECT (self), set_up (revision, starter, moves), cancellable, callback,
               user_data);
}

/**
 * parlor_table_set_up_at_finish:
 * @self: a table
 * @result: the result given to the callback
 * @error: return location for an error
 *
 * Finishes [method@Table.set_up_at].
 *
 * Returns: whether it was done
 */
gboolean
parlor_table_set_up_at_finish (ParlorTable *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (PARLOR_IS_TABLE (self), FALSE);

  return parlor_take_success (parlor_call_finish (self, result, error));
}

/**
 * parlor_table_set_up_at_sync:
 * @self: a table
 * @revision: the revision that the caller saw, or [const@REVISION_ANY]
 * @starter: 1 or 2, or 0 for the default
 * @moves: (nullable): a move list
 * @cancellable: (nullable): a cancellable
 * @error: return location for an error
 *
 * The blocking form of [method@Table.set_up_at].
 *
 * Returns: whether it was done
 */
gboolean
parlor_table_set_up_at_sync (ParlorTable *self,
                             gint64 revision,
                             guint starter,
                             const char *moves,
                             GCancellable *cancellable,
                             GError **error)
{
  g_return_val_if_fail (PARLOR_IS_TABLE (self), FALSE);

  return parlor_take_success (parlor_call_sync (
      PARLOR_OBJECT (self), set_up (revision, starter, moves), cancellable, error));
}
