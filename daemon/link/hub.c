/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "link/hub.h"

#include "link/link-error.h"
#include "remote/courier-api.h"

struct Hub {
  PeerContext shared;
  GHashTable *peers; /* by game */

  bool knows_games;
  unsigned n_asking;
  guint restart_timer;
  GNetworkMonitor *network; /* once there is a link */
};

static void
dismiss_peer (gpointer peer)
{
  peer_stop (peer);
  peer_unref (peer);
}

static gboolean
has_link (gpointer game, gpointer peer, gpointer unused)
{
  return bond_is_live (peer_get_table (peer)->bond);
}

static bool
has_links (const Hub *self)
{
  return g_hash_table_find (self->peers, has_link, NULL) != NULL;
}

bool
hub_is_needed (const Hub *self)
{
  return self->n_asking > 0 || has_links (self);
}

static Peer *
get_peer (Hub *self, const char *game)
{
  Peer *peer = g_hash_table_lookup (self->peers, game);

  if (peer == NULL) {
    peer = peer_new (&self->shared, game);
    g_hash_table_insert (self->peers, (gpointer) peer_get_game (peer), peer);
  }
  return peer;
}

static void
on_network_changed (Hub *self)
{
  GHashTableIter iter;
  gpointer peer;

  g_hash_table_iter_init (&iter, self->peers);
  while (g_hash_table_iter_next (&iter, NULL, &peer))
    peer_hurry (peer);
}

static void
on_met (const char *fingerprint, const char *address, gpointer user_data)
{
  GHashTableIter iter;
  gpointer peer;

  g_hash_table_iter_init (&iter, ((Hub *) user_data)->peers);
  while (g_hash_table_iter_next (&iter, NULL, &peer))
    peer_suggest_address (peer, fingerprint, address);
}

static Peer *
follow (Hub *self, GVariant *arguments)
{
  g_autoptr (GVariant) dispatch = g_variant_get_child_value (arguments, 0);
  const char *game;

  g_variant_get_child (dispatch, 0, "&s", &game);

  Peer *peer = get_peer (self, game);
  peer_follow (peer, dispatch);
  if (self->network == NULL && has_links (self)) {
    self->network = g_network_monitor_get_default ();
    g_signal_connect_swapped (self->network, "network-changed", G_CALLBACK (on_network_changed),
                              self);
  }
  return peer;
}

/* One table */

static void
on_read (GObject *bus, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GTask) task = user_data;
  g_autoptr (GError) error = NULL;
  g_autoptr (GVariant) reply =
      g_dbus_connection_call_finish (G_DBUS_CONNECTION (bus), result, &error);
  Hub *self = g_task_get_task_data (task);

  self->n_asking--;
  if (reply != NULL)
    g_task_return_pointer (task, peer_ref (follow (self, reply)), (GDestroyNotify) peer_unref);
  else if (g_error_matches (error, G_DBUS_ERROR, G_DBUS_ERROR_UNKNOWN_OBJECT) ||
           g_error_matches (error, G_DBUS_ERROR, G_DBUS_ERROR_UNKNOWN_METHOD))
    g_task_return_new_error (task, LINK_ERROR, LINK_ERROR_NO_GAME,
                             "the game %s is not installed here; install its plugin first",
                             g_task_get_name (task));
  else
    g_task_return_error (task, g_steal_pointer (&error));
}

void
hub_find_peer (Hub *self, const char *game, GAsyncReadyCallback callback, gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, NULL, callback, user_data);
  g_autofree char *path = courier_make_path (game);

  g_task_set_name (task, game);
  g_task_set_task_data (task, self, NULL);
  if (!g_variant_is_object_path (path)) {
    g_task_return_new_error (task, LINK_ERROR, LINK_ERROR_NO_GAME,
                             "that is no game's id; use one such as four-in-a-row");
    return;
  }

  self->n_asking++;
  g_dbus_connection_call (self->shared.bus, BUS_NAME, path, COURIER_INTERFACE, "Read", NULL,
                          G_VARIANT_TYPE ("(" DISPATCH_TYPE ")"), G_DBUS_CALL_FLAGS_NONE, -1, NULL,
                          on_read, g_steal_pointer (&task));
}

Peer *
hub_find_peer_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}

/* All tables */

static void
on_refreshed (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (Peer) peer = hub_find_peer_finish (result, NULL);

  if (peer != NULL)
    peer_report_again (peer);
}

static gboolean
is_not_among (gpointer game, gpointer peer, gpointer games)
{
  return !g_strv_contains (games, game);
}

static void
take_games (Hub *self, GVariant *paths)
{
  g_auto (GStrv) games = g_variant_dup_objv (paths, NULL);

  for (size_t i = 0; games[i] != NULL; i++) {
    g_autofree char *path = games[i];

    games[i] = g_strdelimit (g_path_get_basename (path), "_", '-');
    get_peer (self, games[i]);
    hub_find_peer (self, games[i], on_refreshed, NULL);
  }
  g_hash_table_foreach_remove (self->peers, is_not_among, games);
  self->knows_games = true;
}

static void
on_games (GObject *bus, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GVariant) reply =
      g_dbus_connection_call_finish (G_DBUS_CONNECTION (bus), result, &error);
  g_autoptr (GVariant) paths = NULL;
  Hub *self = user_data;

  self->n_asking--;
  if (reply == NULL) {
    g_message ("The service does not answer: %s", error->message);
    return;
  }
  g_variant_get (reply, "(v)", &paths);
  take_games (self, paths);
}

static void
ask_for_games (Hub *self)
{
  self->n_asking++;
  g_clear_handle_id (&self->restart_timer, g_source_remove);
  g_dbus_connection_call (self->shared.bus, BUS_NAME, BUS_PATH, PROPERTIES_INTERFACE, "Get",
                          g_variant_new ("(ss)", MANAGER_INTERFACE, "Games"),
                          G_VARIANT_TYPE ("(v)"), G_DBUS_CALL_FLAGS_NONE, -1, NULL, on_games, self);
}

static void
on_restart_due (gpointer user_data)
{
  ((Hub *) user_data)->restart_timer = 0;
  ask_for_games (user_data);
}

/* A service that was killed may have saved a move that it had no time to announce. */
static void
on_service_vanished (GDBusConnection *bus, const char *name, gpointer user_data)
{
  Hub *self = user_data;

  if (self->restart_timer == 0 && (has_links (self) || !self->knows_games))
    self->restart_timer = g_timeout_add_once (RESTART_DELAY_MS, on_restart_due, self);
}

static void
on_service_appeared (GDBusConnection *bus, const char *name, const char *owner, gpointer user_data)
{
  ask_for_games (user_data);
}

static void
on_signal (GDBusConnection *bus,
           const char *sender,
           const char *path,
           const char *interface,
           const char *name,
           GVariant *arguments,
           gpointer user_data)
{
  if (g_variant_is_of_type (arguments, G_VARIANT_TYPE ("(" DISPATCH_TYPE ")"))) {
    follow (user_data, arguments);
  } else if (g_variant_is_of_type (arguments, G_VARIANT_TYPE ("(sa{sv}as)"))) {
    g_autoptr (GVariant) changes = g_variant_get_child_value (arguments, 1);

    if (g_variant_lookup (changes, "Games", "*", NULL) ||
        g_variant_lookup (changes, "Saves", "*", NULL))
      ask_for_games (user_data);
  }
}

static bool
admit (Channel *channel, const Message *hello, Reason *reason, gpointer user_data)
{
  Hub *self = user_data;
  Peer *peer = g_hash_table_lookup (self->peers, hello->game);

  *reason = self->knows_games ? REASON_NO_GAME : REASON_BUSY;
  return peer != NULL && peer_admit (peer, channel, hello, reason);
}

static void
subscribe (Hub *self, const char *interface, const char *name, const char *path)
{
  g_dbus_connection_signal_subscribe (self->shared.bus, BUS_NAME, interface, name, path, NULL,
                                      G_DBUS_SIGNAL_FLAGS_NONE, on_signal, self, NULL);
}

Hub *
hub_new (GDBusConnection *bus)
{
  Hub *self = g_new (Hub, 1);

  *self = (Hub) { { bus, reception_new (admit, self), on_met, self } };
  self->peers = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, dismiss_peer);
  subscribe (self, COURIER_INTERFACE, "Changed", NULL);
  subscribe (self, PROPERTIES_INTERFACE, "PropertiesChanged", BUS_PATH);
  g_bus_watch_name_on_connection (bus, BUS_NAME, G_BUS_NAME_WATCHER_FLAGS_AUTO_START,
                                  on_service_appeared, on_service_vanished, self, NULL);
  return self;
}
