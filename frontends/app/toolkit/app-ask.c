/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Puts a question in a dialog. */

#include "app-ask.h"

#include "app-keys.h"
#include "app-repeats.h"
#include "app-speech.h"

#include <glib/gi18n.h>

/* Older releases tell a screen reader that a window is active only if it has the role of one. */
#if GTK_CHECK_VERSION(4, 14, 0)
#define DIALOG_ROLE GTK_ACCESSIBLE_ROLE_ALERT_DIALOG
#else
#define DIALOG_ROLE GTK_ACCESSIBLE_ROLE_WINDOW
#endif

static void
on_response (SessionSeat *seat, const char *response, GtkWindow *dialog)
{
  g_signal_handlers_disconnect_by_data (seat, dialog);
  session_seat_answer (seat, g_str_equal (response, "agree"));
}

static void
on_withdrawn (GtkWindow *dialog, SessionSeat *seat)
{
  g_signal_handlers_disconnect_by_data (seat, dialog);
  g_signal_handlers_disconnect_by_data (dialog, seat);
  gtk_window_close (dialog);
}

AdwMessageDialog *
app_ask_new_dialog (GtkWindow *window, const char *heading, const char *body, const char *verb)
{
  AdwMessageDialog *dialog =
      g_object_new (ADW_TYPE_MESSAGE_DIALOG, "transient-for", window, "heading", heading, "body",
                    body, "accessible-role", DIALOG_ROLE, NULL);

  g_debug ("Showing the question %s", heading);
  adw_message_dialog_add_responses (dialog, "cancel", _ ("_Cancel"), "agree", verb, NULL);
  adw_message_dialog_set_response_appearance (dialog, "agree", ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_default_response (dialog, "agree");
  adw_message_dialog_set_close_response (dialog, "cancel");
  gtk_accessible_update_property (GTK_ACCESSIBLE (dialog), GTK_ACCESSIBLE_PROPERTY_LABEL, heading,
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, body, -1);
  app_keys_allow_quit (GTK_WINDOW (dialog));
  app_speech_watch (GTK_WINDOW (dialog), body);
  app_speech_mend_buttons (GTK_WIDGET (dialog));
  return dialog;
}

static void
on_asked (GtkWindow *window, SessionSeat *seat)
{
  const SessionQuestion *question = session_seat_get_question (seat);

  if (question == NULL)
    return;

  AdwMessageDialog *dialog =
      app_ask_new_dialog (window, question->heading, question->cost, question->verb);

  if (question->is_destructive) {
    adw_message_dialog_set_response_appearance (dialog, "agree", ADW_RESPONSE_DESTRUCTIVE);
    adw_message_dialog_set_default_response (dialog, "cancel");
  }
  g_signal_connect_object (dialog, "response", G_CALLBACK (on_response), seat, G_CONNECT_SWAPPED);
  g_signal_connect_object (seat, "asked", G_CALLBACK (on_withdrawn), dialog, G_CONNECT_SWAPPED);
  app_repeats_watch (GTK_WINDOW (dialog));
  gtk_window_present (GTK_WINDOW (dialog));
}

void
app_ask_about_table (AdwMessageDialog *dialog, SessionSeat *seat, GtkWidget *focus)
{
  g_signal_connect_object (seat, "notify::table", G_CALLBACK (gtk_window_close), dialog,
                           G_CONNECT_SWAPPED);
  gtk_window_set_focus (GTK_WINDOW (dialog), focus);
  gtk_window_present (GTK_WINDOW (dialog));
}

void
app_ask_for_seat (GtkWindow *window, SessionSeat *seat)
{
  g_signal_connect_object (seat, "asked", G_CALLBACK (on_asked), window, G_CONNECT_SWAPPED);
}
