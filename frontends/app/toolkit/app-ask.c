/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Puts a question in a dialog. */

#include "app-ask.h"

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

static void
on_asked (GtkWindow *window, SessionSeat *seat)
{
  const SessionQuestion *question = session_seat_get_question (seat);

  if (question == NULL)
    return;

  AdwMessageDialog *dialog =
      g_object_new (ADW_TYPE_MESSAGE_DIALOG, "transient-for", window, "heading", question->heading,
                    "body", question->cost, "accessible-role", DIALOG_ROLE, NULL);

  g_debug ("Showing the question %s", question->heading);
  adw_message_dialog_add_responses (dialog, "cancel", _ ("_Cancel"), "agree", question->verb, NULL);
  adw_message_dialog_set_response_appearance (dialog, "agree",
                                              question->is_destructive ? ADW_RESPONSE_DESTRUCTIVE
                                                                       : ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_default_response (dialog, question->is_destructive ? "cancel" : "agree");
  adw_message_dialog_set_close_response (dialog, "cancel");
  gtk_accessible_update_property (GTK_ACCESSIBLE (dialog), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  question->heading, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  question->cost, -1);
  g_signal_connect_object (dialog, "response", G_CALLBACK (on_response), seat, G_CONNECT_SWAPPED);
  g_signal_connect_object (seat, "asked", G_CALLBACK (on_withdrawn), dialog, G_CONNECT_SWAPPED);
  app_repeats_watch (GTK_WINDOW (dialog));
  app_speech_watch (GTK_WINDOW (dialog), question->cost);
  app_speech_mend_buttons (GTK_WIDGET (dialog));
  gtk_window_present (GTK_WINDOW (dialog));
}

void
app_ask_for_seat (GtkWindow *window, SessionSeat *seat)
{
  g_signal_connect_object (seat, "asked", G_CALLBACK (on_asked), window, G_CONNECT_SWAPPED);
}
