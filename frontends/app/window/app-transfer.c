/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "app-transfer.h"

#include "pages/review/app-review-page.h"
#include "session-link.h"
#include "session-record.h"

#include <glib/gi18n.h>

/* It lives as long as the window. What is on its way then is called off. */
typedef struct {
  GtkWindow *window;
  AppPageStack *pages;
  SessionSeat *seat;
  GCancellable *cancellable;
  GtkFileChooserNative *chooser;
  SessionRound *to_save;
} Transfer;

static void
tell (Transfer *self, const char *text)
{
  gtk_widget_activate_action (GTK_WIDGET (self->window), "win.toast", "s", text);
}

static gboolean
was_cancelled (const GError *error)
{
  return g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

/* Coming in */

static void
on_read (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (SessionRound) round = session_record_read_finish (result, &error);

  if (round == NULL) {
    if (!was_cancelled (error))
      tell (user_data, error->message);
    return;
  }

  g_autofree char *remarks = g_strjoinv (" ", round->remarks);

  session_seat_review (((Transfer *) user_data)->seat, round);
  if (*remarks != '\0')
    tell (user_data, remarks);
}

static ParlorGame *
get_shown_game (Transfer *self)
{
  GtkWidget *page = app_page_stack_get_top (self->pages);

  if (APP_IS_REVIEW_PAGE (page))
    return session_review_get_round (app_review_page_get_review (APP_REVIEW_PAGE (page)))->game;
  return parlor_table_get_game (session_seat_get_table (self->seat));
}

static void
read_text (Transfer *self, const char *text)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  if (session_mentions_invitation (text))
    gtk_widget_activate_action (GTK_WIDGET (self->window), "app.join", "s", text);
  else
    session_record_read (session_seat_get_client (self->seat), get_shown_game (self), bytes,
                         self->cancellable, on_read, self);
}

/* A link from a browser is not fetched: a solver's holds its moves. */
static void
read_file (Transfer *self, GFile *file)
{
  g_autofree char *uri = session_dup_link (file);

  if (g_str_has_prefix (uri, "http") || g_file_has_uri_scheme (file, "parlor"))
    read_text (self, uri);
  else
    session_record_read_file (session_seat_get_client (self->seat), get_shown_game (self), file,
                              self->cancellable, on_read, self);
}

static gboolean
take_value (Transfer *self, const GValue *value)
{
  const GSList *files = G_VALUE_HOLDS_BOXED (value) ? g_value_get_boxed (value) : NULL;

  if (session_seat_get_table (self->seat) == NULL)
    return FALSE;

  if (G_VALUE_HOLDS_STRING (value) && g_value_get_string (value) != NULL)
    read_text (self, g_value_get_string (value));
  else if (files != NULL && files->next == NULL)
    read_file (self, files->data);
  else
    tell (self, _ ("Open one round at a time."));
  return TRUE;
}

static void
on_pasted (GObject *clipboard, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GError) error = NULL;
  const GValue *value = gdk_clipboard_read_value_finish (GDK_CLIPBOARD (clipboard), result, &error);

  if (value != NULL)
    take_value (user_data, value);
  else if (!was_cancelled (error))
    tell (user_data, _ ("The clipboard holds no round."));
}

static void
activate_paste (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  Transfer *self = user_data;
  GdkClipboard *clipboard = gtk_widget_get_clipboard (GTK_WIDGET (self->window));
  gboolean has_files =
      gdk_content_formats_contain_gtype (gdk_clipboard_get_formats (clipboard), GDK_TYPE_FILE_LIST);

  gdk_clipboard_read_value_async (clipboard, has_files ? GDK_TYPE_FILE_LIST : G_TYPE_STRING,
                                  G_PRIORITY_DEFAULT, self->cancellable, on_pasted, self);
}

/* Going out */

/* NULL, with a word to the person, if there is nothing to write down. */
static SessionRound *
dup_shown_round (Transfer *self)
{
  GtkWidget *page = app_page_stack_get_top (self->pages);
  ParlorTable *table = session_seat_get_table (self->seat);
  g_autoptr (SessionRound) round = NULL;

  if (APP_IS_REVIEW_PAGE (page))
    round = session_review_dup_shown_round (app_review_page_get_review (APP_REVIEW_PAGE (page)));
  else if (table != NULL)
    round = session_round_new_for_table (table);

  if (round != NULL && round->moves[0] != NULL)
    return g_steal_pointer (&round);
  tell (self, _ ("Nobody has moved yet."));
  return NULL;
}

static void
activate_copy (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  Transfer *self = user_data;
  g_autoptr (SessionRound) round = dup_shown_round (self);
  g_autofree char *text = round != NULL ? session_record_write (round) : NULL;

  if (text == NULL)
    return;
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (self->window)), text);
  tell (self, _ ("The round was copied."));
}

static void
on_saved (GObject *file, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GError) error = NULL;

  if (g_file_replace_contents_finish (G_FILE (file), result, NULL, &error)) {
    tell (user_data, _ ("The round was saved."));
  } else if (!was_cancelled (error)) {
    /* Translators: %s is the cause. */
    g_autofree char *text = g_strdup_printf (_ ("The round was not saved: %s"), error->message);

    tell (user_data, text);
  }
}

static void
write_file (Transfer *self, GFile *file, const SessionRound *round)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *name = g_file_get_basename (file);
  char *text = session_record_write_for_file (round, name, &error);
  g_autoptr (GBytes) bytes = text != NULL ? g_bytes_new_take (text, strlen (text)) : NULL;

  if (bytes == NULL)
    tell (self, error->message);
  else
    g_file_replace_contents_bytes_async (file, bytes, NULL, FALSE, G_FILE_CREATE_NONE,
                                         self->cancellable, on_saved, self);
}

/* Choosing a file */

static void
on_chosen (Transfer *self, int response)
{
  g_autoptr (GtkFileChooserNative) chooser = g_steal_pointer (&self->chooser);
  g_autoptr (SessionRound) to_save = g_steal_pointer (&self->to_save);
  g_autoptr (GFile) file = response == GTK_RESPONSE_ACCEPT
                               ? gtk_file_chooser_get_file (GTK_FILE_CHOOSER (chooser))
                               : NULL;

  if (file != NULL && to_save != NULL)
    write_file (self, file, to_save);
  else if (file != NULL)
    read_file (self, file);
}

/* A record is known by its text, so it may have any name. */
static void
add_filters (GtkFileChooser *chooser)
{
  static const char *const suffixes[] = { "pgn", "sgf", "psq", "txt" };
  g_autoptr (GtkFileFilter) records = gtk_file_filter_new ();
  g_autoptr (GtkFileFilter) all = gtk_file_filter_new ();

  gtk_file_filter_set_name (records, _ ("Records and Move Lists"));
  for (gsize i = 0; i < G_N_ELEMENTS (suffixes); i++)
    gtk_file_filter_add_suffix (records, suffixes[i]);
  gtk_file_chooser_add_filter (chooser, records);

  gtk_file_filter_set_name (all, _ ("All Files"));
  gtk_file_filter_add_pattern (all, "*");
  gtk_file_chooser_add_filter (chooser, all);
}

static void
choose_file (Transfer *self, const char *title, const char *new_name)
{
  self->chooser = gtk_file_chooser_native_new (
      title, self->window,
      new_name != NULL ? GTK_FILE_CHOOSER_ACTION_SAVE : GTK_FILE_CHOOSER_ACTION_OPEN, NULL, NULL);
  if (new_name != NULL)
    gtk_file_chooser_set_current_name (GTK_FILE_CHOOSER (self->chooser), new_name);
  else
    add_filters (GTK_FILE_CHOOSER (self->chooser));
  g_signal_connect_swapped (self->chooser, "response", G_CALLBACK (on_chosen), self);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (self->chooser), TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (self->chooser));
}

static void
activate_open (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  Transfer *self = user_data;

  if (self->chooser == NULL && session_seat_get_table (self->seat) != NULL)
    choose_file (self, _ ("Open Round"), NULL);
}

static void
activate_save (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  Transfer *self = user_data;
  g_autoptr (SessionRound) round = self->chooser == NULL ? dup_shown_round (self) : NULL;

  if (round == NULL)
    return;

  g_autofree char *name = session_record_name_file (round);

  self->to_save = g_steal_pointer (&round);
  choose_file (self, _ ("Save Round"), name);
}

static void
transfer_free (Transfer *self)
{
  g_cancellable_cancel (self->cancellable);
  g_object_unref (self->cancellable);
  g_clear_object (&self->chooser);
  g_clear_pointer (&self->to_save, session_round_unref);
  g_free (self);
}

void
app_transfer_attach (GtkWindow *window, AppPageStack *pages, SessionSeat *seat)
{
  static const GActionEntry entries[] = {
    { "copy", activate_copy },
    { "paste", activate_paste },
    { "open", activate_open },
    { "save", activate_save },
  };
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  GtkDropTarget *target = gtk_drop_target_new (G_TYPE_INVALID, GDK_ACTION_COPY);
  Transfer *self = g_new (Transfer, 1);

  *self = (Transfer) { window, pages, seat, g_cancellable_new () };
  g_signal_connect_swapped (window, "destroy", G_CALLBACK (transfer_free), self);
  g_action_map_add_action_entries (G_ACTION_MAP (actions), entries, G_N_ELEMENTS (entries), self);
  gtk_widget_insert_action_group (GTK_WIDGET (window), "round", G_ACTION_GROUP (actions));

  gtk_drop_target_set_gtypes (target, (GType[]) { GDK_TYPE_FILE_LIST, G_TYPE_STRING }, 2);
  g_signal_connect_swapped (target, "drop", G_CALLBACK (take_value), self);
  gtk_widget_add_controller (GTK_WIDGET (window), GTK_EVENT_CONTROLLER (target));
}
