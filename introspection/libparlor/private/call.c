/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Calls to the service, which end only once the objects show their result. */

#include "call.h"

#include "errors.h"
#include "interfaces.h"
#include "link.h"
#include "objects.h"

#include <glib/gi18n-lib.h>

/* A load can meet a service that is just leaving; the next one then starts its successor. */
#define MAX_LOADS 3

typedef struct {
  ParlorObject *object;
  ParlorLink *link;
  gboolean is_refresh;
  gboolean is_for_link;
  GDBusArgInfo **results;
  ParlorSearchCall searching;
  guint token;
  GSource *watch;
  GDBusMessage *reply;
  guint loads;
} Call;

static void
call_free (gpointer data)
{
  Call *call = data;

  parlor_watchdog_end_call (&call->link->watchdog);
  if (call->token != 0)
    parlor_link_remove_search (call->link, call->token);
  if (call->watch != NULL)
    parlor_link_unwatch (call->link, call->watch);
  g_clear_object (&call->searching.search);
  g_clear_object (&call->reply);
  g_object_unref (call->object);
  g_free (call);
}

static void
return_error (GTask *task, GError *error)
{
  parlor_error_from_bus (error);
  g_task_return_error (task, error);
}

static void
return_reply (GTask *task)
{
  Call *call = g_task_get_task_data (task);
  GError *error = NULL;

  if (g_dbus_message_to_gerror (call->reply, &error)) {
    (call->is_for_link ? parlor_error_from_link : parlor_error_from_bus) (error);
    g_task_return_error (task, error);
    return;
  }

  GVariant *body = g_dbus_message_get_body (call->reply);
  g_autoptr (GVariant) results = g_variant_ref_sink (body != NULL ? body : g_variant_new ("()"));
  if (!parlor_arguments_match (call->results, results)) {
    g_task_return_new_error (task, PARLOR_ERROR, PARLOR_ERROR_FAILED, "%s",
                             _ ("The game service gave an answer of the wrong type"));
    return;
  }
  g_task_return_pointer (task, g_steal_pointer (&results), (GDestroyNotify) g_variant_unref);
}

static gboolean
is_from_bus (GDBusMessage *reply)
{
  return g_strcmp0 (g_dbus_message_get_sender (reply), DBUS_NAME) == 0;
}

static void load (GTask *task);

static void
end_load (GTask *task, const GError *error)
{
  Call *call = g_task_get_task_data (task);
  gboolean loaded = error == NULL && call->link->connected;
  gboolean service_left =
      error == NULL || g_error_matches (error, G_DBUS_ERROR, G_DBUS_ERROR_NO_REPLY);

  if (!loaded && service_left && call->loads < MAX_LOADS)
    load (task);
  else if (call->reply != NULL)
    return_reply (task);
  else if (loaded)
    g_task_return_pointer (task, g_variant_ref_sink (g_variant_new ("()")),
                           (GDestroyNotify) g_variant_unref);
  else if (error != NULL)
    return_error (task, g_error_copy (error));
  else
    g_task_return_new_error (task, PARLOR_ERROR, PARLOR_ERROR_UNAVAILABLE, "%s",
                             call->link->failure);
}

/* A reply that is an error means only that the service has left, which the link knows. */
static void
on_caught_up (GObject *connection, GAsyncResult *result, gpointer data)
{
  g_autoptr (GTask) task = data;
  Call *call = g_task_get_task_data (task);
  g_autoptr (GError) error = NULL;
  GDBusMessage *reply = g_dbus_connection_send_message_with_reply_finish (
      G_DBUS_CONNECTION (connection), result, &error);

  g_clear_object (&reply);
  parlor_link_drain (call->link);
  end_load (task, error);
}

static void
on_load_begun (GObject *source, GAsyncResult *result, gpointer data)
{
  GDBusConnection *connection = G_DBUS_CONNECTION (source);
  g_autoptr (GTask) task = data;
  Call *call = g_task_get_task_data (task);
  g_autoptr (GError) error = NULL;
  g_autoptr (GDBusMessage) reply =
      g_dbus_connection_send_message_with_reply_finish (connection, result, &error);

  parlor_link_drain (call->link);
  if (reply != NULL && is_from_bus (reply))
    g_dbus_message_to_gerror (reply, &error);
  if (error != NULL || parlor_link_follows (call->link, reply)) {
    end_load (task, error);
    return;
  }

  /* The link has asked for what it lacks by now. */
  g_autoptr (GDBusMessage) ping = parlor_ping_new (g_dbus_message_get_sender (reply));
  g_dbus_connection_send_message_with_reply (connection, ping, G_DBUS_SEND_MESSAGE_FLAGS_NONE, -1,
                                             NULL, g_task_get_cancellable (task), on_caught_up,
                                             g_object_ref (task));
}

static void
load (GTask *task)
{
  Call *call = g_task_get_task_data (task);

  call->loads++;
  parlor_link_load (call->link, g_task_get_cancellable (task), on_load_begun, g_object_ref (task));
}

static void
cancel_search (Call *call)
{
  g_dbus_connection_call (call->link->connection, BUS_NAME, BUS_PATH, bus_manager_interface.name,
                          "Cancel", g_variant_new ("(u)", call->token), NULL,
                          G_DBUS_CALL_FLAGS_NO_AUTO_START, -1, NULL, NULL, NULL);
}

static void
on_reply (GObject *connection, GAsyncResult *result, gpointer data)
{
  g_autoptr (GTask) task = data;
  Call *call = g_task_get_task_data (task);
  GError *error = NULL;

  call->reply = g_dbus_connection_send_message_with_reply_finish (G_DBUS_CONNECTION (connection),
                                                                  result, &error);
  if (call->reply == NULL && call->token != 0) {
    parlor_link_remove_search (call->link, call->token);
    cancel_search (call);
  }
  parlor_link_drain (call->link);

  if (call->reply == NULL) {
    return_error (task, error);
    return;
  }

  /* A service that is new to us, or that has given up its name, made changes that we missed. And
   * what parlor-link has had it do may still be on its way. */
  if (is_from_bus (call->reply) || parlor_link_follows (call->link, call->reply)) {
    return_reply (task);
    return;
  }
  if (call->is_refresh)
    g_clear_object (&call->reply);
  load (task);
}

static GVariant *
append_options (GVariant *floating, GVariant *options)
{
  g_autoptr (GVariant) arguments = floating != NULL ? g_variant_ref_sink (floating) : NULL;
  GVariantBuilder builder = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE_TUPLE);

  for (gsize i = 0; arguments != NULL && i < g_variant_n_children (arguments); i++) {
    g_autoptr (GVariant) argument = g_variant_get_child_value (arguments, i);
    g_variant_builder_add_value (&builder, argument);
  }
  g_variant_builder_add_value (&builder, options);
  return g_variant_builder_end (&builder);
}

static GDBusMessage *
build_message (Call *call, ParlorMethodCall request)
{
  GDBusInterfaceInfo *interface = parlor_object_get_interface (call->object);
  const char *name = BUS_NAME;
  const char *path = parlor_object_get_path (call->object);

  if (call->is_refresh)
    return parlor_ping_new (BUS_NAME);
  if (call->is_for_link) {
    interface = (GDBusInterfaceInfo *) &bus_link_interface;
    name = LINK_NAME;
    path = LINK_PATH;
  }

  GDBusMessage *message =
      g_dbus_message_new_method_call (name, path, interface->name, request.method);
  call->results = g_dbus_interface_info_lookup_method (interface, request.method)->out_args;
  if (request.kind == PARLOR_CALL_SEARCH) {
    call->searching.object = call->object;
    g_set_object (&call->searching.search, request.search);
    call->token = parlor_link_add_search (call->link, &call->searching);
    request.arguments =
        append_options (request.arguments,
                        parlor_search_build_options (request.search, request.method, call->token));
  }
  g_dbus_message_set_body (message, request.arguments);
  return message;
}

static void
send_request (GTask *task, ParlorMethodCall request)
{
  Call *call = g_task_get_task_data (task);
  g_autoptr (GDBusMessage) message = build_message (call, request);
  gboolean thinks = request.kind == PARLOR_CALL_THINKS || request.kind == PARLOR_CALL_SEARCH;

  g_dbus_connection_send_message_with_reply (
      call->link->connection, message, G_DBUS_SEND_MESSAGE_FLAGS_NONE, thinks ? G_MAXINT : -1, NULL,
      g_task_get_cancellable (task), on_reply, g_object_ref (task));
}

void
parlor_call (gpointer source,
             ParlorObject *object,
             ParlorMethodCall request,
             GCancellable *cancellable,
             GAsyncReadyCallback callback,
             gpointer data)
{
  g_autoptr (GTask) task = g_task_new (source, cancellable, callback, data);

  g_task_set_source_tag (task, parlor_call);
  /* In Python and GJS, Parlor.Client() is an easy slip. */
  if (object == NULL || parlor_object_get_link (object) == NULL) {
    if (request.arguments != NULL)
      g_variant_unref (g_variant_ref_sink (request.arguments));
    g_task_return_new_error (task, G_IO_ERROR, G_IO_ERROR_NOT_INITIALIZED,
                             "Make a client with parlor_client_new() or parlor_client_new_sync(), "
                             "and take games and tables from it");
    return;
  }

  Call *call = g_new0 (Call, 1);
  call->object = g_object_ref (object);
  call->link = parlor_object_get_link (object);
  call->is_refresh = request.kind == PARLOR_CALL_REFRESH;
  call->is_for_link = request.kind == PARLOR_CALL_LINK;
  g_task_set_task_data (task, call, call_free);
  parlor_watchdog_begin_call (&call->link->watchdog);
  if (g_task_get_context (task) != call->link->context)
    call->watch = parlor_link_watch (call->link, g_task_get_context (task));

  if (call->is_refresh && !call->link->connected)
    load (task);
  else
    send_request (task, request);
}

GVariant *
parlor_call_finish (gpointer source, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, source), NULL);
  g_return_val_if_fail (g_async_result_is_tagged (result, parlor_call), NULL);

  return g_task_propagate_pointer (G_TASK (result), error);
}

static void
keep_result (GObject *source, GAsyncResult *result, gpointer data)
{
  g_set_object ((GAsyncResult **) data, result);
}

GVariant *
parlor_call_sync (ParlorObject *object,
                  ParlorMethodCall request,
                  GCancellable *cancellable,
                  GError **error)
{
  g_autoptr (GMainContext) context = g_main_context_new ();
  g_autoptr (GAsyncResult) result = NULL;

  g_main_context_push_thread_default (context);
  parlor_call (NULL, object, request, cancellable, keep_result, &result);
  while (result == NULL)
    g_main_context_iteration (context, TRUE);
  g_main_context_pop_thread_default (context);

  return parlor_call_finish (NULL, result, error);
}
