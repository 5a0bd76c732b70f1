/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The commands that change a table: select, move, new, resign, undo, redo and names. */

#include "commands.h"
#include "input/positions.h"
#include "output.h"
#include "report.h"
#include "session-record-rules.h"
#include "session-refutation.h"
#include "show.h"
#include "wording.h"

#include <glib/gi18n.h>

gboolean
command_select (Invocation *invocation, GError **error)
{
  g_autofree char *status = NULL;

  if (!parlor_client_select_sync (invocation->client, invocation->table, NULL, error))
    return FALSE;

  status = wording_table_status (invocation->table);
  if (invocation_has (invocation, OPTION_JSON))
    show_table (invocation);
  else
    output_line (status);
  return TRUE;
}

static void
tell_last_moves (ParlorTable *table, guint count)
{
  ParlorPosition *position = parlor_table_get_position (table);
  guint n_moves = parlor_position_get_n_moves (position);

  for (guint i = n_moves - MIN (count, n_moves); i < n_moves; i++) {
    g_autofree char *move = wording_move (parlor_table_get_game (table), position, i, table);

    output_line (move);
  }
}

/* A refusal says why, and what would be right. */
static char *
play (ParlorTable *table, const char *typed, GError **error)
{
  ParlorGame *game = parlor_table_get_game (table);
  g_autofree char *move = g_strstrip (notation_fold (typed));
  g_autoptr (GError) failure = NULL;

  /* The bus can't carry every text. */
  if (notation_has_move_shape (move)) {
    char *answer = parlor_table_play_at_sync (table, PARLOR_REVISION_ANY, move, NULL, &failure);

    if (answer != NULL)
      return answer;
    if (!session_record_is_refusal (failure)) {
      g_propagate_error (error, g_steal_pointer (&failure));
      return NULL;
    }
  }

  if (parlor_table_get_to_move (table) == 0) {
    output_fail (error, "%s", wording_no_more_moves (table));
    return NULL;
  }

  g_autofree char *cause = wording_refusal (game, parlor_table_get_position (table), typed);
  output_fail (error, "%s", cause);
  return NULL;
}

static void
tell_refutation (const Invocation *invocation)
{
  if (!session_has_gone_wrong (invocation->table))
    return;

  g_autoptr (SessionSeat) seat = session_seat_new ();

  session_seat_set_client (seat, invocation->client);
  session_seat_set_table (seat, invocation->table);

  g_autoptr (SessionRefutation) refutation = session_refutation_new (seat);

  while (session_refutation_is_busy (refutation))
    g_main_context_iteration (NULL, TRUE);

  g_autofree char *text = session_refutation_word_aloud (refutation);

  output_line ("");
  show_paragraph (INK_PLAIN, text);
  output_line (_ ("“parlor undo” lets you try again."));
}

/* These commands never showed a board, so there is no revision that they could be stale at. */
gboolean
command_move (Invocation *invocation, GError **error)
{
  ParlorTable *table = invocation->table;
  g_autofree char *answer = play (table, invocation->arguments[0], error);
  GVariantBuilder report;

  if (answer == NULL)
    return FALSE;

  if (invocation_has (invocation, OPTION_JSON)) {
    report_begin_table (&report, table);
    report_add_string (&report, "answer", answer);
    report_print (g_variant_builder_end (&report));
  } else {
    tell_last_moves (table, *answer != '\0' ? 2 : 1);
    output_line ("");
    show_table (invocation);
    tell_refutation (invocation);
  }
  return TRUE;
}

static gboolean
change (Invocation *invocation,
        gboolean (*call) (ParlorTable *, gint64, GCancellable *, GError **),
        const char *cost,
        GError **error)
{
  output_remark (cost);
  if (!call (invocation->table, PARLOR_REVISION_ANY, NULL, error))
    return FALSE;
  show_table (invocation);
  return TRUE;
}

gboolean
command_resign (Invocation *invocation, GError **error)
{
  return change (invocation, parlor_table_resign_at_sync,
                 wording_cost (invocation->table, PARLOR_ACTION_RESIGN), error);
}

gboolean
command_undo (Invocation *invocation, GError **error)
{
  return change (invocation, parlor_table_undo_at_sync,
                 wording_cost (invocation->table, PARLOR_ACTION_UNDO), error);
}

gboolean
command_redo (Invocation *invocation, GError **error)
{
  return change (invocation, parlor_table_redo_at_sync, NULL, error);
}

gboolean
command_check_leaving (const Invocation *invocation, gint64 *revision, GError **error)
{
  ParlorTable *table = invocation->table;
  ParlorCost cost = parlor_table_get_cost (table, PARLOR_ACTION_NEW_ROUND);
  const char *warning = wording_cost (table, PARLOR_ACTION_NEW_ROUND);
  gboolean may_resign = invocation_has (invocation, OPTION_RESIGN);

  /* Without --resign, a move made elsewhere since the check must not turn this into a loss. */
  *revision = may_resign ? PARLOR_REVISION_ANY : parlor_table_get_revision (table);
  if ((cost == PARLOR_COST_LOSS || cost == PARLOR_COST_FAILED) && !may_resign)
    /* Translators: %s says that a new round counts as a loss. */
    return output_fail (error, _ ("%s Add --resign to go ahead."), warning);

  /* Scripts rely on not being asked, so the round is left where it can be had back. */
  g_autofree char *running = positions_to_list (parlor_table_get_position (table));
  /* Translators: %s is a move list, such as "4 4 5". */
  g_autofree char *discarded =
      g_strdup_printf (_ ("This discards an unfinished round: %s"), running);

  output_remark (cost == PARLOR_COST_DISCARD ? discarded : warning);
  return TRUE;
}

/* Where a command chose the table by itself, the next command must find the round there too. */
static gboolean
show_new_round (const Invocation *invocation, GError **error)
{
  if (!invocation->names_table &&
      invocation->table != parlor_client_get_current (invocation->client) &&
      !parlor_client_select_sync (invocation->client, invocation->table, NULL, error))
    return FALSE;
  show_table (invocation);
  return TRUE;
}

gboolean
command_set_up (Invocation *invocation, guint starter, const char *moves, GError **error)
{
  ParlorTable *table = invocation->table;
  gint64 revision;

  if (starter != 0 && session_is_forbidden (table, PARLOR_ACTION_SECOND_STARTS))
    return output_fail (error, "%s", wording_cost (table, PARLOR_ACTION_SECOND_STARTS));
  if (!command_check_leaving (invocation, &revision, error))
    return FALSE;
  if (starter == 2 && moves == NULL)
    output_remark (wording_cost (table, PARLOR_ACTION_SECOND_STARTS));
  return parlor_table_set_up_at_sync (table, revision, starter, moves, NULL, error) &&
         show_new_round (invocation, error);
}

/* Where no level is named, an order that only one table of the game can obey is meant for that. */
static void
go_to_level (Invocation *invocation, const char *level)
{
  ParlorTable *table = parlor_game_get_table (parlor_table_get_game (invocation->table), level);

  if (!invocation->names_level && table != NULL)
    g_set_object (&invocation->table, table);
}

static gboolean
hold_rival (Invocation *invocation, GError **error)
{
  ParlorGame *game = parlor_table_get_game (invocation->table);
  guint rating = invocation->numbers[OPTION_RATING];
  gint64 revision;

  go_to_level (invocation, "rival");
  if (parlor_table_get_strength (invocation->table) == 0)
    return output_fail (error, _ ("Only the rival can be held at a strength."));
  if (invocation_has (invocation, OPTION_STARTER))
    return output_fail (error, _ ("Give --rating and --starter in two commands."));
  if (rating != 0 && (rating < parlor_game_get_rival_weakest (game) ||
                      rating > parlor_game_get_rival_strongest (game)))
    return output_fail (error, _ ("In this game the rival plays at %1$u to %2$u."),
                        parlor_game_get_rival_weakest (game),
                        parlor_game_get_rival_strongest (game));

  return command_check_leaving (invocation, &revision, error) &&
         parlor_table_hold_rival_sync (invocation->table, revision, rating, NULL, error) &&
         show_new_round (invocation, error);
}

gboolean
command_new (Invocation *invocation, GError **error)
{
  if (invocation_has (invocation, OPTION_RATING))
    return hold_rival (invocation, error);
  return command_set_up (invocation, invocation_number (invocation, OPTION_STARTER, 0), NULL,
                         error);
}

gboolean
command_names (Invocation *invocation, GError **error)
{
  char **names = invocation->arguments;

  go_to_level (invocation, "two-player");
  if (*names != NULL &&
      !parlor_table_set_names_sync (invocation->table, names[0], names[1], NULL, error))
    return FALSE;

  g_autofree char *title = wording_table (invocation->table);

  if (invocation_has (invocation, OPTION_JSON))
    show_table (invocation);
  else
    /* Translators: A table, such as "Qubic, Two players", and its players' names. */
    g_print (_ ("%1$s: %2$s against %3$s\n"), title, wording_player (1, invocation->table),
             wording_player (2, invocation->table));
  return TRUE;
}
