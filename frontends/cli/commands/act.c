/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The commands that change a table: select, move, new, resign, undo and redo. */

#include "commands.h"
#include "input/positions.h"
#include "output.h"
#include "report.h"
#include "session-record-rules.h"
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

  g_autofree char *cause = wording_refusal (game, parlor_table_get_position (table), typed);
  output_fail (error, "%s", cause);
  return NULL;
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
command_set_up (Invocation *invocation, guint starter, const char *moves, GError **error)
{
  ParlorTable *table = invocation->table;
  ParlorCost cost = parlor_table_get_cost (table, PARLOR_ACTION_NEW_ROUND);
  const char *warning = wording_cost (table, PARLOR_ACTION_NEW_ROUND);
  gboolean may_resign = invocation_has (invocation, OPTION_RESIGN);

  if (cost == PARLOR_COST_LOSS && !may_resign)
    /* Translators: %s says that a new round counts as a loss. */
    return output_fail (error, _ ("%s Add --resign to go ahead."), warning);

  /* Scripts rely on not being asked, so the round is left where it can be had back. */
  g_autofree char *running = positions_to_list (parlor_table_get_position (table));
  /* Translators: %s is a move list, such as "4 4 5". */
  g_autofree char *discarded =
      g_strdup_printf (_ ("This discards an unfinished round: %s"), running);

  output_remark (cost == PARLOR_COST_DISCARD ? discarded : warning);
  if (starter == 2 && moves == NULL)
    output_remark (wording_cost (table, PARLOR_ACTION_SECOND_STARTS));

  /* Without --resign, a move made elsewhere since the check must not turn this into a loss. */
  if (!parlor_table_set_up_at_sync (
          table, may_resign ? PARLOR_REVISION_ANY : parlor_table_get_revision (table), starter,
          moves, NULL, error))
    return FALSE;
  show_table (invocation);
  return TRUE;
}

gboolean
command_new (Invocation *invocation, GError **error)
{
  return command_set_up (invocation, invocation_number (invocation, OPTION_STARTER, 0), NULL,
                         error);
}
