/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "app-names.h"

#include "session-choices.h"
#include "toolkit/app-ask.h"
#include "toolkit/app-speech.h"
#include "widgets/app-piece.h"
#include "wording.h"

#include <glib/gi18n.h>

static const char *const keys[] = { "first-name", "second-name" };

static GtkWidget *
add_entry (GtkBox *rows, ParlorTable *table, guint player)
{
  const char *name = parlor_table_get_name_of (table, player);
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12);
  GtkWidget *entry = g_object_new (GTK_TYPE_ENTRY, "text", name != NULL ? name : "",
                                   "placeholder-text", wording_role (player, table), "max-length",
                                   PARLOR_MAX_NAME_LENGTH, "input-purpose", GTK_INPUT_PURPOSE_NAME,
                                   "activates-default", TRUE, "hexpand", TRUE, NULL);

  app_speech_set_name (entry, wording_role (player, table));
  gtk_box_append (GTK_BOX (row), app_piece_new (parlor_table_get_game (table),
                                                parlor_table_get_starter (table), player));
  gtk_box_append (GTK_BOX (row), entry);
  /* A friend chooses their own. */
  gtk_widget_set_visible (row, parlor_table_is_person (table, player));
  gtk_box_append (rows, row);
  return entry;
}

static void
on_saved (SessionSeat *seat, const char *response, GObject *dialog)
{
  session_set_names (seat, gtk_editable_get_text (g_object_get_data (dialog, keys[0])),
                     gtk_editable_get_text (g_object_get_data (dialog, keys[1])));
}

void
app_names_ask (GtkWindow *window, SessionSeat *seat)
{
  AdwMessageDialog *dialog = app_ask_new_dialog (window, _ ("Who Is Playing?"), "", _ ("_Save"));
  GtkBox *rows = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 12));

  gtk_widget_add_css_class (GTK_WIDGET (rows), "names");
  for (guint player = 1; player <= 2; player++)
    g_object_set_data (G_OBJECT (dialog), keys[player - 1],
                       add_entry (rows, session_seat_get_table (seat), player));
  adw_message_dialog_set_extra_child (dialog, GTK_WIDGET (rows));
  g_signal_connect_object (dialog, "response::agree", G_CALLBACK (on_saved), seat,
                           G_CONNECT_SWAPPED);
  app_ask_about_table (dialog, seat, g_object_get_data (G_OBJECT (dialog), keys[0]));
}
