/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* A table's calls on its finished rounds. */

#include "private/call.h"
#include "private/values.h"

static ParlorMethodCall
history (guint64 before, guint limit)
{
  return (ParlorMethodCall) { PARLOR_CALL_QUICK, "History", g_variant_new ("(tu)", before, limit) };
}

static GPtrArray *
take_rounds (GVariant *reply)
{
  return parlor_take_list (reply, parlor_round_read, parlor_round_unref, NULL);
}

static const ParlorMethodCall clear_record = { PARLOR_CALL_QUICK, "ClearRecord" };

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

GPtrArray *
parlor_table_history_finish (ParlorTable *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (PARLOR_IS_TABLE (self), NULL);

  return take_rounds (parlor_call_finish (self, result, error));
}

GPtrArray *
parlor_table_history_sync (
    ParlorTable *self, guint64 before, guint limit, GCancellable *cancellable, GError **error)
{
  g_return_val_if_fail (PARLOR_IS_TABLE (self), NULL);

  return take_rounds (
      parlor_call_sync (PARLOR_OBJECT (self), history (before, limit), cancellable, error));
}

void
parlor_table_clear_record (ParlorTable *self,
                           GCancellable *cancellable,
                           GAsyncReadyCallback callback,
                           gpointer user_data)
{
  g_return_if_fail (PARLOR_IS_TABLE (self));

  parlor_call (self, PARLOR_OBJECT (self), clear_record, cancellable, callback, user_data);
}

gboolean
parlor_table_clear_record_finish (ParlorTable *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (PARLOR_IS_TABLE (self), FALSE);

  return parlor_take_success (parlor_call_finish (self, result, error));
}

gboolean
parlor_table_clear_record_sync (ParlorTable *self, GCancellable *cancellable, GError **error)
{
  g_return_val_if_fail (PARLOR_IS_TABLE (self), FALSE);

  return parlor_take_success (
      parlor_call_sync (PARLOR_OBJECT (self), clear_record, cancellable, error));
}
