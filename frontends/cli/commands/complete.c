/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* What the shells offer to complete a command line with. */

#include "commands.h"
#include "lookup.h"
#include "session-family.h"
#include "wording.h"

#include <glib/gi18n.h>

#define OFFERED_ROUNDS 20

static void
offer (const char *typed, const char *word, const char *description)
{
  if (g_str_has_prefix (word, typed))
    g_print ("%s\t%s\n", word, description);
}

/* The prefix is an option with its equals sign, or empty. */
static void
offer_after (const char *typed, const char *prefix, const char *value, const char *description)
{
  g_autofree char *word = g_strconcat (prefix, value, NULL);

  offer (typed, word, description);
}

static void
offer_options (const Command *command, const char *typed)
{
  for (int i = 0; i < N_OPTIONS; i++) {
    g_autofree char *word = g_strconcat ("--", options[i].name, NULL);

    if ((command->options | COMMON_OPTIONS) & TAKES (i))
      offer (typed, word, _ (options[i].description));
  }
}

static void
offer_tables (ParlorClient *client, const char *typed, const char *prefix, gboolean has_levels)
{
  g_autoptr (GPtrArray) tables = session_list_tables (client, NULL);
  gpointer item;

  for (guint i = 0; (item = lookup_item (parlor_client_get_games (client), i)) != NULL; i++)
    if (!has_levels)
      offer (typed, parlor_game_get_id (item), parlor_game_get_name (item));

  for (guint i = 0; has_levels && i < tables->len; i++)
    offer_after (typed, prefix, parlor_table_get_id (tables->pdata[i]),
                 wording_table_state (tables->pdata[i]));
}

static void
offer_moves (ParlorTable *table, const char *typed)
{
  for (const char *const *move = parlor_table_get_legal_moves (table); *move != NULL; move++) {
    g_autofree char *destination = wording_destination (parlor_table_get_game (table),
                                                        parlor_table_get_position (table), *move);

    offer (typed, *move, destination != NULL ? destination : "");
  }
}

static void
offer_rounds (ParlorTable *table, const char *typed)
{
  g_autoptr (GPtrArray) rounds = parlor_table_history_sync (table, 0, OFFERED_ROUNDS, NULL, NULL);

  for (guint i = 0; rounds != NULL && i < rounds->len; i++) {
    ParlorRound *round = rounds->pdata[i];
    g_autofree char *id = g_strdup_printf ("%" G_GUINT64_FORMAT, parlor_round_get_id (round));

    offer (typed, id, wording_round_result (round, table));
  }
}

/* The table that the words name, or else the current one. */
static ParlorTable *
find_table (ParlorClient *client, const char *const *words)
{
  ParlorTable *current = parlor_client_get_current (client);

  for (; current != NULL && *words != NULL; words++) {
    if (options_find (*words) == &options[OPTION_TABLE] && words[1] != NULL)
      return lookup_table (client, words[1], current, NULL);
    if (g_str_has_prefix (*words, "--table="))
      return lookup_table (client, strchr (*words, '=') + 1, current, NULL);
  }
  return current;
}

static void
offer_arguments (const Command *command, const char *const *before, const char *typed)
{
  g_autoptr (ParlorClient) client = parlor_client_new_sync (NULL, NULL);
  ParlorTable *table = client != NULL ? find_table (client, before) : NULL;
  Arguments kind = command->arguments;

  if (table == NULL)
    return;

  if (kind == ARGUMENTS_TABLE || kind == ARGUMENTS_OPTIONAL_TABLE)
    offer_tables (client, typed, "",
                  strstr (command->synopsis, "LEVEL") != NULL && command->run != command_engine);
  else if (kind == ARGUMENTS_MOVE)
    offer_moves (table, typed);
  else if (kind == ARGUMENTS_ROUND)
    offer_rounds (table, typed);
}

/* Those of a game that is named among the words, or else of the table's. */
static void
offer_themes (const char *const *before, const char *typed, const char *prefix)
{
  g_autoptr (ParlorClient) client = parlor_client_new_sync (NULL, NULL);
  ParlorTable *table = client != NULL ? find_table (client, before) : NULL;
  ParlorGame *game = table != NULL ? parlor_table_get_game (table) : NULL;

  if (game == NULL)
    return;
  for (; *before != NULL; before++)
    if (lookup_game (client, *before) != NULL)
      game = lookup_game (client, *before);

  GPtrArray *themes = parlor_game_get_puzzle_themes (game);

  for (guint i = 0; i < themes->len; i++)
    if (parlor_theme_get_count (themes->pdata[i]) > 0)
      offer_after (typed, prefix, parlor_theme_get_id (themes->pdata[i]),
                   parlor_theme_get_title (themes->pdata[i]));
}

static void
offer_value (const char *const *before, const char *option, const char *typed, const char *prefix)
{
  const Option *known = options_find (option);

  if (known == &options[OPTION_TABLE]) {
    g_autoptr (ParlorClient) client = parlor_client_new_sync (NULL, NULL);

    if (client != NULL)
      offer_tables (client, typed, prefix, TRUE);
  } else if (known == &options[OPTION_THEME]) {
    offer_themes (before, typed, prefix);
  } else if (known == &options[OPTION_STARTER]) {
    offer_after (typed, prefix, "1", wording_player (1, NULL));
    offer_after (typed, prefix, "2", wording_player (2, NULL));
  } else if (known == &options[OPTION_FILE] && *prefix == '\0') {
    g_print (":files\n");
  } else if (known != NULL && known->choices != NULL) {
    for (const char *const *choice = known->choices; *choice != NULL; choice++)
      offer_after (typed, prefix, *choice, "");
  }
}

void
commands_complete (const char *const *words)
{
  guint n_words = g_strv_length ((GStrv) words);
  guint n_before = MAX (n_words, 1) - 1;
  const char *typed = n_words > 0 ? words[n_before] : "";
  g_autofree const char **before = g_memdup2 (words, (n_before + 1) * sizeof *words);
  g_autofree char *option = g_strndup (typed, strcspn (typed, "="));
  g_autofree char *prefix = g_strconcat (option, "=", NULL);
  const Command *command;
  int place;

  before[n_before] = NULL;
  place = commands_locate (before);
  command = commands_find (place >= 0 ? before[place] : "play");

  if (n_before > 0 && options_wants_value (before[n_before - 1]))
    offer_value (before, before[n_before - 1], typed, "");
  else if (typed[strlen (option)] == '=' && options_wants_value (option))
    offer_value (before, option, typed, prefix);
  else if (command != NULL && *typed == '-')
    offer_options (command, typed);
  else if (place < 0 || g_str_equal (before[place], "help"))
    for (command = commands; command->name != NULL; command++)
      offer (typed, command->name, _ (command->summary));
  else if (command != NULL && command->arguments == ARGUMENTS_FILE)
    g_print (":files\n");
  else if (command != NULL && commands_locate (before + place + 1) < 0)
    offer_arguments (command, before, typed);
}
