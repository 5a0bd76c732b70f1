/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* A table's calls that advise the person. */

#include "private/call.h"
#include "private/objects.h"
#include "private/table.h"
#include "private/values.h"

static ParlorMethodCall
analyze (ParlorSearch *search)
{
  return (ParlorMethodCall) { PARLOR_CALL_SEARCH, "Analyze", NULL, search };
}

static const ParlorMethodCall hint = { PARLOR_CALL_THINKS, "Hint" };

static const ParlorMethodCall overlay = { PARLOR_CALL_THINKS, "Overlay" };

void
parlor_table_hint (ParlorTable *self,
                   GCancellable *cancellable,
                   GAsyncReadyCallback callback,
                   gpointer user_data)
{
  g_return_if_fail (PARLOR_IS_TABLE (self));

  parlor_call (self, PARLOR_OBJECT (self), hint, cancellable, callback, user_data);
}

char *
parlor_table_hint_finish (ParlorTable *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (PARLOR_IS_TABLE (self), NULL);

  return parlor_take_last_string (parlor_call_finish (self, result, error));
}

char *
parlor_table_hint_sync (ParlorTable *self, GCancellable *cancellable, GError **error)
{
  g_return_val_if_fail (PARLOR_IS_TABLE (self), NULL);

  return parlor_take_last_string (
      parlor_call_sync (PARLOR_OBJECT (self), hint, cancellable, error));
}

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

GPtrArray *
parlor_table_analyze_finish (ParlorTable *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (PARLOR_IS_TABLE (self), NULL);

  return parlor_take_evaluations (parlor_call_finish (self, result, error));
}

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

void
parlor_table_overlay (ParlorTable *self,
                      GCancellable *cancellable,
                      GAsyncReadyCallback callback,
                      gpointer user_data)
{
  g_return_if_fail (PARLOR_IS_TABLE (self));

  parlor_call (self, PARLOR_OBJECT (self), overlay, cancellable, callback, user_data);
}

GPtrArray *
parlor_table_overlay_finish (ParlorTable *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (PARLOR_IS_TABLE (self), NULL);

  return parlor_take_marks (parlor_call_finish (self, result, error), self->domain);
}

GPtrArray *
parlor_table_overlay_sync (ParlorTable *self, GCancellable *cancellable, GError **error)
{
  g_return_val_if_fail (PARLOR_IS_TABLE (self), NULL);

  return parlor_take_marks (parlor_call_sync (PARLOR_OBJECT (self), overlay, cancellable, error),
                            self->domain);
}
