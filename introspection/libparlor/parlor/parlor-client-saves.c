/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Backing up and restoring the saves. */

#include "private/call.h"
#include "private/client.h"
#include "private/variants.h"

/* A slow disk is no reason to give up. */
static ParlorMethodCall
with_file (const char *method, GFile *file)
{
  g_autofree char *uri = g_file_get_uri (file);

  return (ParlorMethodCall) { PARLOR_CALL_THINKS, method, g_variant_new ("(s)", uri) };
}

void
parlor_client_backup (ParlorClient *self,
                      GFile *file,
                      GCancellable *cancellable,
                      GAsyncReadyCallback callback,
                      gpointer user_data)
{
  g_return_if_fail (PARLOR_IS_CLIENT (self));
  g_return_if_fail (G_IS_FILE (file));

  parlor_call (self, self->manager, with_file ("Backup", file), cancellable, callback, user_data);
}

gboolean
parlor_client_backup_finish (ParlorClient *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (PARLOR_IS_CLIENT (self), FALSE);

  return parlor_take_success (parlor_call_finish (self, result, error));
}

gboolean
parlor_client_backup_sync (ParlorClient *self,
                           GFile *file,
                           GCancellable *cancellable,
                           GError **error)
{
  g_return_val_if_fail (PARLOR_IS_CLIENT (self), FALSE);
  g_return_val_if_fail (G_IS_FILE (file), FALSE);

  return parlor_take_success (
      parlor_call_sync (self->manager, with_file ("Backup", file), cancellable, error));
}

void
parlor_client_restore (ParlorClient *self,
                       GFile *file,
                       GCancellable *cancellable,
                       GAsyncReadyCallback callback,
                       gpointer user_data)
{
  g_return_if_fail (PARLOR_IS_CLIENT (self));
  g_return_if_fail (G_IS_FILE (file));

  parlor_call (self, self->manager, with_file ("Restore", file), cancellable, callback, user_data);
}

char *
parlor_client_restore_finish (ParlorClient *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (PARLOR_IS_CLIENT (self), NULL);

  return parlor_take_last_string (parlor_call_finish (self, result, error));
}

char *
parlor_client_restore_sync (ParlorClient *self,
                            GFile *file,
                            GCancellable *cancellable,
                            GError **error)
{
  g_return_val_if_fail (PARLOR_IS_CLIENT (self), NULL);
  g_return_val_if_fail (G_IS_FILE (file), NULL);

  return parlor_take_last_string (
      parlor_call_sync (self->manager, with_file ("Restore", file), cancellable, error));
}
