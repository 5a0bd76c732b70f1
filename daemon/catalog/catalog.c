/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "catalog/catalog.h"

#include "catalog/folder-watch.h"
#include "file-stamp.h"
#include "rival/scale.h"
#include "words.h"

#include <string.h>
#include <sys/stat.h>

/* For one answer of a plugin that is loading, while calls about other games wait. */
#define PATIENCE (300 * G_TIME_SPAN_MILLISECOND)
#define TICK_MS 20

struct Catalog {
  const CatalogSettings *settings;
  FolderWatch *watch;
  GStrv folder_times;
  GPtrArray *found;  /* a Module for each file, some perhaps still loading */
  bool is_rescanned; /* since the last update */
  GPtrArray *in_use; /* the same, but for one that is loading its forerunner, if any */
  GPtrArray *games;
  guint ticker;
};

static GPtrArray *
new_modules (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) module_unref);
}

static Module *
find_module (const GPtrArray *modules, const char *path)
{
  for (unsigned i = 0; modules != NULL && i < modules->len; i++)
    if (g_str_equal (((Module *) modules->pdata[i])->path, path))
      return modules->pdata[i];
  return NULL;
}

/* Reading the folders */

static int
compare_paths (gconstpointer a, gconstpointer b)
{
  return strcmp (*(const char *const *) a, *(const char *const *) b);
}

static GPtrArray *
list_files (const char *folder)
{
  GPtrArray *paths = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *absolute = g_canonicalize_filename (folder, NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (GDir) dir = g_dir_open (absolute, 0, &error);
  const char *name;

  if (dir == NULL) {
    if (!g_error_matches (error, G_FILE_ERROR, G_FILE_ERROR_NOENT))
      g_warning ("Skipping a plugin folder: %s", error->message);
    return paths;
  }

  while ((name = g_dir_read_name (dir)) != NULL)
    if (is_plugin_name (name))
      g_ptr_array_add (paths, g_build_filename (absolute, name, NULL));
  g_ptr_array_sort (paths, compare_paths);
  return paths;
}

static char *
read_folder_time (const char *folder)
{
  struct stat status;

  if (stat (folder, &status) < 0)
    return g_strdup ("0");
  return g_strdup_printf ("%lld", status.st_mtim.tv_sec * 1000000000LL + status.st_mtim.tv_nsec);
}

/* This process can't load a file anew, so a shipped plugin that changes is hosted from then on. */
static Module *
take_file (const Catalog *catalog, const char *path, bool retries_faults)
{
  Module *known = find_module (catalog->found, path);
  g_autofree char *stamp = known != NULL ? file_stamp_take (path) : NULL;

  if (known != NULL && !known->is_outdated && g_str_equal (stamp, known->stamp) &&
      !(retries_faults && known->reason != NULL))
    return module_ref (known);
  return module_new (path,
                     catalog->found == NULL && g_strv_contains (catalog->settings->shipped, path));
}

static void
scan (Catalog *catalog, bool retries_faults)
{
  const char *const *folders = catalog->settings->folders;
  GPtrArray *found = new_modules ();

  folder_watch_set_folders (catalog->watch, folders);
  for (size_t i = 0; folders[i] != NULL; i++) {
    g_free (catalog->folder_times[i]);
    catalog->folder_times[i] = read_folder_time (folders[i]);

    g_autoptr (GPtrArray) paths = list_files (folders[i]);
    for (unsigned j = 0; j < paths->len; j++) {
      folder_watch_follow_link (catalog->watch, paths->pdata[j]);
      if (find_module (found, paths->pdata[j]) == NULL)
        g_ptr_array_add (found, take_file (catalog, paths->pdata[j], retries_faults));
    }
  }

  g_clear_pointer (&catalog->found, g_ptr_array_unref);
  catalog->found = found;
  catalog->is_rescanned = true;
}

static void
on_change (gpointer catalog)
{
  scan (catalog, false);
}

void
catalog_reload (Catalog *catalog)
{
  scan (catalog, true);
}

void
catalog_catch_up (Catalog *catalog)
{
  folder_watch_flush (catalog->watch);
}

Catalog *
catalog_new (const CatalogSettings *settings)
{
  Catalog *catalog = g_new0 (Catalog, 1);

  catalog->settings = settings;
  catalog->watch = folder_watch_new (on_change, catalog);
  catalog->folder_times = g_new0 (char *, g_strv_length ((GStrv) settings->folders) + 1);
  catalog->in_use = new_modules ();
  catalog->games = g_ptr_array_new ();
  scan (catalog, false);
  g_ptr_array_unref (catalog_update (catalog));
  return catalog;
}

void
catalog_free (Catalog *catalog)
{
  g_clear_handle_id (&catalog->ticker, g_source_remove);
  g_ptr_array_unref (catalog->games);
  g_ptr_array_unref (catalog->in_use);
  g_ptr_array_unref (catalog->found);
  g_strfreev (catalog->folder_times);
  folder_watch_free (catalog->watch);
  g_free (catalog);
}

/* Choosing the games */

static int
compare_games (gconstpointer first, gconstpointer second)
{
  const ParlorPlugin *a = &(*(const Rules *const *) first)->plugin;
  const ParlorPlugin *b = &(*(const Rules *const *) second)->plugin;

  if (a->order == b->order)
    return strcmp (a->id, b->id);
  return b->order == 0 || (a->order != 0 && a->order < b->order) ? -1 : 1;
}

static void
use_module (Catalog *catalog, Module *module)
{
  g_ptr_array_add (catalog->in_use, module_ref (module));
  for (unsigned i = 0; i < module->games->len; i++) {
    Rules *rules = module->games->pdata[i];

    if (catalog_find_game (catalog, rules->plugin.id) == NULL)
      g_ptr_array_add (catalog->games, rules);
  }
}

static bool
take_news (Catalog *catalog)
{
  bool has_news = false;
  bool is_outdated = false;

  for (unsigned i = 0; i < catalog->found->len; i++) {
    Module *module = catalog->found->pdata[i];

    has_news |= module->has_news;
    is_outdated |= module->is_outdated;
    module->has_news = false;
  }
  if (is_outdated)
    scan (catalog, false);

  has_news |= catalog->is_rescanned;
  catalog->is_rescanned = false;
  return has_news;
}

static gboolean
on_tick (gpointer user_data)
{
  Catalog *catalog = user_data;

  if (!catalog_is_loading (catalog))
    catalog->ticker = 0;
  return catalog->ticker != 0;
}

GPtrArray *
catalog_update (Catalog *catalog)
{
  GPtrArray *before = catalog->in_use;

  /* Patience runs out without any event, and the main loop must wake to see it. */
  if (catalog->ticker == 0 && catalog_is_loading (catalog))
    catalog->ticker = g_timeout_add (TICK_MS, on_tick, catalog);
  if (!take_news (catalog))
    return NULL;

  catalog->in_use = new_modules ();
  g_ptr_array_set_size (catalog->games, 0);
  for (unsigned i = 0; i < catalog->found->len; i++) {
    Module *module = catalog->found->pdata[i];

    if (module->state == MODULE_LOADING)
      module = find_module (before, module->path);
    if (module != NULL)
      use_module (catalog, module);
  }
  g_ptr_array_sort (catalog->games, compare_games);
  return before;
}

const GPtrArray *
catalog_get_modules (const Catalog *catalog)
{
  return catalog->in_use;
}

const GPtrArray *
catalog_get_games (const Catalog *catalog)
{
  return catalog->games;
}

const Rules *
catalog_find_game (const Catalog *catalog, const char *id)
{
  for (unsigned i = 0; i < catalog->games->len; i++)
    if (g_str_equal (((Rules *) catalog->games->pdata[i])->plugin.id, id))
      return catalog->games->pdata[i];
  return NULL;
}

const char *const *
catalog_get_folders (const Catalog *catalog)
{
  return catalog->settings->folders;
}

const char *const *
catalog_get_folder_times (const Catalog *catalog)
{
  return (const char *const *) catalog->folder_times;
}

/* Waiting */

bool
catalog_is_loading (const Catalog *catalog)
{
  for (unsigned i = 0; i < catalog->found->len; i++)
    if (module_is_loading (catalog->found->pdata[i]))
      return true;
  return false;
}

bool
catalog_is_worth_waiting_for (const Catalog *catalog)
{
  for (unsigned i = 0; i < catalog->found->len; i++) {
    const Module *module = catalog->found->pdata[i];

    if (module_is_loading (module) && task_queue_get_delay (module->tasks) < PATIENCE &&
        !g_strv_contains (catalog->settings->hung, module->stamp))
      return true;
  }
  return false;
}

bool
catalog_is_replacing (const Catalog *catalog, const Module *module)
{
  return find_module (catalog->found, module->path) != module;
}

bool
catalog_is_busy (const Catalog *catalog)
{
  for (unsigned i = 0; i < catalog->in_use->len; i++)
    if (module_is_busy (catalog->in_use->pdata[i]))
      return true;
  return catalog_is_loading (catalog);
}

const char **
catalog_list_levels (const Rules *rules)
{
  size_t n_opponents = rules->plugin.n_opponents;
  const char **levels = g_new0 (const char *, n_opponents + 3);

  levels[0] = RIVAL_LEVEL;
  for (size_t i = 0; i < n_opponents; i++)
    levels[i + 1] = rules->plugin.opponents[i].id;
  levels[n_opponents + 1] = TWO_PLAYER_LEVEL;
  return levels;
}
