/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* What the two players at a table are called. */

#include "private/call.h"
#include "private/objects.h"
#include "private/table.h"
#include "private/values.h"

static ParlorMethodCall
set_names (const char *first, const char *second)
{
  return (ParlorMethodCall) { PARLOR_CALL_QUICK, "SetNames",
                              g_variant_new ("(@s@s)", parlor_string_variant (first),
                                             parlor_string_variant (second)) };
}

const char *
parlor_table_get_name_of (ParlorTable *self, guint player)
{
  g_return_val_if_fail (PARLOR_IS_TABLE (self), NULL);

  return parlor_read_name (parlor_object_peek (self, "Names"), player);
}

void
parlor_table_set_names (ParlorTable *self,
                        const char *first,
                        const char *second,
                        GCancellable *cancellable,
                        GAsyncReadyCallback callback,
                        gpointer user_data)
{
  g_return_if_fail (PARLOR_IS_TABLE (self));

  parlor_call (self, PARLOR_OBJECT (self), set_names (first, second), cancellable, callback,
               user_data);
}

gboolean
parlor_table_set_names_finish (ParlorTable *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (PARLOR_IS_TABLE (self), FALSE);

  return parlor_take_success (parlor_call_finish (self, result, error));
}

gboolean
parlor_table_set_names_sync (ParlorTable *self,
                             const char *first,
                             const char *second,
                             GCancellable *cancellable,
                             GError **error)
{
  g_return_val_if_fail (PARLOR_IS_TABLE (self), FALSE);

  return parlor_take_success (
      parlor_call_sync (PARLOR_OBJECT (self), set_names (first, second), cancellable, error));
}
