/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Finds games and tables, by their place or by their names as people type them. */

#include "lookup.h"

#include "output.h"
#include "session-activity.h"
#include "session-family.h"
#include "session-friend.h"
#include "wording.h"

#include <glib/gi18n.h>

gpointer
lookup_item (GListModel *list, guint index)
{
  g_autoptr (GObject) item = g_list_model_get_item (list, index);

  return item;
}

static char *
squash (const char *name)
{
  g_autofree char *valid = g_utf8_make_valid (name, -1);
  g_autofree char *narrow = g_utf8_normalize (valid, -1, G_NORMALIZE_NFKC);
  g_autofree char *folded = g_utf8_casefold (narrow, -1);
  GString *letters = g_string_new (NULL);

  for (const char *p = folded; *p != '\0'; p = g_utf8_next_char (p))
    if (g_str_has_prefix (p, "×"))
      g_string_append_c (letters, 'x');
    else if (g_unichar_isalnum (g_utf8_get_char (p)))
      g_string_append_unichar (letters, g_utf8_get_char (p));
  return g_string_free (letters, FALSE);
}

static gboolean
is_same (const char *typed, const char *name)
{
  g_autofree char *left = squash (typed);
  g_autofree char *right = squash (name);

  return *left != '\0' && g_str_equal (left, right);
}

static gboolean
is_joined (const char *typed, const char *name, const char *ending)
{
  g_autofree char *whole = g_strconcat (name, ending, NULL);

  return is_same (typed, whole);
}

static gboolean
has_alias (ParlorGame *game, const char *ending, const char *typed)
{
  for (const char *const *alias = parlor_game_get_aliases (game); *alias != NULL; alias++)
    if (is_joined (typed, *alias, ending))
      return TRUE;
  return is_joined (typed, parlor_game_get_name (game), ending) ||
         is_joined (typed, parlor_game_get_id (game), ending);
}

/* Such as "connect four", or with a size "connect four 8x7". */
static gboolean
is_called (ParlorClient *client, ParlorGame *game, const char *typed)
{
  const char *variant = parlor_game_get_variant (game);

  return has_alias (game, "", typed) ||
         (variant != NULL && has_alias (parlor_client_get_head (client, game), variant, typed));
}

/* An id wins over another game's alias. */
ParlorGame *
lookup_game (ParlorClient *client, const char *typed)
{
  GListModel *games = parlor_client_get_games (client);
  ParlorGame *found = NULL;
  ParlorGame *game;

  for (guint i = 0; (game = lookup_item (games, i)) != NULL; i++) {
    if (g_str_equal (typed, parlor_game_get_id (game)))
      return game;
    if (is_same (typed, parlor_game_get_id (game)) ||
        (found == NULL && is_called (client, game, typed)))
      found = game;
  }
  return found;
}

static ParlorTable *
find_level (ParlorGame *game, const char *typed)
{
  ParlorTable *table;

  for (guint i = 0; (table = lookup_item (parlor_game_get_all_tables (game), i)) != NULL; i++)
    if (is_same (typed, parlor_table_get_level (table)) ||
        is_same (typed, wording_level (parlor_table_get_level (table))))
      return table;
  return NULL;
}

/* A game by its name, or by its size or rule set alone within the family of the table near. */
static ParlorGame *
find_game (ParlorClient *client, const char *typed, ParlorTable *near)
{
  GListModel *variants = parlor_client_get_variants (client, parlor_table_get_game (near));
  ParlorGame *game = lookup_game (client, typed);
  ParlorGame *variant;

  for (guint i = 0; game == NULL && (variant = lookup_item (variants, i)) != NULL; i++)
    if (is_same (typed, wording_variant (variant)))
      game = variant;
  return game;
}

/* "Four in a row hard" has no slash, so try each place where the level might begin. Where no level
 * fits, this still gives the game with the longest name that did. */
static ParlorTable *
find_pair (ParlorClient *client, const char *typed, ParlorTable *near, ParlorGame **game)
{
  const char *const breaks = "/ :,-_.";

  for (const char *gap = strpbrk (typed, breaks); gap != NULL; gap = strpbrk (gap + 1, breaks)) {
    g_autofree char *head = g_strndup (typed, gap - typed);
    ParlorGame *first = find_game (client, head, near);
    ParlorGame *last = find_game (client, gap + 1, near);
    ParlorTable *table = first != NULL ? find_level (first, gap + 1) : NULL;

    if (table == NULL && last != NULL)
      table = find_level (last, head);
    if (table != NULL)
      return table;
    if (first != NULL || *game == NULL)
      *game = first != NULL ? first : last;
  }
  return NULL;
}

static gboolean
is_level (ParlorClient *client, const char *typed)
{
  ParlorGame *game;

  for (guint i = 0; (game = lookup_item (parlor_client_get_games (client), i)) != NULL; i++)
    if (find_level (game, typed) != NULL)
      return TRUE;
  return FALSE;
}

/* Lists the game's tables; or, where none is known, the games. */
static void
explain_failure (ParlorClient *client, const char *name, ParlorGame *game, GError **error)
{
  g_autofree char *echo = echo_shorten (name);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) ids = NULL;
  g_autofree char *choices = NULL;
  gpointer item;

  if (game != NULL)
    for (guint i = 0; (item = lookup_item (parlor_game_get_all_tables (game), i)) != NULL; i++)
      g_strv_builder_add (builder, parlor_table_get_id (item));
  else
    for (guint i = 0; (item = lookup_item (parlor_client_get_families (client), i)) != NULL; i++)
      g_strv_builder_add (builder, parlor_game_get_id (item));
  ids = g_strv_builder_end (builder);
  choices = wording_choices ((const char *const *) ids);

  if (ids[0] == NULL)
    output_fail (error, _ ("No game is installed."));
  else if (game != NULL)
    output_fail (error, _ ("There is no table “%1$s”. Choose %2$s."), echo, choices);
  else
    output_fail (error,
                 _ ("There is no table “%1$s”. The game may be %2$s; “parlor list” shows the "
                    "levels of each."),
                 echo, choices);
}

ParlorTable *
lookup_table (ParlorClient *client, const char *name, ParlorTable *near, GError **error)
{
  ParlorGame *game = lookup_game (client, name);
  ParlorGame *variant = find_game (client, name, near);
  ParlorTable *table =
      game != NULL ? parlor_game_get_recent_table (game) : find_pair (client, name, near, &game);

  if (table == NULL)
    table = find_level (parlor_table_get_game (near), name);
  if (table == NULL && variant != NULL)
    table = session_family_match_level (variant, near);
  if (table == NULL)
    explain_failure (client, name, is_level (client, name) ? parlor_table_get_game (near) : game,
                     error);
  return table;
}

gboolean
lookup_names_level (ParlorClient *client, const char *name, ParlorTable *near)
{
  return find_game (client, name, near) == NULL;
}

ParlorTable *
lookup_neighbor (ParlorTable *table, int step)
{
  GListModel *tables = parlor_game_get_all_tables (parlor_table_get_game (table));
  ParlorTable *next = session_find_next_table (table, step);

  if (next == NULL)
    next = lookup_item (tables, step > 0 ? 0 : g_list_model_get_n_items (tables) - 1);
  /* A game that has gone has no tables. */
  return next != NULL ? next : table;
}

const char *
lookup_theme (ParlorGame *game, const char *typed, GError **error)
{
  GPtrArray *themes = parlor_game_get_puzzle_themes (game);
  g_autofree const char **ids = g_new0 (const char *, themes->len + 1);
  g_autofree char *echo = echo_shorten (typed);

  for (guint i = 0, n_ids = 0; i < themes->len; i++) {
    ParlorTheme *theme = themes->pdata[i];

    if (is_same (typed, parlor_theme_get_id (theme)) ||
        is_same (typed, parlor_theme_get_title (theme)))
      return parlor_theme_get_id (theme);
    if (parlor_theme_get_count (theme) > 0)
      ids[n_ids++] = parlor_theme_get_id (theme);
  }

  g_autofree char *choices = wording_choices (ids);
  output_fail (error, _ ("There is no theme “%1$s”. Choose %2$s."), echo, choices);
  return NULL;
}

GPtrArray *
lookup_list_tables (ParlorClient *client, ParlorGame *head)
{
  GListModel *variants = parlor_client_get_variants (client, head);
  ParlorGame *recent = parlor_client_get_recent_variant (client, head);
  GPtrArray *tables = g_ptr_array_new ();
  ParlorTable *table;
  ParlorGame *game;

  for (guint i = 0; (game = lookup_item (variants, i)) != NULL; i++)
    for (guint j = 0; (table = lookup_item (parlor_game_get_all_tables (game), j)) != NULL; j++)
      if (game == recent || table == parlor_client_get_current (client) ||
          parlor_table_get_running (table) || session_is_linked (table) ||
          parlor_statistics_get_played (parlor_table_get_statistics (table)) > 0)
        g_ptr_array_add (tables, table);
  return tables;
}

char *
lookup_word_variants (ParlorClient *client, ParlorGame *head)
{
  GListModel *variants = parlor_client_get_variants (client, head);
  ParlorGame *recent = parlor_client_get_recent_variant (client, head);
  g_autoptr (GString) ids = g_string_new (NULL);
  ParlorGame *game;

  for (guint i = 0; (game = lookup_item (variants, i)) != NULL; i++)
    if (game != recent)
      wording_append (ids, C_ ("list separator", ", "), parlor_game_get_id (game));
  /* Translators: %s lists the ids of a game's other sizes or rule sets. */
  return ids->len > 0 ? g_strdup_printf (_ ("Also: %s"), ids->str) : NULL;
}
