/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* The way into the library: a live view of the service's games and tables. */

#include "private/client.h"

#include "interfaces.h"
#include "private/objects.h"
#include "private/values.h"

#include <libintl.h>

/**
 * ParlorClient:
 *
 * A live view of the service's games and tables.
 *
 * Make one with [func@Client.new] or [ctor@Client.new_sync]. One that is constructed with
 * [property@Client:connection] must be initialised before any other use.
 *
 * A client starts the service if it is not running, and starts it again whenever it stops. The
 * games and tables stay the same objects throughout, and catch up.
 *
 * When a call on the client, a game or a table ends, the objects already show all that the service
 * did before it replied. Between calls they follow the service from the main context that was the
 * thread's default when the client was made. Signals are also emitted during blocking calls. Use a
 * client and its objects from one thread at a time.
 */

enum {
  PROP_GAMES = 1,
  PROP_FAMILIES,
  PROP_TABLES,
  PROP_CURRENT,
  PROP_VERSION,
  PROP_CONNECTED,
  PROP_STALLED,
  PROP_FAILURE,
  PROP_SAVES,
  PROP_NOTICES,
  PROP_PLUGINS,
  PROP_CONNECTION,
  N_PROPS,
};
static GParamSpec *properties[N_PROPS];

enum {
  RELOADED,
  N_SIGNALS
};
static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE_WITH_CODE (ParlorClient,
                               parlor_client,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_INITABLE, parlor_client_initable_init);
                               G_IMPLEMENT_INTERFACE (G_TYPE_ASYNC_INITABLE,
                                                      parlor_client_async_initable_init))

static void
notify (ParlorClient *self, guint id)
{
  g_object_notify_by_pspec (G_OBJECT (self), properties[id]);
}

static void
update_string (ParlorClient *self, guint id, char **string, const char *value)
{
  if (g_strcmp0 (*string, value) == 0)
    return;
  g_free (*string);
  *string = g_strdup (value);
  notify (self, id);
}

static void
clear_list (ParlorValueList *list)
{
  g_clear_pointer (&list->raw, g_variant_unref);
  g_clear_pointer (&list->values, g_ptr_array_unref);
}

static void
update_list (ParlorClient *self,
             guint id,
             ParlorValueList *list,
             const char *name,
             ParlorValueReader read,
             gpointer unref)
{
  GVariant *raw = parlor_object_peek (self->manager, name);

  /* The manager keeps a value for as long as it is unchanged. */
  if (raw == NULL || raw == list->raw)
    return;
  clear_list (list);
  *list = (ParlorValueList) { g_variant_ref (raw), parlor_read_list (raw, read, unref, NULL) };
  notify (self, id);
}

static void
update_from_manager (ParlorClient *self)
{
  ParlorLink *link = parlor_object_get_link (self->manager);
  ParlorObject *current =
      parlor_link_get_object (link, parlor_object_peek_string (self->manager, "Current"));
  ParlorSaves saves =
      parlor_read_word (PARLOR_TYPE_SAVES, parlor_object_peek_string (self->manager, "Saves"));

  /* The manager may already name tables that are yet to be read. */
  if (!link->connected || link->lacks_games)
    return;

  g_object_freeze_notify (G_OBJECT (self));
  if (!PARLOR_IS_TABLE (current))
    current = NULL;
  if (g_set_object (&self->current, (ParlorTable *) current))
    notify (self, PROP_CURRENT);
  if (self->saves != saves)
    notify (self, PROP_SAVES);
  self->saves = saves;
  update_string (self, PROP_VERSION, &self->version,
                 parlor_object_peek_string (self->manager, "Version"));
  update_list (self, PROP_NOTICES, &self->notices, "Notices", parlor_notice_read,
               parlor_notice_unref);
  update_list (self, PROP_PLUGINS, &self->plugins, "Plugins", parlor_plugin_file_read,
               parlor_plugin_file_unref);
  g_object_thaw_notify (G_OBJECT (self));
}

static ParlorGame *
ensure_game (ParlorClient *self, const char *path, GHashTable *listing)
{
  ParlorGame *game = g_hash_table_lookup (self->known_games, path);

  if (game == NULL) {
    game = parlor_game_new (parlor_object_get_link (self->manager), path, listing);
    g_hash_table_insert (self->known_games, g_strdup (path), game);
  }
  return game;
}

static void
on_loaded (ParlorClient *self, GHashTable *listing)
{
  GVariant *listed = parlor_object_peek (self->manager, "Games");
  g_auto (GStrv) paths = listed != NULL ? g_variant_dup_objv (listed, NULL) : g_new0 (char *, 1);
  g_autoptr (GPtrArray) games = g_ptr_array_new ();
  g_autoptr (GPtrArray) tables = g_ptr_array_new_with_free_func (g_object_unref);

  for (char **path = paths; *path != NULL; path++) {
    ParlorGame *game = ensure_game (self, *path, listing);
    GListModel *own_tables = parlor_game_get_tables (game);

    if (!parlor_object_is_available (PARLOR_OBJECT (game)))
      continue;
    parlor_game_list_tables (game, listing);
    g_ptr_array_add (games, game);
    for (guint i = 0; i < g_list_model_get_n_items (own_tables); i++)
      g_ptr_array_add (tables, g_list_model_get_item (own_tables, i));
  }

  g_object_freeze_notify (G_OBJECT (self));
  update_from_manager (self);
  parlor_client_list_families (self, games);
  parlor_list_store_assign (self->games, games);
  parlor_list_store_assign (self->tables, tables);
  g_object_thaw_notify (G_OBJECT (self));
}

static void
on_status (ParlorClient *self, ParlorLink *link)
{
  gboolean was_connected = self->connected;
  gboolean stalled = link->watchdog.stalled;

  self->connected = link->connected;

  g_object_freeze_notify (G_OBJECT (self));
  if (self->connected != was_connected)
    notify (self, PROP_CONNECTED);
  if (self->stalled != stalled)
    notify (self, PROP_STALLED);
  self->stalled = stalled;
  update_string (self, PROP_FAILURE, &self->failure, link->failure);
  g_object_thaw_notify (G_OBJECT (self));
}

static void
on_reloaded (ParlorClient *self)
{
  g_signal_emit (self, signals[RELOADED], 0);
}

void
parlor_client_attach (ParlorClient *self, GDBusConnection *connection)
{
  static const ParlorObjectHooks hooks = { &bus_manager_interface };
  g_autoptr (ParlorLink) link = parlor_link_new (connection);

  self->manager = parlor_object_new (PARLOR_TYPE_OBJECT, &hooks, link, BUS_PATH);
  g_signal_connect_object (self->manager, "changed", G_CALLBACK (update_from_manager), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (link, "loaded", G_CALLBACK (on_loaded), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (link, "status", G_CALLBACK (on_status), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (link, "reloaded", G_CALLBACK (on_reloaded), self, G_CONNECT_SWAPPED);
}

GListModel *
parlor_client_get_games (ParlorClient *self)
{
  g_return_val_if_fail (PARLOR_IS_CLIENT (self), NULL);

  return G_LIST_MODEL (self->games);
}

GListModel *
parlor_client_get_tables (ParlorClient *self)
{
  g_return_val_if_fail (PARLOR_IS_CLIENT (self), NULL);

  return G_LIST_MODEL (self->tables);
}

ParlorGame *
parlor_client_get_game (ParlorClient *self, const char *id)
{
  g_return_val_if_fail (PARLOR_IS_CLIENT (self), NULL);

  GHashTableIter iter;
  gpointer game;

  g_hash_table_iter_init (&iter, self->known_games);
  while (g_hash_table_iter_next (&iter, NULL, &game)) {
    if (parlor_object_is_available (game) && g_strcmp0 (parlor_game_get_id (game), id) == 0)
      return game;
  }
  return NULL;
}

ParlorTable *
parlor_client_get_table (ParlorClient *self, const char *id)
{
  g_return_val_if_fail (PARLOR_IS_CLIENT (self), NULL);
  g_return_val_if_fail (id != NULL, NULL);

  g_auto (GStrv) parts = g_strsplit (id, "/", 2);
  ParlorGame *game = parlor_client_get_game (self, parts[0]);

  if (game == NULL)
    return NULL;
  return parts[1] != NULL ? parlor_game_get_table (game, parts[1])
                          : parlor_game_get_recent_table (game);
}

ParlorTable *
parlor_client_get_current (ParlorClient *self)
{
  g_return_val_if_fail (PARLOR_IS_CLIENT (self), NULL);

  return self->current;
}

const char *
parlor_client_get_version (ParlorClient *self)
{
  g_return_val_if_fail (PARLOR_IS_CLIENT (self), NULL);

  return self->version;
}

gboolean
parlor_client_get_connected (ParlorClient *self)
{
  g_return_val_if_fail (PARLOR_IS_CLIENT (self), FALSE);

  return self->connected;
}

gboolean
parlor_client_get_stalled (ParlorClient *self)
{
  g_return_val_if_fail (PARLOR_IS_CLIENT (self), FALSE);

  return self->stalled;
}

const char *
parlor_client_get_failure (ParlorClient *self)
{
  g_return_val_if_fail (PARLOR_IS_CLIENT (self), NULL);

  return self->failure;
}

ParlorSaves
parlor_client_get_saves (ParlorClient *self)
{
  g_return_val_if_fail (PARLOR_IS_CLIENT (self), 0);

  return self->saves;
}

GPtrArray *
parlor_client_get_notices (ParlorClient *self)
{
  g_return_val_if_fail (PARLOR_IS_CLIENT (self), NULL);

  return self->notices.values;
}

GPtrArray *
parlor_client_get_plugins (ParlorClient *self)
{
  g_return_val_if_fail (PARLOR_IS_CLIENT (self), NULL);

  return self->plugins.values;
}

static void
parlor_client_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  ParlorClient *self = PARLOR_CLIENT (object);

  switch (id) {
  case PROP_GAMES:
    g_value_set_object (value, parlor_client_get_games (self));
    break;
  case PROP_FAMILIES:
    g_value_set_object (value, parlor_client_get_families (self));
    break;
  case PROP_TABLES:
    g_value_set_object (value, parlor_client_get_tables (self));
    break;
  case PROP_CURRENT:
    g_value_set_object (value, parlor_client_get_current (self));
    break;
  case PROP_VERSION:
    g_value_set_string (value, parlor_client_get_version (self));
    break;
  case PROP_CONNECTED:
    g_value_set_boolean (value, parlor_client_get_connected (self));
    break;
  case PROP_STALLED:
    g_value_set_boolean (value, parlor_client_get_stalled (self));
    break;
  case PROP_FAILURE:
    g_value_set_string (value, parlor_client_get_failure (self));
    break;
  case PROP_SAVES:
    g_value_set_enum (value, parlor_client_get_saves (self));
    break;
  case PROP_NOTICES:
    g_value_set_boxed (value, parlor_client_get_notices (self));
    break;
  case PROP_PLUGINS:
    g_value_set_boxed (value, parlor_client_get_plugins (self));
    break;
  case PROP_CONNECTION:
    if (self->manager != NULL)
      g_value_set_object (value, parlor_object_get_link (self->manager)->connection);
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, spec);
  }
}

static void
parlor_client_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  if (id != PROP_CONNECTION)
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, spec);
  else if (g_value_get_object (value) != NULL)
    parlor_client_attach (PARLOR_CLIENT (object), g_value_get_object (value));
}

static void
parlor_client_finalize (GObject *object)
{
  ParlorClient *self = PARLOR_CLIENT (object);

  g_clear_object (&self->current);
  g_object_unref (self->tables);
  g_object_unref (self->games);
  g_object_unref (self->families);
  g_hash_table_unref (self->variants);
  g_hash_table_unref (self->known_games);
  g_clear_object (&self->manager);
  g_free (self->version);
  g_free (self->failure);
  clear_list (&self->notices);
  clear_list (&self->plugins);

  G_OBJECT_CLASS (parlor_client_parent_class)->finalize (object);
}

static void
parlor_client_class_init (ParlorClientClass *class)
{
  GObjectClass *object_class = G_OBJECT_CLASS (class);

  bindtextdomain (GETTEXT_PACKAGE, LOCALEDIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");

  object_class->get_property = parlor_client_get_property;
  object_class->set_property = parlor_client_set_property;
  object_class->finalize = parlor_client_finalize;

  /**
   * ParlorClient:games:
   *
   * Every [class@Game], in the order in which to list them.
   */
  properties[PROP_GAMES] =
      g_param_spec_object ("games", NULL, NULL, G_TYPE_LIST_MODEL, PARLOR_PARAM_READABLE);
  /**
   * ParlorClient:families:
   *
   * One [class@Game] for each family, in the order in which to list them. A front end shows these,
   * each with a choice of [method@Client.get_variants].
   *
   * Since: 0.2
   */
  properties[PROP_FAMILIES] =
      g_param_spec_object ("families", NULL, NULL, G_TYPE_LIST_MODEL, PARLOR_PARAM_READABLE);
  /**
   * ParlorClient:tables:
   *
   * Every [class@Table], game by game.
   */
  properties[PROP_TABLES] =
      g_param_spec_object ("tables", NULL, NULL, G_TYPE_LIST_MODEL, PARLOR_PARAM_READABLE);
  /**
   * ParlorClient:current:
   *
   * The table last selected, on which front ends open; `NULL` if there is no game.
   */
  properties[PROP_CURRENT] =
      g_param_spec_object ("current", NULL, NULL, PARLOR_TYPE_TABLE, PARLOR_PARAM_READABLE);
  /**
   * ParlorClient:version:
   *
   * The release of the service.
   */
  properties[PROP_VERSION] =
      g_param_spec_string ("version", NULL, NULL, NULL, PARLOR_PARAM_READABLE);
  /**
   * ParlorClient:connected:
   *
   * Whether the objects are following a running service. While they are not, they keep what they
   * last showed.
   */
  properties[PROP_CONNECTED] =
      g_param_spec_boolean ("connected", NULL, NULL, FALSE, PARLOR_PARAM_READABLE);
  /**
   * ParlorClient:stalled:
   *
   * Whether the service has stopped answering, so that the person should be told of the wait.
   *
   * It turns true about a second into an asynchronous call, and false when the service answers
   * again or has gone. A service that is only thinking is not stalled.
   *
   * Since: 0.2
   */
  properties[PROP_STALLED] =
      g_param_spec_boolean ("stalled", NULL, NULL, FALSE, PARLOR_PARAM_READABLE);
  /**
   * ParlorClient:failure:
   *
   * Why the client is not connected, in a translated sentence; `NULL` while it is.
   */
  properties[PROP_FAILURE] =
      g_param_spec_string ("failure", NULL, NULL, NULL, PARLOR_PARAM_READABLE);
  /**
   * ParlorClient:saves:
   *
   * Whether the service can save.
   */
  properties[PROP_SAVES] =
      g_param_spec_enum ("saves", NULL, NULL, PARLOR_TYPE_SAVES, 0, PARLOR_PARAM_READABLE);
  /**
   * ParlorClient:notices: (type GPtrArray(ParlorNotice))
   *
   * What the person has yet to be told. In GJS, read it with [method@Client.get_notices].
   */
  properties[PROP_NOTICES] =
      g_param_spec_boxed ("notices", NULL, NULL, G_TYPE_PTR_ARRAY, PARLOR_PARAM_READABLE);
  /**
   * ParlorClient:plugins: (type GPtrArray(ParlorPluginFile))
   *
   * Every plugin file that the service has found. In GJS, read it with [method@Client.get_plugins].
   *
   * Since: 0.2
   */
  properties[PROP_PLUGINS] =
      g_param_spec_boxed ("plugins", NULL, NULL, G_TYPE_PTR_ARRAY, PARLOR_PARAM_READABLE);
  /**
   * ParlorClient:connection:
   *
   * The connection to the bus. Unless one is given, the client opens its own to the session bus.
   *
   * On a connection that it shares, the client's signals keep their order with the program's other
   * messages. The service then stays until that connection closes, even if the client has gone.
   */
  properties[PROP_CONNECTION] =
      g_param_spec_object ("connection", NULL, NULL, G_TYPE_DBUS_CONNECTION,
                           G_PARAM_READWRITE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  /**
   * ParlorClient::reloaded:
   * @self: the client
   *
   * The service has come back, or a plugin was added, rebuilt or removed, and every object has been
   * read again. Properties that differ have notified, those of games first; moves made while the
   * service was away are not told one by one.
   */
  signals[RELOADED] = g_signal_new ("reloaded", PARLOR_TYPE_CLIENT, G_SIGNAL_RUN_LAST, 0, NULL,
                                    NULL, NULL, G_TYPE_NONE, 0);
}

static void
parlor_client_init (ParlorClient *self)
{
  self->known_games = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_object_unref);
  self->games = g_list_store_new (PARLOR_TYPE_GAME);
  self->families = g_list_store_new (PARLOR_TYPE_GAME);
  self->variants = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_object_unref);
  self->tables = g_list_store_new (PARLOR_TYPE_TABLE);
  self->notices.values = g_ptr_array_new ();
  self->plugins.values = g_ptr_array_new ();
}
