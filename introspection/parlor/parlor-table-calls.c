/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* A table's calls: changes to its round, help, and its record. */

#include "private/call.h"
#include "private/objects.h"
#include "private/values.h"

static ParlorRequest
play (gint64 revision, const char *move)
{
  GVariant *text = parlor_string_variant (move);

  if (revision < 0)
    return (ParlorRequest){ PARLOR_REQUEST_THINKS, "Play", g_variant_new ("(@s)", text) };
  return (ParlorRequest){ PARLOR_REQUEST_THINKS, "PlayAt",
                          g_variant_new ("(t@s)", (guint64) revision, text) };
}

static ParlorRequest
set_up (gint64 revision, guint starter, const char *moves)
{
  g_auto (GVariantDict) options = G_VARIANT_DICT_INIT (NULL);

  if (revision >= 0)
    g_variant_dict_insert (&options, "revision", "t", (guint64) revision);
  if (starter != 0)
    g_variant_dict_insert (&options, "starter", "u", starter);
  if (moves != NULL)
    g_variant_dict_insert_value (&options, "moves", parlor_string_variant (moves));
  return (ParlorRequest){ PARLOR_REQUEST_THINKS, "SetUp",
                          g_variant_new ("(@a{sv})", g_variant_dict_end (&options)) };
}

static ParlorRequest
change (ParlorRequestKind kind, const char *method, const char *method_at, gint64 revision)
{
  if (revision < 0)
    return (ParlorRequest){ kind, method };
  return (ParlorRequest){ kind, method_at, g_variant_new ("(t)", (guint64) revision) };
}

static ParlorRequest
resign (gint64 revision)
{
  return change (PARLOR_REQUEST_QUICK, "Resign", "ResignAt", revision);
}

/* Undo and Redo can both leave the computer to move. */
static ParlorRequest
undo (gint64 revision)
{
  return change (PARLOR_REQUEST_THINKS, "Undo", "UndoAt", revision);
}

static ParlorRequest
redo (gint64 revision)
{
  return change (PARLOR_REQUEST_THINKS, "Redo", "RedoAt", revision);
}

static ParlorRequest
analyze (ParlorSearch *search)
{
  return (ParlorRequest){ PARLOR_REQUEST_SEARCH, "Analyze", NULL, search };
}

static ParlorRequest
history (guint64 before, guint limit)
{
  return (ParlorRequest){ PARLOR_REQUEST_QUICK, "History", g_variant_new ("(tu)", before, limit) };
}

static GPtrArray *
take_rounds (GVariant *reply)
{
  return parlor_take_list (reply, parlor_round_read, parlor_round_unref, NULL);
}

static const ParlorRequest hint = { PARLOR_REQUEST_THINKS, "Hint" };
static const ParlorRequest overlay = { PARLOR_REQUEST_THINKS, "Overlay" };
static const ParlorRequest clear_record = { PARLOR_REQUEST_QUICK, "ClearRecord" };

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

/**
 * parlor_table_resign:
 * @self: a table
 * @cancellable: (nullable): a cancellable
 * @callback: (scope async): called when the call is over
 * @user_data: data for @callback
 *
 * Ends the round. Against the computer the person loses; with two players, the one to move.
 */
void
parlor_table_resign (ParlorTable *self,
                     GCancellable *cancellable,
                     GAsyncReadyCallback callback,
                     gpointer user_data)
{
  g_return_if_fail (PARLOR_IS_TABLE (self));

  parlor_call (self, PARLOR_OBJECT (self), resign (parlor_table_get_revision (self)), cancellable,
               callback, user_data);
}

/**
 * parlor_table_resign_finish:
 * @self: a table
 * @result: the result given to the callback
 * @error: return location for an error
 *
 * Finishes [method@Table.resign].
 *
 * Returns: whether it was done
 */
gboolean
parlor_table_resign_finish (ParlorTable *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (PARLOR_IS_TABLE (self), FALSE);

  return parlor_take_success (parlor_call_finish (self, result, error));
}

/**
 * parlor_table_resign_sync:
 * @self: a table
 * @cancellable: (nullable): a cancellable
 * @error: return location for an error
 *
 * The blocking form of [method@Table.resign].
 *
 * Returns: whether it was done
 */
gboolean
parlor_table_resign_sync (ParlorTable *self, GCancellable *cancellable, GError **error)
{
  g_return_val_if_fail (PARLOR_IS_TABLE (self), FALSE);

  return parlor_take_success (parlor_call_sync (
      PARLOR_OBJECT (self), resign (parlor_table_get_revision (self)), cancellable, error));
}

/**
 * parlor_table_resign_at:
 * @self: a table
 * @revision: the revision that the caller saw, or [const@REVISION_ANY]
 * @cancellable: (nullable): a cancellable
 * @callback: (scope async): called when the call is over
 * @user_data: data for @callback
 *
 * [method@Table.resign] at a given revision.
 */
void
parlor_table_resign_at (ParlorTable *self,
                        gint64 revision,
                        GCancellable *cancellable,
                        GAsyncReadyCallback callback,
                        gpointer user_data)
{
  g_return_if_fail (PARLOR_IS_TABLE (self));

  parlor_call (self, PARLOR_OBJECT (self), resign (revision), cancellable, callback, user_data);
}

/**
 * parlor_table_resign_at_finish:
 * @self: a table
 * @result: the result given to the callback
 * @error: return location for an error
 *
 * Finishes [method@Table.resign_at].
 *
 * Returns: whether it was done
 */
gboolean
parlor_table_resign_at_finish (ParlorTable *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (PARLOR_IS_TABLE (self), FALSE);

  return parlor_take_success (parlor_call_finish (self, result, error));
}

/**
 * parlor_table_resign_at_sync:
 * @self: a table
 * @revision: the revision that the caller saw, or [const@REVISION_ANY]
 * @cancellable: (nullable): a cancellable
 * @error: return location for an error
 *
 * The blocking form of [method@Table.resign_at].
 *
 * Returns: whether it was done
 */
gboolean
parlor_table_resign_at_sync (ParlorTable *self,
                             gint64 revision,
                             GCancellable *cancellable,
                             GError **error)
{
  g_return_val_if_fail (PARLOR_IS_TABLE (self), FALSE);

  return parlor_take_success (
      parlor_call_sync (PARLOR_OBJECT (self), resign (revision), cancellable, error));
}

/**
 * parlor_table_undo:
 * @self: a table
 * @cancellable: (nullable): a cancellable
 * @callback: (scope async): called when the call is over
 * @user_data: data for @callback
 *
 * Goes back to the last earlier position in which a person was to move. After a resignation it
 * takes back only that.
 */
void
parlor_table_undo (ParlorTable *self,
                   GCancellable *cancellable,
                   GAsyncReadyCallback callback,
                   gpointer user_data)
{
  g_return_if_fail (PARLOR_IS_TABLE (self));

  parlor_call (self, PARLOR_OBJECT (self), undo (parlor_table_get_revision (self)), cancellable,
               callback, user_data);
}

/**
 * parlor_table_undo_finish:
 * @self: a table
 * @result: the result given to the callback
 * @error: return location for an error
 *
 * Finishes [method@Table.undo].
 *
 * Returns: whether it was done
 */
gboolean
parlor_table_undo_finish (ParlorTable *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (PARLOR_IS_TABLE (self), FALSE);

  return parlor_take_success (parlor_call_finish (self, result, error));
}

/**
 * parlor_table_undo_sync:
 * @self: a table
 * @cancellable: (nullable): a cancellable
 * @error: return location for an error
 *
 * The blocking form of [method@Table.undo].
 *
 * Returns: whether it was done
 */
gboolean
parlor_table_undo_sync (ParlorTable *self, GCancellable *cancellable, GError **error)
{
  g_return_val_if_fail (PARLOR_IS_TABLE (self), FALSE);

  return parlor_take_success (parlor_call_sync (
      PARLOR_OBJECT (self), undo (parlor_table_get_revision (self)), cancellable, error));
}

/**
 * parlor_table_undo_at:
 * @self: a table
 * @revision: the revision that the caller saw, or [const@REVISION_ANY]
 * @cancellable: (nullable): a cancellable
 * @callback: (scope async): called when the call is over
 * @user_data: data for @callback
 *
 * [method@Table.undo] at a given revision.
 */
void
parlor_table_undo_at (ParlorTable *self,
                      gint64 revision,
                      GCancellable *cancellable,
                      GAsyncReadyCallback callback,
                      gpointer user_data)
{
  g_return_if_fail (PARLOR_IS_TABLE (self));

  parlor_call (self, PARLOR_OBJECT (self), undo (revision), cancellable, callback, user_data);
}

/**
 * parlor_table_undo_at_finish:
 * @self: a table
 * @result: the result given to the callback
 * @error: return location for an error
 *
 * Finishes [method@Table.undo_at].
 *
 * Returns: whether it was done
 */
gboolean
parlor_table_undo_at_finish (ParlorTable *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (PARLOR_IS_TABLE (self), FALSE);

  return parlor_take_success (parlor_call_finish (self, result, error));
}

/**
 * parlor_table_undo_at_sync:
 * @self: a table
 * @revision: the revision that the caller saw, or [const@REVISION_ANY]
 * @cancellable: (nullable): a cancellable
 * @error: return location for an error
 *
 * The blocking form of [method@Table.undo_at].
 *
 * Returns: whether it was done
 */
gboolean
parlor_table_undo_at_sync (ParlorTable *self,
                           gint64 revision,
                           GCancellable *cancellable,
                           GError **error)
{
  g_return_val_if_fail (PARLOR_IS_TABLE (self), FALSE);

  return parlor_take_success (
      parlor_call_sync (PARLOR_OBJECT (self), undo (revision), cancellable, error));
}

/**
 * parlor_table_redo:
 * @self: a table
 * @cancellable: (nullable): a cancellable
 * @callback: (scope async): called when the call is over
 * @user_data: data for @callback
 *
 * Reverses one undo, as long as no new move has been played.
 */
void
parlor_table_redo (ParlorTable *self,
                   GCancellable *cancellable,
                   GAsyncReadyCallback callback,
                   gpointer user_data)
{
  g_return_if_fail (PARLOR_IS_TABLE (self));

  parlor_call (self, PARLOR_OBJECT (self), redo (parlor_table_get_revision (self)), cancellable,
               callback, user_data);
}

/**
 * parlor_table_redo_finish:
 * @self: a table
 * @result: the result given to the callback
 * @error: return location for an error
 *
 * Finishes [method@Table.redo].
 *
 * Returns: whether it was done
 */
gboolean
parlor_table_redo_finish (ParlorTable *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (PARLOR_IS_TABLE (self), FALSE);

  return parlor_take_success (parlor_call_finish (self, result, error));
}

/**
 * parlor_table_redo_sync:
 * @self: a table
 * @cancellable: (nullable): a cancellable
 * @error: return location for an error
 *
 * The blocking form of [method@Table.redo].
 *
 * Returns: whether it was done
 */
gboolean
parlor_table_redo_sync (ParlorTable *self, GCancellable *cancellable, GError **error)
{
  g_return_val_if_fail (PARLOR_IS_TABLE (self), FALSE);

  return parlor_take_success (parlor_call_sync (
      PARLOR_OBJECT (self), redo (parlor_table_get_revision (self)), cancellable, error));
}

/**
 * parlor_table_redo_at:
 * @self: a table
 * @revision: the revision that the caller saw, or [const@REVISION_ANY]
 * @cancellable: (nullable): a cancellable
 * @callback: (scope async): called when the call is over
 * @user_data: data for @callback
 *
 * [method@Table.redo] at a given revision.
 */
void
parlor_table_redo_at (ParlorTable *self,
                      gint64 revision,
                      GCancellable *cancellable,
                      GAsyncReadyCallback callback,
                      gpointer user_data)
{
  g_return_if_fail (PARLOR_IS_TABLE (self));

  parlor_call (self, PARLOR_OBJECT (self), redo (revision), cancellable, callback, user_data);
}

/**
 * parlor_table_redo_at_finish:
 * @self: a table
 * @result: the result given to the callback
 * @error: return location for an error
 *
 * Finishes [method@Table.redo_at].
 *
 * Returns: whether it was done
 */
gboolean
parlor_table_redo_at_finish (ParlorTable *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (PARLOR_IS_TABLE (self), FALSE);

  return parlor_take_success (parlor_call_finish (self, result, error));
}

/**
 * parlor_table_redo_at_sync:
 * @self: a table
 * @revision: the revision that the caller saw, or [const@REVISION_ANY]
 * @cancellable: (nullable): a cancellable
 * @error: return location for an error
 *
 * The blocking form of [method@Table.redo_at].
 *
 * Returns: whether it was done
 */
gboolean
parlor_table_redo_at_sync (ParlorTable *self,
                           gint64 revision,
                           GCancellable *cancellable,
                           GError **error)
{
  g_return_val_if_fail (PARLOR_IS_TABLE (self), FALSE);

  return parlor_take_success (
      parlor_call_sync (PARLOR_OBJECT (self), redo (revision), cancellable, error));
}

/**
 * parlor_table_hint:
 * @self: a table
 * @cancellable: (nullable): a cancellable
 * @callback: (scope async): called when the call is over
 * @user_data: data for @callback
 *
 * Asks for the best move that the game can find. A hint is help, and lowers
 * [property@Table:standing]. It fails with `PARLOR_ERROR_STALE` if the round changes meanwhile.
 */
void
parlor_table_hint (ParlorTable *self,
                   GCancellable *cancellable,
                   GAsyncReadyCallback callback,
                   gpointer user_data)
{
  g_return_if_fail (PARLOR_IS_TABLE (self));

  parlor_call (self, PARLOR_OBJECT (self), hint, cancellable, callback, user_data);
}

/**
 * parlor_table_hint_finish:
 * @self: a table
 * @result: the result given to the callback
 * @error: return location for an error
 *
 * Finishes [method@Table.hint].
 *
 * Returns: (transfer full): the move
 */
char *
parlor_table_hint_finish (ParlorTable *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (PARLOR_IS_TABLE (self), NULL);

  return parlor_take_last_string (parlor_call_finish (self, result, error));
}

/**
 * parlor_table_hint_sync:
 * @self: a table
 * @cancellable: (nullable): a cancellable
 * @error: return location for an error
 *
 * The blocking form of [method@Table.hint].
 *
 * Returns: (transfer full): the move
 */
char *
parlor_table_hint_sync (ParlorTable *self, GCancellable *cancellable, GError **error)
{
  g_return_val_if_fail (PARLOR_IS_TABLE (self), NULL);

  return parlor_take_last_string (
      parlor_call_sync (PARLOR_OBJECT (self), hint, cancellable, error));
}

/**
 * parlor_table_analyze:
 * @self: a table
 * @search: (nullable): options for the search
 * @cancellable: (nullable): a cancellable
 * @callback: (scope async): called when the call is over
 * @user_data: data for @callback
 *
 * [method@Game.analyze] on this position. It is help, and goes stale, as a hint does.
 */
void
parlor_table_analyze (ParlorTable *self,
                      ParlorSearch *search,
                      GCancellable *cancellable,
                      GAsyncReadyCallback callback,
                      gpointer user_data)
{
  g_return_if_fail (PARLOR_IS_TABLE (self));

  parlor_call (self, PARLOR_OBJECT (self), analyze (search), cancellable, callback, user_data);
}

/**
 * parlor_table_analyze_finish:
 * @self: a table
 * @result: the result given to the callback
 * @error: return location for an error
 *
 * Finishes [method@Table.analyze].
 *
 * Returns: (transfer container) (element-type ParlorEvaluation): the legal moves, best first
 */
GPtrArray *
parlor_table_analyze_finish (ParlorTable *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (PARLOR_IS_TABLE (self), NULL);

  return parlor_take_evaluations (parlor_call_finish (self, result, error));
}

/**
 * parlor_table_analyze_sync:
 * @self: a table
 * @search: (nullable): options for the search
 * @cancellable: (nullable): a cancellable
 * @error: return location for an error
 *
 * The blocking form of [method@Table.analyze].
 *
 * Returns: (transfer container) (element-type ParlorEvaluation): the legal moves, best first
 */
GPtrArray *
parlor_table_analyze_sync (ParlorTable *self,
                           ParlorSearch *search,
                           GCancellable *cancellable,
                           GError **error)
{
  g_return_val_if_fail (PARLOR_IS_TABLE (self), NULL);

  return parlor_take_evaluations (
      parlor_call_sync (PARLOR_OBJECT (self), analyze (search), cancellable, error));
}

/**
 * parlor_table_overlay:
 * @self: a table
 * @cancellable: (nullable): a cancellable
 * @callback: (scope async): called when the call is over
 * @user_data: data for @callback
 *
 * [method@Game.overlay] on this position. It is help, as a hint is.
 */
void
parlor_table_overlay (ParlorTable *self,
                      GCancellable *cancellable,
                      GAsyncReadyCallback callback,
                      gpointer user_data)
{
  g_return_if_fail (PARLOR_IS_TABLE (self));

  parlor_call (self, PARLOR_OBJECT (self), overlay, cancellable, callback, user_data);
}

/**
 * parlor_table_overlay_finish:
 * @self: a table
 * @result: the result given to the callback
 * @error: return location for an error
 *
 * Finishes [method@Table.overlay].
 *
 * Returns: (transfer container) (element-type ParlorMark): the marks
 */
GPtrArray *
parlor_table_overlay_finish (ParlorTable *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (PARLOR_IS_TABLE (self), NULL);

  return parlor_take_marks (parlor_call_finish (self, result, error),
                            parlor_table_get_domain (self));
}

/**
 * parlor_table_overlay_sync:
 * @self: a table
 * @cancellable: (nullable): a cancellable
 * @error: return location for an error
 *
 * The blocking form of [method@Table.overlay].
 *
 * Returns: (transfer container) (element-type ParlorMark): the marks
 */
GPtrArray *
parlor_table_overlay_sync (ParlorTable *self, GCancellable *cancellable, GError **error)
{
  g_return_val_if_fail (PARLOR_IS_TABLE (self), NULL);

  return parlor_take_marks (parlor_call_sync (PARLOR_OBJECT (self), overlay, cancellable, error),
                            parlor_table_get_domain (self));
}

/**
 * parlor_table_history:
 * @self: a table
 * @before: 0 for the newest rounds, or the id of the last round of the page before
 * @limit: the most rounds to give, from 1 to 1,000
 * @cancellable: (nullable): a cancellable
 * @callback: (scope async): called when the call is over
 * @user_data: data for @callback
 *
 * Reads a page of the finished rounds.
 */
void
parlor_table_history (ParlorTable *self,
                      guint64 before,
                      guint limit,
                      GCancellable *cancellable,
                      GAsyncReadyCallback callback,
                      gpointer user_data)
{
  g_return_if_fail (PARLOR_IS_TABLE (self));

  parlor_call (self, PARLOR_OBJECT (self), history (before, limit), cancellable, callback,
               user_data);
}

/**
 * parlor_table_history_finish:
 * @self: a table
 * @result: the result given to the callback
 * @error: return location for an error
 *
 * Finishes [method@Table.history].
 *
 * Returns: (transfer container) (element-type ParlorRound): the rounds, newest first
 */
GPtrArray *
parlor_table_history_finish (ParlorTable *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (PARLOR_IS_TABLE (self), NULL);

  return take_rounds (parlor_call_finish (self, result, error));
}

/**
 * parlor_table_history_sync:
 * @self: a table
 * @before: 0 for the newest rounds, or the id of the last round of the page before
 * @limit: the most rounds to give, from 1 to 1,000
 * @cancellable: (nullable): a cancellable
 * @error: return location for an error
 *
 * The blocking form of [method@Table.history].
 *
 * Returns: (transfer container) (element-type ParlorRound): the rounds, newest first
 */
GPtrArray *
parlor_table_history_sync (
    ParlorTable *self, guint64 before, guint limit, GCancellable *cancellable, GError **error)
{
  g_return_val_if_fail (PARLOR_IS_TABLE (self), NULL);

  return take_rounds (
      parlor_call_sync (PARLOR_OBJECT (self), history (before, limit), cancellable, error));
}

/**
 * parlor_table_clear_record:
 * @self: a table
 * @cancellable: (nullable): a cancellable
 * @callback: (scope async): called when the call is over
 * @user_data: data for @callback
 *
 * Forgets the table's statistics, rank and history. Its round stays.
 */
void
parlor_table_clear_record (ParlorTable *self,
                           GCancellable *cancellable,
                           GAsyncReadyCallback callback,
                           gpointer user_data)
{
  g_return_if_fail (PARLOR_IS_TABLE (self));

  parlor_call (self, PARLOR_OBJECT (self), clear_record, cancellable, callback, user_data);
}

/**
 * parlor_table_clear_record_finish:
 * @self: a table
 * @result: the result given to the callback
 * @error: return location for an error
 *
 * Finishes [method@Table.clear_record].
 *
 * Returns: whether it was done
 */
gboolean
parlor_table_clear_record_finish (ParlorTable *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (PARLOR_IS_TABLE (self), FALSE);

  return parlor_take_success (parlor_call_finish (self, result, error));
}

/**
 * parlor_table_clear_record_sync:
 * @self: a table
 * @cancellable: (nullable): a cancellable
 * @error: return location for an error
 *
 * The blocking form of [method@Table.clear_record].
 *
 * Returns: whether it was done
 */
gboolean
parlor_table_clear_record_sync (ParlorTable *self, GCancellable *cancellable, GError **error)
{
  g_return_val_if_fail (PARLOR_IS_TABLE (self), FALSE);

  return parlor_take_success (
      parlor_call_sync (PARLOR_OBJECT (self), clear_record, cancellable, error));
}
