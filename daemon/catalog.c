/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "catalog.h"

#include "game.h"
#include "words.h"

#include <string.h>

GStrv
catalog_list_folders (void)
{
  g_autoptr (GStrvBuilder) folders = g_strv_builder_new ();
  const char *path = g_getenv ("PARLOR_PLUGIN_PATH");
  g_auto (GStrv) listed = g_strsplit (path != NULL ? path : "", G_SEARCHPATH_SEPARATOR_S, -1);
  g_autofree char *own = g_build_filename (g_get_user_data_dir (), "parlor", "plugins", NULL);

  /* An empty entry must not stand for the working directory. */
  for (size_t i = 0; listed[i] != NULL; i++)
    if (listed[i][0] != '\0')
      g_strv_builder_add (folders, listed[i]);
  g_strv_builder_add_many (folders, own, PLUGINDIR, NULL);
  return g_strv_builder_end (folders);
}

static int
compare_paths (gconstpointer a, gconstpointer b)
{
  return strcmp (*(const char *const *) a, *(const char *const *) b);
}

static GPtrArray *
list_modules (const char *folder)
{
  GPtrArray *paths = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GError) error = NULL;
  g_autoptr (GDir) dir = g_dir_open (folder, 0, &error);
  const char *name;

  if (dir == NULL) {
    if (!g_error_matches (error, G_FILE_ERROR, G_FILE_ERROR_NOENT))
      g_warning ("Skipping a plugin folder: %s", error->message);
    return paths;
  }

  while ((name = g_dir_read_name (dir)) != NULL)
    if (name[0] != '.' && g_str_has_suffix (name, ".so"))
      g_ptr_array_add (paths, g_build_filename (folder, name, NULL));
  g_ptr_array_sort (paths, compare_paths);
  return paths;
}

static gboolean
have_same_id (gconstpointer a, gconstpointer b)
{
  return g_str_equal (((const Rules *) a)->plugin.id, ((const Rules *) b)->plugin.id);
}

static void
add_games (GPtrArray *games, const char *path)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) found = game_load (path, &error);

  if (found == NULL)
    g_warning ("Skipping the plugin %s: %s", path, error->message);
  while (found != NULL && found->len > 0) {
    g_autoptr (Rules) rules = g_ptr_array_steal_index (found, 0);

    if (g_ptr_array_find_with_equal_func (games, rules, have_same_id, NULL))
      g_debug ("Skipping the plugin %s: %s is already loaded", path, rules->plugin.id);
    else
      g_ptr_array_add (games, g_steal_pointer (&rules));
  }
}

static int
compare_games (gconstpointer first, gconstpointer second)
{
  const ParlorPlugin *a = &(*(const Rules *const *) first)->plugin;
  const ParlorPlugin *b = &(*(const Rules *const *) second)->plugin;

  if (a->order == b->order)
    return strcmp (a->id, b->id);
  return b->order == 0 || (a->order != 0 && a->order < b->order) ? -1 : 1;
}

GPtrArray *
catalog_load (const char *const *folders)
{
  GPtrArray *games = g_ptr_array_new_with_free_func ((GDestroyNotify) rules_free);

  for (size_t i = 0; folders[i] != NULL; i++) {
    g_autoptr (GPtrArray) paths = list_modules (folders[i]);

    for (unsigned j = 0; j < paths->len; j++)
      add_games (games, paths->pdata[j]);
  }
  g_ptr_array_sort (games, compare_games);
  return games;
}

const char **
catalog_list_levels (const Rules *rules)
{
  size_t n_opponents = rules->plugin.n_opponents;
  const char **levels = g_new0 (const char *, n_opponents + 2);

  for (size_t i = 0; i < n_opponents; i++)
    levels[i] = rules->plugin.opponents[i].id;
  levels[n_opponents] = TWO_PLAYER_LEVEL;
  return levels;
}
