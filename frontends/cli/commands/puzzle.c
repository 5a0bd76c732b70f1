/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* parlor puzzle: sets the puzzle that was asked for, and plays it. */

#include "commands.h"
#include "lookup.h"
#include "output.h"
#include "session-choices.h"

#include <glib/gi18n.h>

static gboolean
check_wishes (const Invocation *invocation, GError **error)
{
  gboolean has_theme = invocation_has (invocation, OPTION_THEME);
  gboolean has_mistakes = invocation_has (invocation, OPTION_MISTAKES);

  if (invocation_has (invocation, OPTION_DAILY) + invocation_has (invocation, OPTION_ID) +
          (has_theme || has_mistakes) <=
      1)
    return TRUE;
  g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
               _ ("--daily and --id each name one puzzle, and go with no other choice."));
  return FALSE;
}

static ParlorPuzzleSource
get_source (const Invocation *invocation)
{
  if (invocation_has (invocation, OPTION_DAILY))
    return PARLOR_PUZZLE_SOURCE_DAILY;
  return invocation_has (invocation, OPTION_MISTAKES) ? PARLOR_PUZZLE_SOURCE_MISTAKE
                                                      : PARLOR_PUZZLE_SOURCE_COLLECTION;
}

/* With no wish, a puzzle goes on until it is done. */
static gboolean
set_puzzle (const Invocation *invocation, GError **error)
{
  ParlorTable *table = invocation->table;
  ParlorPuzzleSource source = get_source (invocation);
  g_autofree char *typed = invocation_dup_text (invocation, OPTION_THEME);
  g_autofree char *id = invocation_dup_text (invocation, OPTION_ID);
  const char *theme = NULL;
  gint64 revision;

  if (source == PARLOR_PUZZLE_SOURCE_COLLECTION && typed == NULL && id == NULL)
    return parlor_table_get_to_move (table) != 0 || session_has_gone_wrong (table) ||
           parlor_table_set_up_at_sync (table, parlor_table_get_revision (table), 0, NULL, NULL,
                                        error);

  if (typed != NULL)
    theme = lookup_theme (parlor_table_get_game (table), typed, error);
  return (typed == NULL || theme != NULL) && command_check_leaving (invocation, &revision, error) &&
         parlor_table_set_puzzle_sync (table, revision, source, theme, id, NULL, error);
}

gboolean
command_puzzle (Invocation *invocation, GError **error)
{
  ParlorGame *game = parlor_table_get_game (invocation->table);
  ParlorTable *table = invocation->names_table ? parlor_game_get_puzzle_table (game)
                                               : session_find_puzzles (invocation->client, game);

  if (!check_wishes (invocation, error))
    return FALSE;
  if (table == NULL)
    return output_fail (error, _ ("This game has no puzzles."));

  g_set_object (&invocation->table, table);
  invocation->names_table = TRUE;
  if (!set_puzzle (invocation, error))
    return FALSE;
  return invocation_has (invocation, OPTION_JSON) ? command_select (invocation, error)
                                                  : command_play (invocation, error);
}
