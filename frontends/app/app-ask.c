/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Puts a question in a dialog. */

#include "config.h"

#include "app-ask.h"

#include "app-repeats.h"

#include <glib/gi18n.h>

void
app_ask (GtkWidget *parent, const AppQuestion *question, GClosure *agreed)
{
  AdwMessageDialog *dialog;

  dialog = ADW_MESSAGE_DIALOG (adw_message_dialog_new (GTK_WINDOW (gtk_widget_get_root (parent)),
                                                       question->heading, question->cost));
  adw_message_dialog_add_responses (dialog, "cancel", _ ("_Cancel"), "agree", question->verb, NULL);
  adw_message_dialog_set_response_appearance (dialog, "agree",
                                              question->is_destructive ? ADW_RESPONSE_DESTRUCTIVE
                                                                       : ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_default_response (dialog, question->is_destructive ? "cancel" : "agree");
  adw_message_dialog_set_close_response (dialog, "cancel");
  gtk_accessible_update_property (GTK_ACCESSIBLE (dialog), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  question->heading, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  question->cost, -1);
  g_signal_connect_closure (dialog, "response::agree", agreed, FALSE);
  app_repeats_watch (GTK_WINDOW (dialog));
  gtk_window_present (GTK_WINDOW (dialog));
}
