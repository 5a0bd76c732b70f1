/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "bus/manager-object.h"

#include "bus/reply.h"
#include "describe/describe.h"
#include "message.h"
#include "refusal.h"

typedef struct {
  Object object;
  Lobby *lobby;
  SearchQueue *searches;
  GQueue reloads; /* the calls that wait for the plugins to load */
} ManagerObject;

static const char *const store_status_words[] = {
  [STORE_OPEN] = "open",
  [STORE_BUSY] = "busy",
  [STORE_NEWER] = "newer",
  [STORE_UNAVAILABLE] = "unavailable",
};

static GVariant *
describe_games (const GPtrArray *games)
{
  GVariantBuilder builder = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE_OBJECT_PATH_ARRAY);

  for (unsigned i = 0; i < games->len; i++)
    g_variant_builder_add_value (&builder,
                                 bus_describe_path (((Rules *) games->pdata[i])->plugin.id));
  return g_variant_builder_end (&builder);
}

static GVariant *
describe_notices (const GArray *notices)
{
  GVariantBuilder builder = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("a(tss)"));

  for (unsigned i = 0; i < notices->len; i++) {
    const SavedNotice *notice = &g_array_index (notices, SavedNotice, i);

    g_variant_builder_add (&builder, "(tss)", notice->id, notice->kind, notice->detail);
  }
  return g_variant_builder_end (&builder);
}

static Fields *
describe_constants (Object *object)
{
  Fields *fields = fields_new ();

  fields_add (fields, "Version", g_variant_new_string (PACKAGE_VERSION));
  return fields;
}

static Fields *
describe_state (Object *object)
{
  const Lobby *lobby = ((ManagerObject *) object)->lobby;
  const Table *current = lobby_get_current (lobby);
  Fields *fields = fields_new ();

  fields_add (fields, "Games", describe_games (catalog_get_games (lobby_get_catalog (lobby))));
  fields_add (fields, "Plugins", describe_plugins (lobby_get_catalog (lobby)));
  fields_add (fields, "Current",
              current ? bus_describe_path (table_get_name (current))
                      : g_variant_new_object_path ("/"));
  fields_add (fields, "Saves",
              g_variant_new_string (store_status_words[lobby_get_store_status (lobby)]));
  fields_add (fields, "Notices", describe_notices (lobby_get_notices (lobby)));
  return fields;
}

static Table *
find_table (const Lobby *lobby, const char *path, GError **error)
{
  const GPtrArray *tables = lobby_get_tables (lobby);
  g_auto (GStrv) paths = g_new0 (char *, tables->len + 1);

  for (unsigned i = 0; i < tables->len; i++) {
    paths[i] = bus_make_path (table_get_name (tables->pdata[i]));
    if (g_str_equal (paths[i], path))
      return tables->pdata[i];
  }

  g_autofree char *alternatives = message_alternatives ((const char *const *) paths);
  refuse (error, REFUSAL_INVALID_ARGS, "that path is no table; select %s", alternatives);
  return NULL;
}

static int
method_select (sd_bus_message *call, void *userdata, sd_bus_error *bus_error)
{
  ManagerObject *self = userdata;
  g_autoptr (GError) error = NULL;
  const char *path = "/";

  sd_bus_message_read_basic (call, SD_BUS_TYPE_OBJECT_PATH, &path);
  Table *table = find_table (self->lobby, path, &error);
  if (table == NULL || !lobby_select (self->lobby, table, &error))
    return reply_error (call, error);

  object_announce (&self->object);
  return reply_value (call, NULL);
}

static int
method_dismiss (sd_bus_message *call, void *userdata, sd_bus_error *bus_error)
{
  ManagerObject *self = userdata;
  g_autoptr (GError) error = NULL;

  if (!lobby_dismiss (self->lobby, arguments_read_number (call, SD_BUS_TYPE_UINT64), &error))
    return reply_error (call, error);

  object_announce (&self->object);
  return reply_value (call, NULL);
}

static int
method_cancel (sd_bus_message *call, void *userdata, sd_bus_error *bus_error)
{
  ManagerObject *self = userdata;

  search_queue_drop_token (self->searches, call, arguments_read_number (call, SD_BUS_TYPE_UINT32),
                           NULL);
  return reply_value (call, NULL);
}

static int
method_reload (sd_bus_message *call, void *userdata, sd_bus_error *bus_error)
{
  ManagerObject *self = userdata;

  catalog_reload (lobby_get_catalog (self->lobby));
  g_queue_push_tail (&self->reloads, sd_bus_message_ref (call));
  return 1;
}

void
manager_object_end_reloads (Object *object)
{
  ManagerObject *self = (ManagerObject *) object;

  while (self->reloads.length > 0) {
    g_autoptr (sd_bus_message) call = g_queue_pop_head (&self->reloads);

    reply_value (call, NULL);
  }
}

/* A URI can name the files whose names are not UTF-8. */
static char *
read_file_name (sd_bus_message *call, GError **error)
{
  const char *text;

  if (!arguments_read_text (call, &text, error))
    return NULL;

  char *path = g_path_is_absolute (text) ? g_strdup (text) : g_filename_from_uri (text, NULL, NULL);
  if (path == NULL)
    refuse (error, REFUSAL_INVALID_ARGS, "name the file by an absolute path or a file: URI");
  return path;
}

static int
method_backup (sd_bus_message *call, void *userdata, sd_bus_error *bus_error)
{
  ManagerObject *self = userdata;
  g_autoptr (GError) error = NULL;
  g_autofree char *path = read_file_name (call, &error);

  if (path == NULL || !lobby_back_up (self->lobby, path, &error))
    return reply_error (call, error);
  return reply_value (call, NULL);
}

static int
method_restore (sd_bus_message *call, void *userdata, sd_bus_error *bus_error)
{
  ManagerObject *self = userdata;
  g_autoptr (GError) error = NULL;
  g_autofree char *path = read_file_name (call, &error);
  g_autofree char *kept = path != NULL ? lobby_restore (self->lobby, path, &error) : NULL;

  object_announce (&self->object);
  if (kept == NULL)
    return reply_error (call, error);
  return reply_value (call, g_variant_new_take_string (g_filename_display_name (kept)));
}

/* clang-format off */
const sd_bus_vtable manager_object_vtable[] = {
  SD_BUS_VTABLE_START (0),

  CONSTANT_PROPERTY ("Version", "s"),
  CHANGING_PROPERTY ("Games", "ao"),
  CHANGING_PROPERTY ("Plugins", "aa{sv}"),
  CHANGING_PROPERTY ("Current", "o"),
  CHANGING_PROPERTY ("Saves", "s"),
  CHANGING_PROPERTY ("Notices", "a(tss)"),

  SD_BUS_METHOD_WITH_ARGS ("Select", SD_BUS_ARGS ("o", table), SD_BUS_NO_RESULT, method_select, 0),
  SD_BUS_METHOD_WITH_ARGS ("Dismiss", SD_BUS_ARGS ("t", notice), SD_BUS_NO_RESULT,
                           method_dismiss, 0),
  SD_BUS_METHOD_WITH_ARGS ("Cancel", SD_BUS_ARGS ("u", token), SD_BUS_NO_RESULT, method_cancel, 0),
  SD_BUS_METHOD_WITH_ARGS ("Reload", SD_BUS_NO_ARGS, SD_BUS_NO_RESULT, method_reload, 0),
  SD_BUS_METHOD_WITH_ARGS ("Backup", SD_BUS_ARGS ("s", file), SD_BUS_NO_RESULT, method_backup, 0),
  SD_BUS_METHOD_WITH_ARGS ("Restore", SD_BUS_ARGS ("s", file), SD_BUS_RESULT ("s", kept),
                           method_restore, 0),

  SD_BUS_SIGNAL_WITH_ARGS ("Progress", SD_BUS_ARGS ("u", token, "d", fraction, "t", work), 0),
  SD_BUS_SIGNAL_WITH_ARGS ("Judged", SD_BUS_ARGS ("u", token, "u", index, "a{sv}", step), 0),

  SD_BUS_VTABLE_END,
};
/* clang-format on */

Object *
manager_object_new (sd_bus *bus, Lobby *lobby, SearchQueue *searches)
{
  static const ObjectClass class = { MANAGER_INTERFACE, manager_object_vtable, describe_constants,
                                     describe_state, manager_object_end_reloads };
  ManagerObject *self = g_new0 (ManagerObject, 1);

  object_init (&self->object, &class, bus, g_strdup (BUS_PATH));
  self->lobby = lobby;
  self->searches = searches;
  self->object.state = describe_state (&self->object);
  return &self->object;
}
