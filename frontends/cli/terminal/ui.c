/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The state of the full-screen game: its table, view, message and dialog. */

#include "ui.h"

#include "wording.h"

typedef struct {
  Ui *ui;
  GCancellable *cancellable;
} Call;

static void
set_message (Ui *ui, Style style, char *text)
{
  g_free (ui->message);
  ui->message = text;
  ui->message_style = style;
  ui->needs_redraw = TRUE;
}

void
ui_say (Ui *ui, char *text)
{
  set_message (ui, INK_PLAIN, text);
}

void
ui_refuse (Ui *ui, char *text)
{
  set_message (ui, INK_BAD | STYLE_BOLD, text);
}

void
ui_fail (Ui *ui, const GError *error)
{
  ui_refuse (ui, wording_error (ui->client, error));
}

void
ui_close_dialog (Ui *ui)
{
  g_clear_pointer (&ui->dialog, g_free);
  ui->on_yes = NULL;
  ui->needs_redraw = TRUE;
}

void
ui_confirm (Ui *ui, const char *cost, UiAction action)
{
  if (cost == NULL) {
    action (ui);
    return;
  }

  ui_close_dialog (ui);
  ui->dialog = g_strdup (cost);
  ui->on_yes = action;
}

void
ui_open_view (Ui *ui, const View *view, gpointer state)
{
  if (ui->view_state != NULL)
    ui->view->free_state (ui->view_state);
  g_array_set_size (ui->spots, 0);
  ui->view = view;
  ui->view_state = state;
  ui_say (ui, NULL);
}

gpointer
ui_begin_call (Ui *ui, GCancellable *cancellable)
{
  Call *call = g_new (Call, 1);

  *call = (Call){ ui, g_object_ref (cancellable) };
  ui->n_calls++;
  return call;
}

Ui *
ui_end_call (gpointer data)
{
  g_autofree Call *call = data;
  g_autoptr (GCancellable) cancellable = call->cancellable;

  call->ui->n_calls--;
  call->ui->needs_redraw = TRUE;
  return g_cancellable_is_cancelled (cancellable) ? NULL : call->ui;
}

/* A question was about a round that is no longer there. */
static void
on_round_replaced (Ui *ui)
{
  if (ui->on_yes != NULL)
    ui_close_dialog (ui);
}

static void
on_revised (Ui *ui)
{
  ui->busy_since = 0;
  if (ui->view == &board_view)
    ui_say (ui, NULL);
  play_follow_position (ui);
}

void
ui_sit_at (Ui *ui, ParlorTable *table)
{
  if (ui->table != NULL)
    g_signal_handlers_disconnect_by_data (ui->table, ui);
  ui_open_view (ui, &board_view, NULL);
  play_clear (ui);
  g_set_object (&ui->table, table);
  if (table == NULL)
    return;

  g_signal_connect_swapped (table, "notify::revision", G_CALLBACK (on_revised), ui);
  g_signal_connect_swapped (table, "started", G_CALLBACK (on_round_replaced), ui);
  g_signal_connect_swapped (table, "ended", G_CALLBACK (on_round_replaced), ui);
  play_reset (ui);
}

static void
on_selected (GObject *client, GAsyncResult *result, gpointer call)
{
  g_autoptr (GError) error = NULL;
  Ui *ui = ui_end_call (call);

  if (!parlor_client_select_finish (PARLOR_CLIENT (client), result, &error) && ui != NULL)
    ui_fail (ui, error);
}

void
ui_select (Ui *ui, ParlorTable *table)
{
  ui_sit_at (ui, table);
  parlor_client_select (ui->client, table, ui->lifetime, on_selected,
                        ui_begin_call (ui, ui->lifetime));
}
