/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Gathers the games' names: from the service, or while it sleeps from the file that it left. */

#include "name-sources.h"

#include "wording.h"

#include <libintl.h>
#include <sys/stat.h>

#define GAME_GROUP "Game "

static Names *
add_game (Names *parlor,
          const char *id,
          const char *name,
          const char *const *aliases,
          const char *const *levels)
{
  Names *game = names_add_part (parlor, id);

  names_add (game, name);
  for (; aliases != NULL && *aliases != NULL; aliases++)
    names_add (game, *aliases);
  for (; levels != NULL && *levels != NULL; levels++)
    names_add (names_add_part (game, *levels), wording_level (*levels));
  /* Where a game has no such table, the name finds no row. */
  names_add (names_add_part (game, "puzzle"), wording_level ("puzzle"));

  /* The "f" of "four f" is a column. */
  Names *remote = names_add_part (game, "remote");

  names_add (remote, wording_level ("remote"));
  remote->is_reticent = TRUE;
  return game;
}

Names *
names_from_client (ParlorClient *client)
{
  GListModel *games = parlor_client_get_games (client);
  Names *parlor = names_new ("parlor");

  for (guint i = 0; i < g_list_model_get_n_items (games); i++) {
    g_autoptr (ParlorGame) game = g_list_model_get_item (games, i);
    Names *names = add_game (parlor, parlor_game_get_id (game), parlor_game_get_name (game),
                             parlor_game_get_aliases (game), parlor_game_get_levels (game));

    names_set_family (names, parlor_game_get_family (game), parlor_game_get_variant (game));
  }
  return parlor;
}

GKeyFile *
name_cache_load (void)
{
  g_autofree char *path = g_build_filename (g_get_user_cache_dir (), "parlor", "games.ini", NULL);
  g_autoptr (GKeyFile) cache = g_key_file_new ();

  if (!g_key_file_load_from_file (cache, path, G_KEY_FILE_NONE, NULL))
    return NULL;
  return g_steal_pointer (&cache);
}

/* A folder's time of change in nanoseconds, or 0 if it is not there. */
static gint64
stamp_folder (const char *folder)
{
  struct stat status;

  if (stat (folder, &status) < 0)
    return 0;
  return status.st_mtim.tv_sec * G_GINT64_CONSTANT (1000000000) + status.st_mtim.tv_nsec;
}

gboolean
name_cache_is_fresh (GKeyFile *cache)
{
  gsize n_folders = 0, n_stamps = 0;
  g_auto (GStrv) folders =
      g_key_file_get_string_list (cache, "Plugins", "Folders", &n_folders, NULL);
  g_auto (GStrv) stamps = g_key_file_get_string_list (cache, "Plugins", "Stamps", &n_stamps, NULL);

  if (n_folders == 0 || n_stamps != n_folders)
    return FALSE;
  for (gsize i = 0; i < n_folders; i++) {
    if (stamp_folder (folders[i]) != g_ascii_strtoll (stamps[i], NULL, 10))
      return FALSE;
  }
  return TRUE;
}

static char *
read_string (GKeyFile *cache, const char *group, const char *key)
{
  char *string = g_key_file_get_string (cache, group, key, NULL);

  return string != NULL ? string : g_strdup ("");
}

static char *
translate (GKeyFile *cache, const char *group, const char *key, const char *context_key)
{
  g_autofree char *name = read_string (cache, group, key);
  g_autofree char *context = read_string (cache, group, context_key);
  g_autofree char *domain = read_string (cache, group, "TextDomain");
  g_autofree char *locale_dir = read_string (cache, group, "LocaleDir");

  if (*name == '\0' || *domain == '\0')
    return g_steal_pointer (&name);

  if (*locale_dir != '\0')
    bindtextdomain (domain, locale_dir);
  bind_textdomain_codeset (domain, "UTF-8");
  return g_strdup (*context != '\0' ? g_dpgettext2 (domain, context, name)
                                    : g_dgettext (domain, name));
}

Names *
names_from_cache (GKeyFile *cache)
{
  g_auto (GStrv) groups = g_key_file_get_groups (cache, NULL);
  Names *parlor = names_new ("parlor");

  for (char **group = groups; *group != NULL; group++) {
    if (!g_str_has_prefix (*group, GAME_GROUP))
      continue;

    g_autofree char *name = translate (cache, *group, "Name", "NameContext");
    g_autofree char *variant = translate (cache, *group, "Variant", "VariantContext");
    g_autofree char *family = g_key_file_get_string (cache, *group, "Family", NULL);
    g_auto (GStrv) aliases = g_key_file_get_string_list (cache, *group, "Aliases", NULL, NULL);
    g_auto (GStrv) levels = g_key_file_get_string_list (cache, *group, "Levels", NULL, NULL);
    Names *game = add_game (parlor, *group + strlen (GAME_GROUP), name,
                            (const char *const *) aliases, (const char *const *) levels);

    if (family != NULL)
      names_set_family (game, family, variant);
  }
  return parlor;
}
