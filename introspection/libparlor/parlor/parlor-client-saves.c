/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Backing up and restoring the saves. */

#include "config.h"

#include "private/call.h"
#include "private/client.h"
#include "private/variants.h"

/* A slow disk is no reason to give up. */
static ParlorMethodCall
with_file (const char *method, GFile *file)
{
  g_autofree char *uri = g_file_get_uri (file);

  return (ParlorMethodCall){ PARLOR_CALL_THINKS, method, g_variant_new ("(s)", uri) };
}

/**
 * parlor_client_backup:
 * @self: a client
 * @file: a local file that is new, empty or an earlier backup
 * @cancellable: (nullable): a cancellable
 * @callback: (scope async): called when the call is over
 * @user_data: data for @callback
 *
 * Writes a whole copy of the saves.
 *
 * Since: 0.2
 */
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

/**
 * parlor_client_backup_finish:
 * @self: a client
 * @result: the result given to the callback
 * @error: return location for an error
 *
 * Finishes [method@Client.backup].
 *
 * Returns: whether it was done
 *
 * Since: 0.2
 */
gboolean
parlor_client_backup_finish (ParlorClient *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (PARLOR_IS_CLIENT (self), FALSE);

  return parlor_take_success (parlor_call_finish (self, result, error));
}

/**
 * parlor_client_backup_sync:
 * @self: a client
 * @file: a local file that is new, empty or an earlier backup
 * @cancellable: (nullable): a cancellable
 * @error: return location for an error
 *
 * The blocking form of [method@Client.backup].
 *
 * Returns: whether it was done
 *
 * Since: 0.2
 */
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

/**
 * parlor_client_restore:
 * @self: a client
 * @file: a local backup
 * @cancellable: (nullable): a cancellable
 * @callback: (scope async): called when the call is over
 * @user_data: data for @callback
 *
 * Puts a backup in the place of the saves, of which the service first keeps a copy.
 *
 * Since: 0.2
 */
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

/**
 * parlor_client_restore_finish:
 * @self: a client
 * @result: the result given to the callback
 * @error: return location for an error
 *
 * Finishes [method@Client.restore].
 *
 * Returns: (transfer full): the path of the copy of the saves that were replaced
 *
 * Since: 0.2
 */
char *
parlor_client_restore_finish (ParlorClient *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (PARLOR_IS_CLIENT (self), NULL);

  return parlor_take_last_string (parlor_call_finish (self, result, error));
}

/**
 * parlor_client_restore_sync:
 * @self: a client
 * @file: a local backup
 * @cancellable: (nullable): a cancellable
 * @error: return location for an error
 *
 * The blocking form of [method@Client.restore].
 *
 * Returns: (transfer full): the path of the copy of the saves that were replaced
 *
 * Since: 0.2
 */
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
