/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* A table's calls that give up a round, or take moves back. */

#include "private/call.h"
#include "private/variants.h"

static ParlorMethodCall
change (ParlorCallKind kind, const char *method, const char *method_at, gint64 revision)
{
  if (revision < 0)
    return (ParlorMethodCall){ kind, method };
  return (ParlorMethodCall){ kind, method_at, g_variant_new ("(t)", (guint64) revision) };
}

static ParlorMethodCall
resign (gint64 revision)
{
  return change (PARLOR_CALL_QUICK, "Resign", "ResignAt", revision);
}

/* Undo and Redo can both leave the computer to move. */
static ParlorMethodCall
undo (gint64 revision)
{
  return change (PARLOR_CALL_THINKS, "Undo", "UndoAt", revision);
}

static ParlorMethodCall
redo (gint64 revision)
{
  return change (PARLOR_CALL_THINKS, "Redo", "RedoAt", revision);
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
