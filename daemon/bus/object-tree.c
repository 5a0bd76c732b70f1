/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "bus/object-tree.h"

#include "bus/game-object.h"
#include "bus/manager-object.h"
#include "bus/table-object.h"

struct ObjectTree {
  GHashTable *objects; /* by path */
  GPtrArray *slots;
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

  return object != NULL && g_str_equal (object->class->interface, interface);
}

static int
list_tables (sd_bus *bus, const char *prefix, void *game, char ***paths, sd_bus_error *error)
{
  /* It is also asked about each table, and any answer would hide that table's interface. */
  if (strlen (prefix) <= strlen (((Object *) game)->path))
    *paths = game_object_list_tables (game);
  return 0;
}

static Object *
add_object (ObjectTree *tree, Object *object)
{
  g_hash_table_insert (tree->objects, object->path, object);
  return object;
}

static void
unref_slot (gpointer slot)
{
  sd_bus_slot_unref (slot);
}

static sd_bus_slot **
add_slot (ObjectTree *tree)
{
  g_ptr_array_add (tree->slots, NULL);
  return (sd_bus_slot **) &tree->slots->pdata[tree->slots->len - 1];
}

ObjectTree *
object_tree_new (sd_bus *bus, Lobby *lobby, SearchQueue *searches)
{
  const GPtrArray *games = lobby_get_games (lobby);
  const GPtrArray *tables = lobby_get_tables (lobby);
  ObjectTree *tree = g_new0 (ObjectTree, 1);
  int result = 0;

  tree->objects =
      g_hash_table_new_full (g_str_hash, g_str_equal, NULL, (GDestroyNotify) object_free);
  tree->slots = g_ptr_array_new_with_free_func (unref_slot);

  /* One vtable serves all the tables, since adding one for each would double the start. */
  add_object (tree, manager_object_new (bus, lobby, searches));
  for (unsigned i = 0; i < tables->len; i++)
    add_object (tree, table_object_new (bus, tables->pdata[i], searches));
  result |= sd_bus_add_object_manager (bus, add_slot (tree), BUS_PATH);
  result |= sd_bus_add_fallback_vtable (bus, add_slot (tree), BUS_PATH, MANAGER_INTERFACE,
                                        manager_object_vtable, find_object, tree);
  result |= sd_bus_add_fallback_vtable (bus, add_slot (tree), BUS_PATH, TABLE_INTERFACE,
                                        table_object_vtable, find_object, tree);

  for (unsigned i = 0; i < games->len; i++) {
    Object *game = add_object (tree, game_object_new (bus, games->pdata[i], searches));

    result |= sd_bus_add_object_vtable (bus, add_slot (tree), game->path, GAME_INTERFACE,
                                        game->class->vtable, game);
    result |= sd_bus_add_node_enumerator (bus, add_slot (tree), game->path, list_tables, game);
  }
  if (result < 0)
    g_error ("Out of memory");
  return tree;
}

void
object_tree_free (ObjectTree *tree)
{
  g_ptr_array_unref (tree->slots);
  g_hash_table_unref (tree->objects);
  g_free (tree);
}
