/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "name-cache.h"

#include "catalog.h"

#include <sys/stat.h>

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

static char *
stamp_folder (const char *folder)
{
  struct stat status = { 0 };

  if (stat (folder, &status) < 0)
    return g_strdup ("0");
  return g_strdup_printf ("%lld", status.st_mtim.tv_sec * 1000000000LL + status.st_mtim.tv_nsec);
}

GKeyFile *
name_cache_begin (const char *const *folders)
{
  GKeyFile *cache = g_key_file_new ();
  g_auto (GStrv) stamps = g_new0 (char *, g_strv_length ((GStrv) folders) + 1);

  for (size_t i = 0; folders[i] != NULL; i++)
    stamps[i] = stamp_folder (folders[i]);
  set_list (cache, "Plugins", "Folders", folders);
  set_list (cache, "Plugins", "Stamps", (const char *const *) stamps);
  return cache;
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
name_cache_finish (GKeyFile *cache, const GPtrArray *games)
{
  g_autofree char *folder = g_build_filename (g_get_user_cache_dir (), "parlor", NULL);
  g_autofree char *path = g_build_filename (folder, "games.ini", NULL);
  g_autofree char *old_text = NULL;
  g_autofree char *text = NULL;
  g_autoptr (GError) error = NULL;

  for (unsigned i = 0; i < games->len; i++)
    add_game (cache, games->pdata[i]);
  text = g_key_file_to_data (cache, NULL, NULL);

  if (g_file_get_contents (path, &old_text, NULL, NULL) && g_str_equal (old_text, text))
    return;

  g_mkdir_with_parents (folder, 0700);
  if (!g_file_set_contents_full (path, text, -1, G_FILE_SET_CONTENTS_CONSISTENT, 0600, &error))
    g_message ("Desktop search will be slower without its cache: %s", error->message);
}
