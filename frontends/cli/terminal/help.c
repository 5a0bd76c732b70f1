/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Help on the board: a hint, the value of each move, and the threats. */

#include "config.h"

#include "actions.h"
#include "ui.h"
#include "wording.h"

#include <glib/gi18n.h>

void
help_forget (Ui *ui)
{
  Play *play = &ui->play;

  play->has_consent = FALSE;
  g_cancellable_cancel (play->help);
  g_clear_object (&play->help);
  g_clear_pointer (&play->hint, g_free);
  g_clear_pointer (&play->hint_marks, g_ptr_array_unref);
  g_clear_pointer (&play->values, g_ptr_array_unref);
  g_clear_pointer (&play->threats, g_ptr_array_unref);
}

static GCancellable *
get_cancellable (Ui *ui)
{
  if (ui->play.help == NULL)
    ui->play.help = g_cancellable_new ();
  return ui->play.help;
}

/* Help for a position that has gone is dropped without a word. */
static Ui *
end_help (gpointer call, const GError *error)
{
  Ui *ui = ui_end_call (call);

  if (ui != NULL && error != NULL && !g_error_matches (error, PARLOR_ERROR, PARLOR_ERROR_STALE)) {
    ui->play.wants_values = FALSE;
    ui->play.wants_threats = FALSE;
    ui_fail (ui, error);
  }
  return error == NULL ? ui : NULL;
}

static void
replace_array (GPtrArray **place, GPtrArray *array)
{
  g_clear_pointer (place, g_ptr_array_unref);
  *place = g_ptr_array_ref (array);
}

static void
on_hint (GObject *table, GAsyncResult *result, gpointer call)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *move = parlor_table_hint_finish (PARLOR_TABLE (table), result, &error);
  g_autoptr (GPtrArray) reasons = NULL;
  Ui *ui = end_help (call, error);
  ParlorGame *game = parlor_table_get_game (PARLOR_TABLE (table));
  gint64 revision = parlor_table_get_revision (PARLOR_TABLE (table));

  if (ui == NULL)
    return;

  reasons = actions_explain (game, ui->play.position, move);
  if (revision != parlor_table_get_revision (ui->table))
    return;

  g_free (ui->play.hint);
  ui->play.hint = g_strdup (parlor_position_get_cell_for_move (ui->play.position, move));
  replace_array (&ui->play.hint_marks, reasons);
  play_point_at (ui, ui->play.hint);
  ui_say (ui, actions_word_hint (game, move, reasons));
}

static void
on_values (GObject *table, GAsyncResult *result, gpointer call)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) values = parlor_table_analyze_finish (PARLOR_TABLE (table), result, &error);
  Ui *ui = end_help (call, error);

  if (ui != NULL)
    replace_array (&ui->play.values, values);
}

static void
on_threats (GObject *table, GAsyncResult *result, gpointer call)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) marks = parlor_table_overlay_finish (PARLOR_TABLE (table), result, &error);
  Ui *ui = end_help (call, error);

  if (ui != NULL)
    replace_array (&ui->play.threats, marks);
}

static gboolean
awaits_person (ParlorTable *table)
{
  return parlor_table_get_state (table) == PARLOR_STATE_PLAYING &&
         !parlor_table_get_thinking (table);
}

static void
request (Ui *ui)
{
  Play *play = &ui->play;
  GCancellable *cancellable = get_cancellable (ui);

  if (play->wants_threats && play->threats == NULL && awaits_person (ui->table))
    parlor_table_overlay (ui->table, cancellable, on_threats, ui_begin_call (ui, cancellable));
  if (play->wants_values && play->values == NULL && awaits_person (ui->table))
    parlor_table_analyze (ui->table, NULL, cancellable, on_values, ui_begin_call (ui, cancellable));
}

/* Help stays on from move to move, but a new round is never made assisted unasked. */
void
help_refresh (Ui *ui)
{
  if (wording_help_cost (ui->table) != NULL) {
    ui->play.wants_values = FALSE;
    ui->play.wants_threats = FALSE;
  }
  request (ui);
}

static void
ask (Ui *ui, UiAction action)
{
  if (awaits_person (ui->table))
    ui_confirm (ui, ui->play.has_consent ? NULL : wording_help_cost (ui->table), action);
  else if (parlor_table_get_thinking (ui->table))
    ui_refuse (ui, g_strdup (_ ("The computer is still thinking.")));
  else
    ui_refuse (ui, g_strdup (_ ("The round is over.")));
}

void
help_ask_undo (Ui *ui)
{
  ui_confirm (ui, ui->play.has_consent ? NULL : wording_undo_cost (ui->table), play_undo);
}

static void
request_hint (Ui *ui)
{
  GCancellable *cancellable = get_cancellable (ui);

  ui->play.has_consent = TRUE;
  ui_say (ui, g_strdup (_ ("Looking for the best move…")));
  parlor_table_hint (ui->table, cancellable, on_hint, ui_begin_call (ui, cancellable));
}

void
help_ask_hint (Ui *ui)
{
  ask (ui, request_hint);
}

static void
show_values (Ui *ui)
{
  ui->play.has_consent = TRUE;
  ui->play.wants_values = TRUE;
  request (ui);
}

void
help_toggle_values (Ui *ui)
{
  if (ui->play.wants_values)
    ui->play.wants_values = FALSE;
  else
    ask (ui, show_values);
}

static void
show_threats (Ui *ui)
{
  ui->play.has_consent = TRUE;
  ui->play.wants_threats = TRUE;
  request (ui);
}

void
help_toggle_threats (Ui *ui)
{
  g_autoptr (GError) error = NULL;

  if (ui->play.wants_threats)
    ui->play.wants_threats = FALSE;
  else if (actions_check_overlay (parlor_table_get_game (ui->table), &error))
    ask (ui, show_threats);
  else
    ui_fail (ui, error);
}
