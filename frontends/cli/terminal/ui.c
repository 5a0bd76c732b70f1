/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "ui.h"

static void
set_message (Ui *ui, Style style, char *text)
{
  g_free (ui->message);
  ui->message = text;
  ui->message_style = style;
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

const char *
ui_get_dialog (const Ui *ui)
{
  const SessionQuestion *question = session_seat_get_question (ui->seat);

  return question != NULL ? question->cost : session_notices_peek (ui->notices);
}

void
ui_add_spot (Ui *ui, Rect area, guint key, int index)
{
  Spot spot = { area, { key, index } };

  g_array_append_val (ui->spots, spot);
}

void
ui_open_view (Ui *ui, const View *view, gpointer state)
{
  if (ui->view_state != NULL)
    ui->view->free_state (ui->view_state);
  g_array_set_size (ui->spots, 0);
  ui->entry = (SessionEntry) { 0 };
  ui->view = view;
  ui->view_state = state;
  ui_say (ui, NULL);
}

void
ui_go_home (Ui *ui)
{
  ui_open_view (ui, ui->home, NULL);
}

void
ui_set_home (Ui *ui, const View *home)
{
  if (ui->home == home)
    return;
  ui->home = home;
  ui_go_home (ui);
}

static void
on_refused (Ui *ui, const char *why)
{
  ui_refuse (ui, g_strdup (why));
}

/* The friend's view shows this by itself. */
static void
on_link_changed (Ui *ui, const char *news)
{
  if (ui->view->has_board)
    set_message (ui, session_link_is_busy (ui->link) ? INK_PLAIN : INK_BAD | STYLE_BOLD,
                 g_strdup (news));
}

static void
on_advised (Ui *ui)
{
  char *hint = session_coach_word (ui->coach, SESSION_ADVICE_HINT);

  if (hint != NULL && ui->view == ui->home)
    ui_say (ui, hint);
  else
    g_free (hint);
}

static void
on_revised (Ui *ui)
{
  if (ui->view == ui->home)
    ui_say (ui, NULL);
  cursor_follow_position (&ui->cursor);
  session_coach_look (ui->coach);
}

static void
on_seat_moved (Ui *ui)
{
  if (ui->table != NULL)
    g_signal_handlers_disconnect_by_data (ui->table, ui);
  ui_go_home (ui);
  session_link_reset (ui->link);
  ui->table = session_seat_get_table (ui->seat);
  cursor_set_table (&ui->cursor, ui->table);
  g_signal_connect_swapped (ui->table, "notify::revision", G_CALLBACK (on_revised), ui);
  g_signal_connect_swapped (ui->table, "notify::fault", G_CALLBACK (on_revised), ui);
}

void
ui_init (Ui *ui, SessionSeat *seat, const View *home)
{
  ParlorClient *client = session_seat_get_client (seat);

  *ui = (Ui) { seat,
               session_coach_new (seat),
               session_notices_new (client),
               session_look_back_new (seat),
               session_refutation_new (seat),
               session_friend_new (seat),
               session_link_new (seat),
               client,
               .home = home,
               .spots = g_array_new (FALSE, FALSE, sizeof (Spot)) };
  on_seat_moved (ui);
  g_signal_connect_swapped (seat, "notify::table", G_CALLBACK (on_seat_moved), ui);
  g_signal_connect_swapped (seat, "refused", G_CALLBACK (on_refused), ui);
  g_signal_connect_swapped (seat, "practising", G_CALLBACK (ui_go_home), ui);
  g_signal_connect_swapped (ui->link, "changed", G_CALLBACK (on_link_changed), ui);
  g_signal_connect_swapped (ui->link, "linked", G_CALLBACK (ui_go_home), ui);
  g_signal_connect_swapped (ui->coach, "advised", G_CALLBACK (on_advised), ui);
  g_signal_connect_swapped (ui->coach, "hinted", G_CALLBACK (cursor_point_at), &ui->cursor);
}

void
ui_clear (Ui *ui)
{
  g_signal_handlers_disconnect_by_data (ui->table, ui);
  g_signal_handlers_disconnect_by_data (ui->seat, ui);
  ui_go_home (ui);
  cursor_set_table (&ui->cursor, NULL);
  g_object_unref (ui->link);
  g_object_unref (ui->friend);
  g_object_unref (ui->refutation);
  g_object_unref (ui->look_back);
  g_object_unref (ui->notices);
  g_object_unref (ui->coach);
  g_array_unref (ui->spots);
}
