/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "bus/object-tree.h"

#include "bus/game-object.h"
#include "bus/manager-object.h"
#include "bus/reply.h"
#include "bus/table-object.h"
#include "refusal.h"

struct ObjectTree {
  sd_bus *bus;
  Lobby *lobby;
  SearchQueue *searches;
  GHashTable *objects; /* by path */
};

Object *
object_tree_find (const ObjectTree *tree, const char *path)
{
  return g_hash_table_lookup (tree->objects, path);
}

static int
find_object (sd_bus *bus,
             const char *path,
             const char *interface,
             void *tree,
             void **found,
             sd_bus_error *error)
{
  Object *object = *found = object_tree_find (tree, path);

  if (object == NULL || !g_str_equal (object->class->interface, interface))
    return false;
  if (object->class->wake != NULL)
    object->class->wake (object);
  return true;
}

static int
find_courier (sd_bus *bus,
              const char *path,
              const char *interface,
              void *tree,
              void **found,
              sd_bus_error *error)
{
  const Object *object = object_tree_find (tree, path);

  *found = object != NULL ? table_object_get_courier (object) : NULL;
  return *found != NULL;
}

static int
list_tables (sd_bus *bus, const char *prefix, void *game, char ***paths, sd_bus_error *error)
{
  /* It is also asked about each table, and any answer would hide that table's interface. */
  if (strlen (prefix) <= strlen (((Object *) game)->path))
    *paths = game_object_list_tables (game);
  return 0;
}

static int
method_read_listing (sd_bus_message *call, void *userdata, sd_bus_error *bus_error)
{
  const ObjectTree *tree = userdata;
  GVariantBuilder builder = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE (LISTING_TYPE));
  g_autoptr (GList) objects = g_hash_table_get_values (tree->objects);

  for (const GList *link = objects; link != NULL; link = link->next) {
    Object *object = link->data;
    GVariant *interface =
        g_variant_new ("{s*}", object->class->interface, object_describe (object));

    g_variant_builder_add (&builder, "{o*}", object->path,
                           g_variant_new_array (NULL, &interface, 1));
  }
  return reply_packed (call, g_variant_builder_end (&builder));
}

/* clang-format off */
static const sd_bus_vtable listing_vtable[] = {
  SD_BUS_VTABLE_START (SD_BUS_VTABLE_HIDDEN),
  SD_BUS_METHOD ("Read", "", "ay", method_read_listing, 0),
  SD_BUS_VTABLE_END,
};
/* clang-format on */

static int
find_listing (sd_bus *bus,
              const char *path,
              const char *interface,
              void *tree,
              void **found,
              sd_bus_error *error)
{
  *found = tree;
  return g_str_equal (path, BUS_PATH);
}

static Object *
add_object (ObjectTree *tree, Object *object)
{
  g_hash_table_insert (tree->objects, object->path, object);
  return object;
}

static void
check_memory (int result)
{
  if (result < 0)
    g_error ("Out of memory");
}

/* Returns the game's object and then its tables'. */
static GPtrArray *
add_game (ObjectTree *tree, const Rules *rules)
{
  const GPtrArray *tables = lobby_get_tables (tree->lobby);
  GPtrArray *added = g_ptr_array_new ();
  Object *game = add_object (tree, game_object_new (tree->bus, rules, tree->lobby, tree->searches));

  check_memory (sd_bus_add_object_vtable (tree->bus, &game->slots[0], game->path, GAME_INTERFACE,
                                          game->class->vtable, game));
  check_memory (
      sd_bus_add_node_enumerator (tree->bus, &game->slots[1], game->path, list_tables, game));
  g_ptr_array_add (added, game);

  for (unsigned i = 0; i < tables->len; i++)
    if (table_get_rules (tables->pdata[i]) == rules)
      g_ptr_array_add (added, add_object (tree, table_object_new (tree->bus, tables->pdata[i],
                                                                  lobby_get_reviewer (tree->lobby),
                                                                  tree->searches)));
  return added;
}

void
object_tree_add_game (ObjectTree *tree, const Rules *rules)
{
  g_autoptr (GPtrArray) added = add_game (tree, rules);

  for (unsigned i = 0; i < added->len; i++)
    sd_bus_emit_object_added (tree->bus, ((Object *) added->pdata[i])->path);
}

static void
remove_object (ObjectTree *tree, const char *path)
{
  g_autoptr (GError) error =
      g_error_new_literal (REFUSAL, REFUSAL_CANCELLED, "the game's plugin was changed or removed");

  search_queue_drop_subject (tree->searches, object_tree_find (tree, path), error);
  sd_bus_emit_object_removed (tree->bus, path);
  g_hash_table_remove (tree->objects, path);
}

void
object_tree_remove_game (ObjectTree *tree, const Rules *rules)
{
  g_autofree char *path = bus_make_path (rules->plugin.id);
  g_auto (GStrv) tables = game_object_list_tables (object_tree_find (tree, path));

  for (size_t i = 0; tables[i] != NULL; i++)
    remove_object (tree, tables[i]);
  remove_object (tree, path);
}

ObjectTree *
object_tree_new (sd_bus *bus, Lobby *lobby, SearchQueue *searches)
{
  const GPtrArray *games = catalog_get_games (lobby_get_catalog (lobby));
  ObjectTree *tree = g_new (ObjectTree, 1);

  *tree = (ObjectTree) { bus, lobby, searches };
  tree->objects =
      g_hash_table_new_full (g_str_hash, g_str_equal, NULL, (GDestroyNotify) object_free);

  /* One vtable serves all the tables, since adding one for each would double the start. */
  Object *manager = add_object (tree, manager_object_new (bus, lobby, searches));
  check_memory (sd_bus_add_object_manager (bus, &manager->slots[0], BUS_PATH));
  check_memory (sd_bus_add_fallback_vtable (bus, &manager->slots[1], BUS_PATH, MANAGER_INTERFACE,
                                            manager_object_vtable, find_object, tree));
  check_memory (sd_bus_add_fallback_vtable (bus, &manager->slots[2], BUS_PATH, TABLE_INTERFACE,
                                            table_object_vtable, find_object, tree));
  check_memory (sd_bus_add_fallback_vtable (bus, &manager->slots[3], BUS_PATH, COURIER_INTERFACE,
                                            courier_vtable, find_courier, tree));
  check_memory (sd_bus_add_fallback_vtable (bus, &manager->slots[4], BUS_PATH, LISTING_INTERFACE,
                                            listing_vtable, find_listing, tree));

  for (unsigned i = 0; i < games->len; i++)
    g_ptr_array_unref (add_game (tree, games->pdata[i]));
  return tree;
}

void
object_tree_free (ObjectTree *tree)
{
  g_hash_table_unref (tree->objects);
  g_free (tree);
}
