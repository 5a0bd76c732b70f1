/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "session-record-game.h"

#include "echo.h"
#include "list-words.h"

#include <glib/gi18n.h>

gboolean
session_record_has_plain_board (ParlorGame *game)
{
  return !parlor_game_get_gravity (game) && parlor_game_get_layers (game) == 1 &&
         parlor_game_get_block_columns (game) == 0;
}

ParlorGame *
session_record_find_rule (ParlorClient *client, ParlorGame *game, gint64 rule)
{
  GListModel *variants = parlor_client_get_variants (client, game);
  g_autofree char *alias = g_strdup_printf ("gomocup%" G_GINT64_FORMAT, rule);

  if (g_strv_contains (parlor_game_get_aliases (game), alias))
    return game;
  for (guint i = 0; i < g_list_model_get_n_items (variants); i++) {
    g_autoptr (ParlorGame) variant = g_list_model_get_item (variants, i);

    if (g_strv_contains (parlor_game_get_aliases (variant), alias) &&
        parlor_game_get_columns (variant) == parlor_game_get_columns (game) &&
        parlor_game_get_rows (variant) == parlor_game_get_rows (game))
      return variant;
  }
  return rule == 0 ? game : NULL;
}

static gboolean
is_same (const char *given, const char *name)
{
  g_autofree char *left = g_strdelimit (notation_fold (given), "-_", ' ');
  g_autofree char *right = g_strdelimit (notation_fold (name), "-_", ' ');

  return g_str_equal (left, right);
}

static gboolean
has_id (ParlorGame *game, const Record *record)
{
  return record->game.text != NULL && is_same (record->game.text, parlor_game_get_id (game));
}

static gboolean
has_name (ParlorGame *game, const Record *record)
{
  if (record->game.text == NULL)
    return FALSE;
  for (const char *const *alias = parlor_game_get_aliases (game); *alias != NULL; alias++)
    if (is_same (record->game.text, *alias))
      return TRUE;
  return is_same (record->game.text, parlor_game_get_name (game));
}

static gboolean
has_size (ParlorGame *game, const Record *record)
{
  g_autofree char *size =
      g_strdup_printf ("%ux%u", parlor_game_get_columns (game), parlor_game_get_rows (game));

  return record->game.text != NULL && is_same (record->game.text, size);
}

static gboolean
has_board (ParlorGame *game, const Record *record)
{
  return record->points == NULL || (session_record_has_plain_board (game) &&
                                    parlor_game_get_columns (game) == record->columns &&
                                    parlor_game_get_rows (game) == record->rows);
}

static ParlorGame *
find (ParlorClient *client, const Record *record, gboolean (*is_it) (ParlorGame *, const Record *))
{
  GListModel *games = parlor_client_get_games (client);

  for (guint i = 0; i < g_list_model_get_n_items (games); i++) {
    g_autoptr (ParlorGame) game = g_list_model_get_item (games, i);

    if (has_board (game, record) && is_it (game, record))
      return game;
  }
  return NULL;
}

static char *
word_unknown_rules (const Record *record, ParlorGame *game)
{
  g_autofree char *echo = echo_shorten (record->game.text);

  /* Translators: %3$s is the name of a game. */
  return g_strdup_printf (
      _ ("Line %1$u names rules that Parlor lacks, “%2$s”. The round was read as %3$s."),
      record->game.line, echo, parlor_game_get_name (game));
}

ParlorGame *
session_record_find_game (
    ParlorClient *client, const Record *record, ParlorGame *fallback, char **remark, GError **error)
{
  ParlorGame *game = find (client, record, has_id);
  ParlorGame *variant = NULL;
  gint64 rule;

  if (game == NULL)
    game = find (client, record, has_name);
  if (game != NULL)
    return game;
  if (has_size (fallback, record) && has_board (fallback, record))
    return fallback;

  /* SGF and PSQ name rules, for which each program has its own words. */
  if (record->game.text != NULL && record->points == NULL) {
    g_autofree char *echo = echo_shorten (record->game.text);

    list_fail (error, record->game.line, _ ("The game “%s” is not installed."), echo);
    return NULL;
  }

  game = has_board (fallback, record) ? fallback : find (client, record, has_board);
  if (game == NULL) {
    list_fail (error, record->size_line, _ ("No installed game has a plain board of %1$u by %2$u."),
               record->columns, record->rows);
    return NULL;
  }
  if (record->game.text == NULL)
    return game;

  /* c-gomoku-cli writes the number of the rule. */
  if (g_ascii_string_to_signed (record->game.text, 10, 0, G_MAXINT, &rule, NULL))
    variant = session_record_find_rule (client, game, rule);
  if (variant == NULL)
    *remark = word_unknown_rules (record, game);
  return variant != NULL ? variant : game;
}
