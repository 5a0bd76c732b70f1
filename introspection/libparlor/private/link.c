/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* The connection to the service, which keeps every object in step with it. */

#include "link.h"

#include "errors.h"
#include "interfaces.h"
#include "objects.h"
#include "values.h"

#include <glib/gi18n-lib.h>

/* The wait before starting the service again doubles, until it has stayed up for a while. */
#define FIRST_RETRY_MS 50
#define LONGEST_RETRY_MS 30000
#define STEADY_TIME (5 * G_TIME_SPAN_SECOND)

/* A service of release 0.1.0 has no listing of its own, and is asked for the two parts of one. */
typedef enum {
  LOAD_LISTING,
  LOAD_MANAGER,
  LOAD_OBJECTS,
} LoadPart;

enum {
  LOADED,
  STATUS,
  RELOADED,
  N_SIGNALS
};
static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (ParlorLink, parlor_link, G_TYPE_OBJECT)

static gboolean
has_body (GDBusMessage *message, const char *type)
{
  GVariant *body = g_dbus_message_get_body (message);

  return body != NULL && g_variant_is_of_type (body, G_VARIANT_TYPE (type));
}

static gboolean
is_signal (GDBusMessage *message, const char *interface, const char *member, const char *type)
{
  return g_strcmp0 (g_dbus_message_get_interface (message), interface) == 0 &&
         g_strcmp0 (g_dbus_message_get_member (message), member) == 0 && has_body (message, type);
}

static gboolean
is_from (GDBusMessage *message, const char *sender)
{
  return g_strcmp0 (g_dbus_message_get_sender (message), sender) == 0;
}

static void
stop_retrying (ParlorLink *self)
{
  if (self->retry != NULL)
    g_source_destroy (self->retry);
  g_clear_pointer (&self->retry, g_source_unref);
}

static gboolean
on_retry (gpointer data)
{
  ParlorLink *self = data;

  stop_retrying (self);
  parlor_link_load (self, NULL, NULL, NULL);
  return G_SOURCE_REMOVE;
}

static void
retry_later (ParlorLink *self)
{
  if (self->retry != NULL || g_dbus_connection_is_closed (self->connection))
    return;

  self->retry = g_timeout_source_new (self->retry_ms);
  g_source_set_static_name (self->retry, "[parlor] retry");
  g_source_set_callback (self->retry, on_retry, self, NULL);
  g_source_attach (self->retry, self->context);
  self->retry_ms = MIN (self->retry_ms * 2, LONGEST_RETRY_MS);
}

static void
fail (ParlorLink *self, const char *reason)
{
  if (self->connected && g_get_monotonic_time () - self->connected_at >= STEADY_TIME)
    self->retry_ms = FIRST_RETRY_MS;
  self->connected = FALSE;
  g_free (self->failure);
  self->failure = g_strdup (reason);
  retry_later (self);
  g_signal_emit (self, signals[STATUS], 0);
}

static void
expect_reply (ParlorLink *self, guint32 serial, LoadPart part)
{
  if (serial != 0)
    g_hash_table_insert (self->loads, GUINT_TO_POINTER (serial), GUINT_TO_POINTER (part));
}

static GDBusMessage *
make_request (const char *destination, LoadPart part)
{
  static const char *const members[][2] = {
    [LOAD_LISTING] = { LISTING_INTERFACE, "Read" },
    [LOAD_MANAGER] = { PROPERTIES_INTERFACE, "GetAll" },
    [LOAD_OBJECTS] = { OBJECT_MANAGER_INTERFACE, "GetManagedObjects" },
  };
  GDBusMessage *call =
      g_dbus_message_new_method_call (destination, BUS_PATH, members[part][0], members[part][1]);

  if (part == LOAD_MANAGER)
    g_dbus_message_set_body (call, g_variant_new ("(s)", MANAGER_INTERFACE));
  return call;
}

/* Unlike a call to the well-known name, this never starts the service. */
static void
ask_owner (ParlorLink *self, LoadPart part)
{
  g_autoptr (GDBusMessage) call = make_request (self->owner, part);
  guint32 serial = 0;

  g_dbus_connection_send_message (self->connection, call, 0, &serial, NULL);
  expect_reply (self, serial, part);
}

static void
handle_new_owner (ParlorLink *self, GDBusMessage *message)
{
  const char *name, *owner;

  g_variant_get (g_dbus_message_get_body (message), "(&s&s&s)", &name, NULL, &owner);
  if (!g_str_equal (name, BUS_NAME))
    return;

  g_free (self->owner);
  self->owner = g_strdup (owner);
  self->has_manager = FALSE;
  if (*owner != '\0' && g_hash_table_size (self->loads) == 0)
    ask_owner (self, LOAD_LISTING);
  if (self->connected)
    fail (self, _ ("The game service has stopped"));
}

static void
handle_progress (ParlorLink *self, GDBusMessage *message)
{
  guint token;
  double fraction;
  guint64 work;

  g_variant_get (g_dbus_message_get_body (message), "(udt)", &token, &fraction, &work);
  const ParlorSearchCall *call = g_hash_table_lookup (self->searches, GUINT_TO_POINTER (token));
  if (call != NULL && call->search != NULL)
    parlor_search_report (call->search, fraction, work);
}

static void
handle_judged (ParlorLink *self, GDBusMessage *message)
{
  guint token, index;
  g_autoptr (GVariant) described = NULL;

  g_variant_get (g_dbus_message_get_body (message), "(uu@a{sv})", &token, &index, &described);
  const ParlorSearchCall *call = g_hash_table_lookup (self->searches, GUINT_TO_POINTER (token));
  if (call == NULL || call->search == NULL || !PARLOR_IS_GAME (call->object))
    return;

  g_autoptr (ParlorReviewStep) step =
      parlor_review_step_read (described, parlor_game_get_domain (PARLOR_GAME (call->object)));
  parlor_search_report_step (call->search, index, step);
}

static gboolean
changes_games (GDBusMessage *message)
{
  if (g_strcmp0 (g_dbus_message_get_interface (message), OBJECT_MANAGER_INTERFACE) == 0)
    return TRUE;
  if (!is_signal (message, PROPERTIES_INTERFACE, "PropertiesChanged", "(sa{sv}as)") ||
      !g_str_equal (g_dbus_message_get_path (message), BUS_PATH))
    return FALSE;

  g_autoptr (GVariant) changes = g_variant_get_child_value (g_dbus_message_get_body (message), 1);
  return g_variant_lookup (changes, "Games", "ao", NULL);
}

static void
handle_signal (ParlorLink *self, GDBusMessage *message)
{
  if (is_from (message, DBUS_NAME) && is_signal (message, DBUS_NAME, "NameOwnerChanged", "(sss)")) {
    handle_new_owner (self, message);
    return;
  }
  /* Any peer can address a signal to us. */
  if (!is_from (message, self->owner))
    return;

  if (is_signal (message, bus_manager_interface.name, "Progress", "(udt)")) {
    handle_progress (self, message);
    return;
  }
  if (is_signal (message, bus_manager_interface.name, "Judged", "(uua{sv})")) {
    handle_judged (self, message);
    return;
  }

  /* A plugin's objects come and go one by one. A new listing shows the whole change at once, and a
   * game that was rebuilt as one that never left. */
  if (self->connected && !self->lacks_games && changes_games (message)) {
    self->lacks_games = TRUE;
    ask_owner (self, LOAD_LISTING);
  }

  if (is_signal (message, OBJECT_MANAGER_INTERFACE, "InterfacesRemoved", "(oas)")) {
    char *path;

    g_variant_get_child (g_dbus_message_get_body (message), 0, "o", &path);
    g_hash_table_add (self->removed, path);
  }

  /* Until that listing, a rebuilt table's position may not fit the board that its game shows. */
  ParlorObject *found = parlor_link_get_object (self, g_dbus_message_get_path (message));
  if (found == NULL || g_hash_table_contains (self->removed, g_dbus_message_get_path (message)))
    return;

  g_autoptr (ParlorObject) object = g_object_ref (found);
  if (is_signal (message, PROPERTIES_INTERFACE, "PropertiesChanged", "(sa{sv}as)"))
    parlor_object_receive_change (object, g_dbus_message_get_body (message));
  else
    parlor_object_receive_signal (object, message);
}

static void
load_manager (ParlorLink *self, GVariant *body)
{
  ParlorObject *manager = parlor_link_get_object (self, BUS_PATH);
  g_autoptr (GVariant) properties = g_variant_get_child_value (body, 0);

  self->has_manager = TRUE;
  if (manager != NULL)
    parlor_object_load (manager, properties);
}

/* Whoever follows a table must learn of a new board before a position on it. */
static int
put_games_first (gconstpointer a, gconstpointer b)
{
  return PARLOR_IS_GAME ((gpointer) b) - PARLOR_IS_GAME ((gpointer) a);
}

static GHashTable *
index_by_path (GVariant *objects)
{
  GHashTable *listing =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_variant_unref);
  GVariantIter iter;
  GVariant *interfaces;
  char *path;

  g_variant_iter_init (&iter, objects);
  while (g_variant_iter_next (&iter, "{o*}", &path, &interfaces))
    g_hash_table_insert (listing, path, interfaces);
  return listing;
}

static void
load_objects (ParlorLink *self, GVariant *listed)
{
  g_autoptr (GHashTable) listing = index_by_path (listed);
  g_autolist (ParlorObject) objects =
      g_list_sort (g_hash_table_get_values (self->objects), put_games_first);
  gboolean is_news = !self->connected || self->lacks_games;

  /* No handler runs until every object is up to date. */
  for (GList *item = objects; item != NULL; item = item->next) {
    g_object_freeze_notify (g_object_ref (item->data));
    if (!self->has_manager || !g_str_equal (parlor_object_get_path (item->data), BUS_PATH))
      parlor_object_load_listed (item->data, listing);
  }
  if (!self->connected)
    self->connected_at = g_get_monotonic_time ();
  self->connected = TRUE;
  self->lacks_games = FALSE;
  g_hash_table_remove_all (self->removed);
  g_clear_pointer (&self->failure, g_free);
  stop_retrying (self);

  g_signal_emit (self, signals[LOADED], 0, listing);
  for (GList *item = objects; item != NULL; item = item->next)
    g_object_thaw_notify (item->data);
  g_signal_emit (self, signals[STATUS], 0);
  if (is_news)
    g_signal_emit (self, signals[RELOADED], 0);
}

/* NULL unless the reply holds a listing. */
static GVariant *
unpack_listing (GDBusMessage *reply)
{
  if (!has_body (reply, "(ay)"))
    return NULL;

  g_autoptr (GVariant) packed = g_variant_get_child_value (g_dbus_message_get_body (reply), 0);
  g_autoptr (GBytes) bytes = g_variant_get_data_as_bytes (packed);

  /* GVariant itself wrote these bytes, in the same user's service. */
  return g_variant_ref_sink (g_variant_new_from_bytes (G_VARIANT_TYPE (LISTING_TYPE), bytes, TRUE));
}

static gboolean
take_reply (ParlorLink *self, GDBusMessage *reply, LoadPart part)
{
  g_autoptr (GVariant) listed = part == LOAD_LISTING ? unpack_listing (reply) : NULL;

  if (part == LOAD_OBJECTS && self->has_manager && has_body (reply, "(" LISTING_TYPE ")"))
    listed = g_variant_get_child_value (g_dbus_message_get_body (reply), 0);

  if (listed != NULL) {
    load_objects (self, listed);
  } else if (part == LOAD_LISTING) {
    ask_owner (self, LOAD_MANAGER);
    ask_owner (self, LOAD_OBJECTS);
  } else if (part == LOAD_MANAGER && has_body (reply, "(a{sv})")) {
    load_manager (self, g_dbus_message_get_body (reply));
  } else {
    return FALSE;
  }
  return TRUE;
}

static void
handle_load (ParlorLink *self, GDBusMessage *reply, LoadPart part)
{
  g_autoptr (GError) error = NULL;

  /* The bus tells of every change of owner, but not who owned the name before we listened. */
  if (self->owner == NULL && !is_from (reply, DBUS_NAME))
    self->owner = g_strdup (g_dbus_message_get_sender (reply));
  if ((is_from (reply, self->owner) && take_reply (self, reply, part)) || self->connected)
    return;

  if (g_dbus_message_to_gerror (reply, &error))
    parlor_error_from_bus (error);
  fail (self, error != NULL ? error->message : _ ("The game service has stopped"));
}

static void
handle_message (ParlorLink *self, GDBusMessage *message)
{
  gpointer serial = GUINT_TO_POINTER (g_dbus_message_get_reply_serial (message));
  gpointer part;

  if (g_dbus_message_get_message_type (message) == G_DBUS_MESSAGE_TYPE_SIGNAL)
    handle_signal (self, message);
  else if (g_hash_table_steal_extended (self->loads, serial, NULL, &part))
    handle_load (self, message, GPOINTER_TO_UINT (part));
  else
    parlor_watchdog_receive (&self->watchdog, message);
}

void
parlor_link_drain (ParlorLink *self)
{
  /* A blocking call drains from a context that ends with it. What a handler starts must not. */
  gboolean acquired = g_main_context_acquire (self->context);
  GDBusMessage *message;

  g_object_ref (self);
  if (acquired)
    g_main_context_push_thread_default (self->context);

  while ((message = parlor_inbox_pop (self->inbox)) != NULL) {
    handle_message (self, message);
    g_object_unref (message);
  }
  const char *closed = _ ("The connection to the session bus has closed");
  if (g_dbus_connection_is_closed (self->connection) && g_strcmp0 (self->failure, closed) != 0)
    fail (self, closed);

  if (acquired) {
    g_main_context_pop_thread_default (self->context);
    g_main_context_release (self->context);
  }
  g_object_unref (self);
}

static gboolean
on_messages (gpointer data)
{
  parlor_link_drain (data);
  return G_SOURCE_CONTINUE;
}

GSource *
parlor_link_watch (ParlorLink *self, GMainContext *context)
{
  return parlor_inbox_watch (self->inbox, context, on_messages, self);
}

void
parlor_link_unwatch (ParlorLink *self, GSource *watch)
{
  parlor_inbox_unwatch (self->inbox, watch);
}

void
parlor_link_load (ParlorLink *self,
                  GCancellable *cancellable,
                  GAsyncReadyCallback callback,
                  gpointer data)
{
  g_autoptr (GDBusMessage) call = make_request (BUS_NAME, LOAD_LISTING);
  guint32 serial = 0;

  if (callback != NULL)
    g_dbus_connection_send_message_with_reply (self->connection, call, 0, -1, &serial, cancellable,
                                               callback, data);
  else
    g_dbus_connection_send_message (self->connection, call, 0, &serial, NULL);
  expect_reply (self, serial, LOAD_LISTING);
}

gboolean
parlor_link_follows (ParlorLink *self, GDBusMessage *reply)
{
  return self->connected && !self->lacks_games && is_from (reply, self->owner);
}

void
parlor_link_add_object (ParlorLink *self, ParlorObject *object)
{
  g_hash_table_replace (self->objects, (gpointer) parlor_object_get_path (object), object);
}

void
parlor_link_remove_object (ParlorLink *self, const char *path)
{
  g_hash_table_remove (self->objects, path);
}

ParlorObject *
parlor_link_get_object (ParlorLink *self, const char *path)
{
  return g_hash_table_lookup (self->objects, path);
}

guint
parlor_link_add_search (ParlorLink *self, ParlorSearchCall *call)
{
  /* Tokens belong to a connection, which several links may share. */
  static guint last_token;
  guint token = g_atomic_int_add (&last_token, 1) + 1;

  g_hash_table_insert (self->searches, GUINT_TO_POINTER (token), call);
  return token;
}

void
parlor_link_remove_search (ParlorLink *self, guint token)
{
  g_hash_table_remove (self->searches, GUINT_TO_POINTER (token));
}

/* The bus handles a connection's messages in order, so there is no need to wait for these. */
static void
change_matches (ParlorLink *self, const char *method)
{
  static const char *const rules[] = {
    "type='signal',sender='" DBUS_NAME "',member='NameOwnerChanged',arg0='" BUS_NAME "'",
    "type='signal',sender='" BUS_NAME "'",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (rules); i++)
    g_dbus_connection_call (self->connection, DBUS_NAME, DBUS_PATH, DBUS_NAME, method,
                            g_variant_new ("(s)", rules[i]), NULL, G_DBUS_CALL_FLAGS_NONE, -1, NULL,
                            NULL, NULL);
}

static void
on_stalled_changed (gpointer data)
{
  g_signal_emit (data, signals[STATUS], 0);
}

ParlorLink *
parlor_link_new (GDBusConnection *connection)
{
  ParlorLink *self = g_object_new (PARLOR_TYPE_LINK, NULL);

  self->connection = g_object_ref (connection);
  self->context = g_main_context_ref_thread_default ();
  self->inbox = parlor_inbox_install (connection);
  self->watch = parlor_link_watch (self, self->context);
  self->watchdog = (ParlorWatchdog) { connection, self->context, on_stalled_changed, self };
  g_signal_connect_object (connection, "closed", G_CALLBACK (parlor_link_drain), self,
                           G_CONNECT_SWAPPED);
  change_matches (self, "AddMatch");
  return self;
}

static void
parlor_link_finalize (GObject *object)
{
  ParlorLink *self = PARLOR_LINK (object);

  stop_retrying (self);
  parlor_link_unwatch (self, self->watch);
  change_matches (self, "RemoveMatch");
  parlor_inbox_uninstall (self->inbox, self->connection);
  g_object_unref (self->connection);
  g_main_context_unref (self->context);
  g_hash_table_unref (self->objects);
  g_hash_table_unref (self->searches);
  g_hash_table_unref (self->loads);
  g_hash_table_unref (self->removed);
  g_free (self->owner);
  g_free (self->failure);

  G_OBJECT_CLASS (parlor_link_parent_class)->finalize (object);
}

static void
parlor_link_class_init (ParlorLinkClass *class)
{
  G_OBJECT_CLASS (class)->finalize = parlor_link_finalize;

  signals[LOADED] = g_signal_new ("loaded", PARLOR_TYPE_LINK, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 1, G_TYPE_HASH_TABLE);
  signals[STATUS] = g_signal_new ("status", PARLOR_TYPE_LINK, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
  signals[RELOADED] = g_signal_new ("reloaded", PARLOR_TYPE_LINK, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                    NULL, G_TYPE_NONE, 0);
}

static void
parlor_link_init (ParlorLink *self)
{
  self->objects = g_hash_table_new (g_str_hash, g_str_equal);
  self->searches = g_hash_table_new (NULL, NULL);
  self->loads = g_hash_table_new (NULL, NULL);
  self->removed = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->retry_ms = FIRST_RETRY_MS;
}
