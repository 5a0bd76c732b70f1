/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* A table's calls that give up a round, or take moves back. */

#include "private/call.h"
#include "private/variants.h"

static ParlorMethodCall
change (ParlorCallKind kind, const char *method, const char *method_at, gint64 revision)
{
  if (revision < 0)
    return (ParlorMethodCall) { kind, method };
  return (ParlorMethodCall) { kind, method_at, g_variant_new ("(t)", (guint64) revision) };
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

void
parlor_table_resign (ParlorTable *self,
                     GCancellable *cancellable,
                     GAsyncReadyCallback callback,
                     gpointer user_data)
{
  g_return_if_fail (PARLOR_IS_TABLE (self));

  parlor_table_resign_at (self, parlor_table_get_revision (self), cancellable, callback, user_data);
}

gboolean
parlor_table_resign_finish (ParlorTable *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (PARLOR_IS_TABLE (self), FALSE);

  return parlor_take_success (parlor_call_finish (self, result, error));
}

gboolean
parlor_table_resign_sync (ParlorTable *self, GCancellable *cancellable, GError **error)
{
  g_return_val_if_fail (PARLOR_IS_TABLE (self), FALSE);

  return parlor_table_resign_at_sync (self, parlor_table_get_revision (self), cancellable, error);
}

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

gboolean
parlor_table_resign_at_finish (ParlorTable *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (PARLOR_IS_TABLE (self), FALSE);

  return parlor_take_success (parlor_call_finish (self, result, error));
}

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

void
parlor_table_undo (ParlorTable *self,
                   GCancellable *cancellable,
                   GAsyncReadyCallback callback,
                   gpointer user_data)
{
  g_return_if_fail (PARLOR_IS_TABLE (self));

  parlor_table_undo_at (self, parlor_table_get_revision (self), cancellable, callback, user_data);
}

gboolean
parlor_table_undo_finish (ParlorTable *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (PARLOR_IS_TABLE (self), FALSE);

  return parlor_take_success (parlor_call_finish (self, result, error));
}

gboolean
parlor_table_undo_sync (ParlorTable *self, GCancellable *cancellable, GError **error)
{
  g_return_val_if_fail (PARLOR_IS_TABLE (self), FALSE);

  return parlor_table_undo_at_sync (self, parlor_table_get_revision (self), cancellable, error);
}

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

gboolean
parlor_table_undo_at_finish (ParlorTable *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (PARLOR_IS_TABLE (self), FALSE);

  return parlor_take_success (parlor_call_finish (self, result, error));
}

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

void
parlor_table_redo (ParlorTable *self,
                   GCancellable *cancellable,
                   GAsyncReadyCallback callback,
                   gpointer user_data)
{
  g_return_if_fail (PARLOR_IS_TABLE (self));

  parlor_table_redo_at (self, parlor_table_get_revision (self), cancellable, callback, user_data);
}

gboolean
parlor_table_redo_finish (ParlorTable *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (PARLOR_IS_TABLE (self), FALSE);

  return parlor_take_success (parlor_call_finish (self, result, error));
}

gboolean
parlor_table_redo_sync (ParlorTable *self, GCancellable *cancellable, GError **error)
{
  g_return_val_if_fail (PARLOR_IS_TABLE (self), FALSE);

  return parlor_table_redo_at_sync (self, parlor_table_get_revision (self), cancellable, error);
}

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

gboolean
parlor_table_redo_at_finish (ParlorTable *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (PARLOR_IS_TABLE (self), FALSE);

  return parlor_take_success (parlor_call_finish (self, result, error));
}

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
