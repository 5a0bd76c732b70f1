/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "catalog/name-cache.h"

static char *
make_path (void)
{
  return g_build_filename (g_get_user_cache_dir (), "parlor", "games.ini", NULL);
}

GStrv
name_cache_read_hung (void)
{
  g_autoptr (GKeyFile) cache = g_key_file_new ();
  g_autofree char *path = make_path ();
  GStrv stamps = NULL;

  if (g_key_file_load_from_file (cache, path, G_KEY_FILE_NONE, NULL))
    stamps = g_key_file_get_string_list (cache, "Plugins", "Hung", NULL, NULL);
  return stamps != NULL ? stamps : g_new0 (char *, 1);
}

static void
set_list (GKeyFile *cache, const char *group, const char *key, const char *const *list)
{
  static const char *const empty[] = { NULL };

  if (list == NULL)
    list = empty;
  g_key_file_set_string_list (cache, group, key, list, g_strv_length ((GStrv) list));
}

static void
set_text (GKeyFile *cache, const char *group, const char *key, const char *text)
{
  g_key_file_set_string (cache, group, key, text != NULL ? text : "");
}

static void
add_plugins (GKeyFile *cache, const Catalog *catalog)
{
  const GPtrArray *modules = catalog_get_modules (catalog);
  g_autofree const char **hung = g_new0 (const char *, modules->len + 1);

  for (unsigned i = 0, n_hung = 0; i < modules->len; i++) {
    const Module *module = modules->pdata[i];

    if (module->hung_loading)
      hung[n_hung++] = module->stamp;
  }
  set_list (cache, "Plugins", "Folders", catalog_get_folders (catalog));
  set_list (cache, "Plugins", "Stamps", catalog_get_folder_times (catalog));
  set_list (cache, "Plugins", "Hung", hung);
}

static void
add_game (GKeyFile *cache, const Rules *rules)
{
  const ParlorPlugin *plugin = &rules->plugin;
  g_autofree char *group = g_strconcat ("Game ", plugin->id, NULL);
  g_autofree const char **levels = catalog_list_levels (rules);

  set_text (cache, group, "Family", plugin->family);
  set_text (cache, group, "Name", plugin->name.id);
  set_text (cache, group, "NameContext", plugin->name.context);
  set_text (cache, group, "Variant", plugin->variant.id);
  set_text (cache, group, "VariantContext", plugin->variant.context);
  set_text (cache, group, "TextDomain", plugin->text_domain);
  set_text (cache, group, "LocaleDir", plugin->locale_dir);
  set_list (cache, group, "Aliases", plugin->aliases);
  set_list (cache, group, "Levels", levels);
}

void
name_cache_write (const Catalog *catalog)
{
  const GPtrArray *games = catalog_get_games (catalog);
  g_autoptr (GKeyFile) cache = g_key_file_new ();
  g_autofree char *path = make_path ();
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *old_text = NULL;
  g_autofree char *text = NULL;
  g_autoptr (GError) error = NULL;

  add_plugins (cache, catalog);
  for (unsigned i = 0; i < games->len; i++)
    add_game (cache, games->pdata[i]);
  text = g_key_file_to_data (cache, NULL, NULL);

  if (g_file_get_contents (path, &old_text, NULL, NULL) && g_str_equal (old_text, text))
    return;

  g_mkdir_with_parents (folder, 0700);
  if (!g_file_set_contents_full (path, text, -1, G_FILE_SET_CONTENTS_CONSISTENT, 0600, &error))
    g_message ("Desktop search will be slower without its cache: %s", error->message);
}
