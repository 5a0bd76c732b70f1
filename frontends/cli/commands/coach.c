/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The commands that advise on a position: hint, threats and analyze. */

#include "commands.h"
#include "draw/sheets.h"
#include "input/positions.h"
#include "input/rounds.h"
#include "output.h"
#include "progress-bar.h"
#include "report.h"
#include "show.h"
#include "wording.h"

#include <glib/gi18n.h>

/* Advice is given for the position that the table holds when it is delivered. */
static ParlorPosition *
hold_position (ParlorTable *table)
{
  return parlor_position_ref (parlor_table_get_position (table));
}

static gboolean
tell_cost (ParlorTable *table, GError **error)
{
  if (session_is_forbidden (table, PARLOR_ACTION_ADVICE))
    return output_fail (error, "%s", wording_cost (table, PARLOR_ACTION_ADVICE));
  output_remark (wording_cost (table, PARLOR_ACTION_ADVICE));
  return TRUE;
}

gboolean
command_hint (Invocation *invocation, GError **error)
{
  ParlorTable *table = invocation->table;
  ParlorGame *game = parlor_table_get_game (table);
  g_autoptr (ParlorPosition) position = NULL;
  g_autoptr (GPtrArray) reasons = NULL;
  g_autofree char *move = NULL;
  g_autofree char *moves = NULL;
  g_autofree char *text = NULL;
  const char *targets[2] = { NULL };
  GVariantBuilder report;

  if (!tell_cost (table, error))
    return FALSE;
  move = parlor_table_hint_sync (table, NULL, error);
  if (move == NULL)
    return FALSE;
  position = hold_position (table);
  moves = positions_to_list (position);
  reasons = parlor_game_explain_sync (game, parlor_position_get_starter (position), moves, move,
                                      NULL, error);
  if (reasons == NULL)
    return FALSE;

  if (invocation_has (invocation, OPTION_JSON)) {
    report_begin (&report, table);
    report_add_string (&report, "move", move);
    g_variant_builder_add (&report, "{sv}", "reasons", report_marks (reasons));
    report_print (g_variant_builder_end (&report));
    return TRUE;
  }

  targets[0] = parlor_position_get_cell_for_move (position, move);
  text = wording_hint (game, move, reasons);
  show_scene (invocation, &(Scene) { .position = position, .targets = targets, .marks = reasons });
  show_paragraph (INK_PLAIN, text);
  return TRUE;
}

gboolean
command_threats (Invocation *invocation, GError **error)
{
  ParlorTable *table = invocation->table;
  g_autoptr (GPtrArray) marks = NULL;
  g_autofree char *text = NULL;

  if (!parlor_game_get_has_overlay (parlor_table_get_game (table)))
    return output_fail (error, _ ("This game can’t show threats."));
  if (!tell_cost (table, error))
    return FALSE;
  marks = parlor_table_overlay_sync (table, NULL, error);
  if (marks == NULL)
    return FALSE;

  if (invocation_has (invocation, OPTION_JSON)) {
    report_print (report_marks (marks));
    return TRUE;
  }

  text = wording_overlay (marks, table);
  show_scene (invocation,
              &(Scene) { .position = parlor_table_get_position (table), .marks = marks });
  show_paragraph (INK_PLAIN, text);
  return TRUE;
}

static void
show_values (const Invocation *invocation, ParlorPosition *position, GPtrArray *values)
{
  g_autoptr (Canvas) canvas = output_new_canvas ();

  if (invocation_has (invocation, OPTION_JSON)) {
    report_print (report_evaluations (values));
    return;
  }

  show_scene (invocation, &(Scene) { .position = position, .values = values });
  sheets_add_values (canvas, parlor_table_get_game (invocation->table), values);
  output_canvas (canvas);
}

gboolean
command_analyze (Invocation *invocation, GError **error)
{
  ParlorGame *game = parlor_table_get_game (invocation->table);
  g_autoptr (ParlorSearch) search = invocation_new_search (invocation);
  g_autoptr (ParlorPosition) position = NULL;
  g_autoptr (GPtrArray) values = NULL;
  g_autofree char *moves = NULL;
  ProgressBar progress;

  if (invocation->arguments[0] == NULL) {
    if (!tell_cost (invocation->table, error))
      return FALSE;
  } else {
    g_autofree char *typed = g_strjoinv (" ", invocation->arguments);

    position = positions_after_text (game, typed, error);
    if (position == NULL)
      return FALSE;

    g_autoptr (SessionRound) round =
        session_round_new (game, 1, parlor_position_get_moves (position));

    if (!rounds_check_fair (round, error))
      return FALSE;
    moves = positions_to_list (position);
  }

  progress_bar_begin (&progress, search, _ ("Analyzing"));
  values = moves != NULL ? parlor_game_analyze_sync (game, moves, search, NULL, error)
                         : parlor_table_analyze_sync (invocation->table, search, NULL, error);
  progress_bar_end (&progress);
  if (values == NULL)
    return FALSE;

  if (position == NULL)
    position = hold_position (invocation->table);
  show_values (invocation, position, values);
  return TRUE;
}
