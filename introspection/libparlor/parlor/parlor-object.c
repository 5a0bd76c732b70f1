/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* What games and tables share: an object of the service, and its raw properties. */

#include "private/objects.h"
#include "private/variants.h"

/**
 * ParlorObject:
 *
 * An object of the service: a game or a table.
 *
 * Most programs want the typed properties of [class@Game] and [class@Table]. This class gives the
 * same data as the service sends it, for programs that pass it on.
 *
 * Only a [class@Client] makes these objects, and only the library derives from this class.
 */
typedef struct {
  const ParlorObjectHooks *hooks;
  ParlorLink *link;
  char *path;
  GHashTable *values; /* property name to GVariant */
  GVariant *unread;   /* its first properties, until one is needed */
  gboolean available;
} ParlorObjectPrivate;

enum {
  PROP_PATH = 1,
  PROP_AVAILABLE,
  N_PROPS
};
static GParamSpec *properties[N_PROPS];

enum {
  CHANGED,
  EVENT,
  N_SIGNALS
};
static guint signals[N_SIGNALS];

G_DEFINE_TYPE_WITH_PRIVATE (ParlorObject, parlor_object, G_TYPE_OBJECT)

static ParlorObjectPrivate *
private_of (ParlorObject *self)
{
  return parlor_object_get_instance_private (self);
}

gpointer
parlor_object_new (GType type, const ParlorObjectHooks *hooks, ParlorLink *link, const char *path)
{
  ParlorObject *self = g_object_new (type, NULL);
  ParlorObjectPrivate *priv = private_of (self);

  priv->hooks = hooks;
  priv->link = g_object_ref (link);
  priv->path = g_strdup (path);
  g_dbus_interface_info_cache_build (parlor_object_get_interface (self));
  parlor_link_add_object (link, self);
  return self;
}

ParlorLink *
parlor_object_get_link (ParlorObject *self)
{
  return private_of (self)->link;
}

GDBusInterfaceInfo *
parlor_object_get_interface (ParlorObject *self)
{
  return (GDBusInterfaceInfo *) private_of (self)->hooks->interface;
}

static void merge (ParlorObject *self, GVariant *dictionary);

void
parlor_object_unpack (gpointer self)
{
  g_autoptr (GVariant) unread = g_steal_pointer (&private_of (self)->unread);

  if (unread != NULL)
    merge (self, unread);
}

GVariant *
parlor_object_peek (gpointer self, const char *name)
{
  parlor_object_unpack (self);
  return g_hash_table_lookup (private_of (self)->values, name);
}

const char *
parlor_object_peek_string (gpointer self, const char *name)
{
  GVariant *value = parlor_object_peek (self, name);

  return value != NULL ? g_variant_get_string (value, NULL) : "";
}

gboolean
parlor_object_peek_boolean (gpointer self, const char *name)
{
  GVariant *value = parlor_object_peek (self, name);

  return value != NULL && g_variant_get_boolean (value);
}

guint
parlor_object_peek_uint (gpointer self, const char *name)
{
  GVariant *value = parlor_object_peek (self, name);

  return value != NULL ? g_variant_get_uint32 (value) : 0;
}

GStrv
parlor_object_dup_strv (gpointer self, const char *name)
{
  GVariant *value = parlor_object_peek (self, name);

  return value != NULL ? g_variant_dup_strv (value, NULL) : g_new0 (char *, 1);
}

void
parlor_object_read_value (gpointer self, const char *name, GValue *value)
{
  if (G_VALUE_HOLDS_ENUM (value))
    g_value_set_enum (
        value, parlor_read_word (G_VALUE_TYPE (value), parlor_object_peek_string (self, name)));
  else if (G_VALUE_HOLDS_STRING (value))
    g_value_set_string (value, parlor_object_peek_string (self, name));
  else if (G_VALUE_HOLDS (value, G_TYPE_STRV))
    g_value_take_boxed (value, parlor_object_dup_strv (self, name));
  else if (parlor_object_peek (self, name) != NULL)
    g_dbus_gvariant_to_gvalue (parlor_object_peek (self, name), value);
}

/* Returns whether the value is new. A property of a later release is kept, whatever its type. */
static gboolean
store (ParlorObject *self, const char *name, GVariant *value)
{
  const GDBusPropertyInfo *declared =
      g_dbus_interface_info_lookup_property (parlor_object_get_interface (self), name);
  GVariant *old = parlor_object_peek (self, name);

  if (declared != NULL && !g_variant_is_of_type (value, G_VARIANT_TYPE (declared->signature)))
    return FALSE;
  if (old != NULL && g_variant_equal (old, value))
    return FALSE;
  g_hash_table_insert (private_of (self)->values, g_strdup (name), g_variant_ref (value));
  return TRUE;
}

/* A format string with "&" would serialise every value, which takes most of a client's start. */
static void
merge (ParlorObject *self, GVariant *dictionary)
{
  const ParlorObjectHooks *hooks = private_of (self)->hooks;
  g_autoptr (GPtrArray) changed = g_ptr_array_new_with_free_func (g_free);

  parlor_object_unpack (self);
  for (gsize i = 0; i < g_variant_n_children (dictionary); i++) {
    g_autoptr (GVariant) entry = g_variant_get_child_value (dictionary, i);
    g_autoptr (GVariant) key = g_variant_get_child_value (entry, 0);
    g_autoptr (GVariant) box = g_variant_get_child_value (entry, 1);
    g_autoptr (GVariant) value = g_variant_get_variant (box);

    if (store (self, g_variant_get_string (key, NULL), value))
      g_ptr_array_add (changed, g_variant_dup_string (key, NULL));
  }

  if (hooks->update != NULL && changed->len > 0) {
    g_object_freeze_notify (G_OBJECT (self));
    hooks->update (self, changed);
    g_object_thaw_notify (G_OBJECT (self));
  }
}

static void
set_available (ParlorObject *self, gboolean available)
{
  if (private_of (self)->available == available)
    return;
  private_of (self)->available = available;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_AVAILABLE]);
}

void
parlor_object_load (ParlorObject *self, GVariant *dictionary)
{
  if (dictionary != NULL)
    merge (self, dictionary);
  set_available (self, dictionary != NULL);
}

static GVariant *
find_listed (ParlorObject *self, GHashTable *listing)
{
  GVariant *interfaces = g_hash_table_lookup (listing, private_of (self)->path);

  if (interfaces == NULL)
    return NULL;
  return g_variant_lookup_value (interfaces, parlor_object_get_interface (self)->name, NULL);
}

void
parlor_object_load_listed (ParlorObject *self, GHashTable *listing)
{
  g_autoptr (GVariant) dictionary = find_listed (self, listing);

  parlor_object_load (self, dictionary);
}

void
parlor_object_load_later (ParlorObject *self, GHashTable *listing)
{
  private_of (self)->unread = find_listed (self, listing);
  set_available (self, private_of (self)->unread != NULL);
}

void
parlor_object_receive_change (ParlorObject *self, GVariant *arguments)
{
  g_autoptr (GVariant) interface = g_variant_get_child_value (arguments, 0);
  g_autoptr (GVariant) dictionary = g_variant_get_child_value (arguments, 1);

  if (!g_str_equal (g_variant_get_string (interface, NULL),
                    parlor_object_get_interface (self)->name))
    return;
  merge (self, dictionary);
  g_signal_emit (self, signals[CHANGED], 0, dictionary);
}

gboolean
parlor_arguments_match (GDBusArgInfo **declared, GVariant *arguments)
{
  g_autoptr (GString) type = g_string_new ("(");

  for (; declared != NULL && *declared != NULL; declared++)
    g_string_append (type, (*declared)->signature);
  g_string_append_c (type, ')');
  return g_variant_is_of_type (arguments, G_VARIANT_TYPE (type->str));
}

static GVariant *
name_arguments (GDBusArgInfo **declared, GVariant *arguments)
{
  GVariantBuilder builder = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE_VARDICT);

  for (gsize i = 0; i < g_variant_n_children (arguments); i++) {
    g_autoptr (GVariant) value = g_variant_get_child_value (arguments, i);
    g_variant_builder_add (&builder, "{sv}", declared[i]->name, value);
  }
  return g_variant_ref_sink (g_variant_builder_end (&builder));
}

void
parlor_object_receive_signal (ParlorObject *self, GDBusMessage *message)
{
  const ParlorObjectHooks *hooks = private_of (self)->hooks;
  const GDBusSignalInfo *declared = g_dbus_interface_info_lookup_signal (
      parlor_object_get_interface (self), g_dbus_message_get_member (message));
  GVariant *arguments = g_dbus_message_get_body (message);

  if (!g_str_equal (g_dbus_message_get_interface (message), hooks->interface->name))
    return;
  if (declared == NULL || arguments == NULL || !parlor_arguments_match (declared->args, arguments))
    return;

  g_autoptr (GVariant) named = name_arguments (declared->args, arguments);
  g_signal_emit (self, signals[EVENT], 0, declared->name, named);
  if (hooks->signal != NULL)
    hooks->signal (self, declared->name, arguments);
}

void
parlor_list_store_assign (GListStore *store, GPtrArray *objects)
{
  guint n_items = g_list_model_get_n_items (G_LIST_MODEL (store));
  guint same = 0;

  for (; same < MIN (n_items, objects->len); same++) {
    g_autoptr (GObject) item = g_list_model_get_item (G_LIST_MODEL (store), same);
    if (item != g_ptr_array_index (objects, same))
      break;
  }
  if (same < objects->len)
    g_list_store_splice (store, same, n_items - same, objects->pdata + same, objects->len - same);
  else if (same < n_items)
    g_list_store_splice (store, same, n_items - same, NULL, 0);
}

const char *
parlor_object_get_path (ParlorObject *self)
{
  g_return_val_if_fail (PARLOR_IS_OBJECT (self), NULL);

  return private_of (self)->path;
}

gboolean
parlor_object_is_available (ParlorObject *self)
{
  g_return_val_if_fail (PARLOR_IS_OBJECT (self), FALSE);

  return private_of (self)->available;
}

GVariant *
parlor_object_dup_properties (ParlorObject *self)
{
  g_return_val_if_fail (PARLOR_IS_OBJECT (self), NULL);

  GDBusInterfaceInfo *interface = parlor_object_get_interface (self);
  GVariantBuilder builder = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE_VARDICT);
  GHashTableIter iter;
  gpointer name, value;

  for (GDBusPropertyInfo **declared = interface->properties; *declared != NULL; declared++) {
    value = parlor_object_peek (self, (*declared)->name);
    if (value != NULL)
      g_variant_builder_add (&builder, "{sv}", (*declared)->name, value);
  }
  g_hash_table_iter_init (&iter, private_of (self)->values);
  while (g_hash_table_iter_next (&iter, &name, &value)) {
    if (g_dbus_interface_info_lookup_property (interface, name) == NULL)
      g_variant_builder_add (&builder, "{sv}", name, value);
  }
  return g_variant_ref_sink (g_variant_builder_end (&builder));
}

static void
parlor_object_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  ParlorObjectPrivate *priv = private_of (PARLOR_OBJECT (object));

  switch (id) {
  case PROP_PATH:
    g_value_set_string (value, priv->path);
    break;
  case PROP_AVAILABLE:
    g_value_set_boolean (value, priv->available);
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, spec);
  }
}

static void
parlor_object_finalize (GObject *object)
{
  ParlorObject *self = PARLOR_OBJECT (object);
  ParlorObjectPrivate *priv = private_of (self);

  if (priv->link != NULL) {
    parlor_link_remove_object (priv->link, priv->path);
    g_dbus_interface_info_cache_release (parlor_object_get_interface (self));
  }
  g_clear_object (&priv->link);
  g_free (priv->path);
  g_hash_table_unref (priv->values);
  g_clear_pointer (&priv->unread, g_variant_unref);

  G_OBJECT_CLASS (parlor_object_parent_class)->finalize (object);
}

static void
parlor_object_class_init (ParlorObjectClass *class)
{
  GObjectClass *object_class = G_OBJECT_CLASS (class);

  object_class->get_property = parlor_object_get_property;
  object_class->finalize = parlor_object_finalize;

  /**
   * ParlorObject:path:
   *
   * The object's path on the bus.
   */
  properties[PROP_PATH] = g_param_spec_string ("path", NULL, NULL, NULL, PARLOR_PARAM_READABLE);
  /**
   * ParlorObject:available: (getter is_available)
   *
   * Whether the service has this object, or had it when it last ran.
   *
   * When a game's plugin is removed, the game and its tables keep what they last showed, and calls
   * on them fail. They come back to life with the plugin.
   */
  properties[PROP_AVAILABLE] =
      g_param_spec_boolean ("available", NULL, NULL, FALSE, PARLOR_PARAM_READABLE);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  /**
   * ParlorObject::changed:
   * @self: the object
   * @properties: the new values under their names on the bus, of type `a{sv}`
   *
   * The service has announced a change. What changed while it was away is not announced: see
   * [signal@Client::reloaded].
   */
  signals[CHANGED] = g_signal_new ("changed", PARLOR_TYPE_OBJECT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 1, G_TYPE_VARIANT);
  /**
   * ParlorObject::event:
   * @self: the object
   * @name: the signal's name on the bus, such as "Moved"
   * @arguments: its arguments by name, of type `a{sv}`
   *
   * The service has sent one of the signals of this object's interface.
   */
  signals[EVENT] = g_signal_new ("event", PARLOR_TYPE_OBJECT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 2, G_TYPE_STRING, G_TYPE_VARIANT);
}

static void
parlor_object_init (ParlorObject *self)
{
  private_of (self)->values =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_variant_unref);
}
