/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Making a client, and its calls to the service. */

#include "private/call.h"
#include "private/client.h"
#include "private/objects.h"
#include "private/variants.h"

#include <glib/gi18n-lib.h>

/* The service stays while a connection that has called it is open, so a client opens its own. */
#define CONNECTION_FLAGS                                                                           \
  (G_DBUS_CONNECTION_FLAGS_AUTHENTICATION_CLIENT | G_DBUS_CONNECTION_FLAGS_MESSAGE_BUS_CONNECTION)

static const ParlorMethodCall refresh = { PARLOR_CALL_REFRESH };

static GError *
no_bus_error (const GError *cause)
{
  if (g_error_matches (cause, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return g_error_copy (cause);
  /* Translators: %s is the reason, as the system gives it. */
  return g_error_new (PARLOR_ERROR, PARLOR_ERROR_UNAVAILABLE,
                      _ ("The session bus could not be reached: %s"), cause->message);
}

static gboolean
init_sync (GInitable *initable, GCancellable *cancellable, GError **error)
{
  ParlorClient *self = PARLOR_CLIENT (initable);

  if (self->manager == NULL) {
    g_autoptr (GError) cause = NULL;
    g_autofree char *address =
        g_dbus_address_get_for_bus_sync (G_BUS_TYPE_SESSION, cancellable, &cause);
    g_autoptr (GDBusConnection) connection = NULL;

    if (address != NULL)
      connection = g_dbus_connection_new_for_address_sync (address, CONNECTION_FLAGS, NULL,
                                                           cancellable, &cause);
    if (connection == NULL) {
      g_propagate_error (error, no_bus_error (cause));
      return FALSE;
    }
    parlor_client_attach (self, connection);
  }
  return self->connected || parlor_client_refresh_sync (self, cancellable, error);
}

void
parlor_client_initable_init (GInitableIface *interface)
{
  interface->init = init_sync;
}

static void
on_first_refresh (GObject *client, GAsyncResult *result, gpointer data)
{
  g_autoptr (GTask) task = data;
  GError *error = NULL;

  if (parlor_client_refresh_finish (PARLOR_CLIENT (client), result, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
on_connection (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GTask) task = data;
  ParlorClient *self = g_task_get_source_object (task);
  g_autoptr (GError) cause = NULL;
  g_autoptr (GDBusConnection) connection =
      g_dbus_connection_new_for_address_finish (result, &cause);

  if (connection == NULL) {
    g_task_return_error (task, no_bus_error (cause));
    return;
  }
  if (self->manager == NULL)
    parlor_client_attach (self, connection);
  parlor_client_refresh (self, g_task_get_cancellable (task), on_first_refresh,
                         g_object_ref (task));
}

static void
init_async (GAsyncInitable *initable,
            int priority,
            GCancellable *cancellable,
            GAsyncReadyCallback callback,
            gpointer data)
{
  ParlorClient *self = PARLOR_CLIENT (initable);
  GTask *task = g_task_new (self, cancellable, callback, data);
  g_autoptr (GError) cause = NULL;

  g_task_set_priority (task, priority);
  if (self->manager != NULL) {
    parlor_client_refresh (self, cancellable, on_first_refresh, task);
    return;
  }

  /* This only reads the environment, unless it has to launch a bus. */
  g_autofree char *address =
      g_dbus_address_get_for_bus_sync (G_BUS_TYPE_SESSION, cancellable, &cause);

  if (address == NULL) {
    g_task_return_error (task, no_bus_error (cause));
    g_object_unref (task);
    return;
  }

  g_dbus_connection_new_for_address (address, CONNECTION_FLAGS, NULL, cancellable, on_connection,
                                     task);
}

void
parlor_client_async_initable_init (GAsyncInitableIface *interface)
{
  interface->init_async = init_async;
}

void
parlor_client_new (GCancellable *cancellable, GAsyncReadyCallback callback, gpointer user_data)
{
  g_async_initable_new_async (PARLOR_TYPE_CLIENT, G_PRIORITY_DEFAULT, cancellable, callback,
                              user_data, NULL);
}

ParlorClient *
parlor_client_new_finish (GAsyncResult *result, GError **error)
{
  g_autoptr (GObject) source = g_async_result_get_source_object (result);

  return (ParlorClient *) g_async_initable_new_finish (G_ASYNC_INITABLE (source), result, error);
}

ParlorClient *
parlor_client_new_sync (GCancellable *cancellable, GError **error)
{
  return g_initable_new (PARLOR_TYPE_CLIENT, cancellable, error, NULL);
}

static ParlorMethodCall
select_table (ParlorTable *table)
{
  return (
      ParlorMethodCall) { PARLOR_CALL_QUICK, "Select",
                          g_variant_new ("(o)", parlor_object_get_path (PARLOR_OBJECT (table))) };
}

static ParlorMethodCall
dismiss (ParlorNotice *notice)
{
  return (ParlorMethodCall) { PARLOR_CALL_QUICK, "Dismiss",
                              g_variant_new ("(t)", parlor_notice_get_id (notice)) };
}

void
parlor_client_select (ParlorClient *self,
                      ParlorTable *table,
                      GCancellable *cancellable,
                      GAsyncReadyCallback callback,
                      gpointer user_data)
{
  g_return_if_fail (PARLOR_IS_CLIENT (self));
  g_return_if_fail (PARLOR_IS_TABLE (table));

  parlor_call (self, self->manager, select_table (table), cancellable, callback, user_data);
}

gboolean
parlor_client_select_finish (ParlorClient *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (PARLOR_IS_CLIENT (self), FALSE);

  return parlor_take_success (parlor_call_finish (self, result, error));
}

gboolean
parlor_client_select_sync (ParlorClient *self,
                           ParlorTable *table,
                           GCancellable *cancellable,
                           GError **error)
{
  g_return_val_if_fail (PARLOR_IS_CLIENT (self), FALSE);
  g_return_val_if_fail (PARLOR_IS_TABLE (table), FALSE);

  return parlor_take_success (
      parlor_call_sync (self->manager, select_table (table), cancellable, error));
}

void
parlor_client_dismiss (ParlorClient *self,
                       ParlorNotice *notice,
                       GCancellable *cancellable,
                       GAsyncReadyCallback callback,
                       gpointer user_data)
{
  g_return_if_fail (PARLOR_IS_CLIENT (self));
  g_return_if_fail (notice != NULL);

  parlor_call (self, self->manager, dismiss (notice), cancellable, callback, user_data);
}

gboolean
parlor_client_dismiss_finish (ParlorClient *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (PARLOR_IS_CLIENT (self), FALSE);

  return parlor_take_success (parlor_call_finish (self, result, error));
}

gboolean
parlor_client_dismiss_sync (ParlorClient *self,
                            ParlorNotice *notice,
                            GCancellable *cancellable,
                            GError **error)
{
  g_return_val_if_fail (PARLOR_IS_CLIENT (self), FALSE);
  g_return_val_if_fail (notice != NULL, FALSE);

  return parlor_take_success (
      parlor_call_sync (self->manager, dismiss (notice), cancellable, error));
}

void
parlor_client_refresh (ParlorClient *self,
                       GCancellable *cancellable,
                       GAsyncReadyCallback callback,
                       gpointer user_data)
{
  g_return_if_fail (PARLOR_IS_CLIENT (self));

  parlor_call (self, self->manager, refresh, cancellable, callback, user_data);
}

gboolean
parlor_client_refresh_finish (ParlorClient *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (PARLOR_IS_CLIENT (self), FALSE);

  return parlor_take_success (parlor_call_finish (self, result, error));
}

gboolean
parlor_client_refresh_sync (ParlorClient *self, GCancellable *cancellable, GError **error)
{
  g_return_val_if_fail (PARLOR_IS_CLIENT (self), FALSE);

  return parlor_take_success (parlor_call_sync (self->manager, refresh, cancellable, error));
}

/* The service waits for a plugin that is slow to load. */
static const ParlorMethodCall reload = { PARLOR_CALL_THINKS, "Reload" };

void
parlor_client_reload_plugins (ParlorClient *self,
                              GCancellable *cancellable,
                              GAsyncReadyCallback callback,
                              gpointer user_data)
{
  g_return_if_fail (PARLOR_IS_CLIENT (self));

  parlor_call (self, self->manager, reload, cancellable, callback, user_data);
}

gboolean
parlor_client_reload_plugins_finish (ParlorClient *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (PARLOR_IS_CLIENT (self), FALSE);

  return parlor_take_success (parlor_call_finish (self, result, error));
}

gboolean
parlor_client_reload_plugins_sync (ParlorClient *self, GCancellable *cancellable, GError **error)
{
  g_return_val_if_fail (PARLOR_IS_CLIENT (self), FALSE);

  return parlor_take_success (parlor_call_sync (self->manager, reload, cancellable, error));
}
