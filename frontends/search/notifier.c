/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Shows a notification in the app's name, with a button that opens the board. */

/* GNotification can speak only for the program that sends it, so this speaks its two protocols.
 * GNOME's hands the button to the app by itself. With the freedesktop one the press comes back
 * here, so the provider stays for as long as the notification does. */

#include "notifier.h"

#include "icon.h"
#include "launcher.h"
#include "wording.h"

#include <glib/gi18n.h>

#define GNOME_NAME "org.gtk.Notifications"
#define GNOME_PATH "/org/gtk/Notifications"
#define FREEDESKTOP_NAME "org.freedesktop.Notifications"
#define FREEDESKTOP_PATH "/org/freedesktop/Notifications"

/* Then the notification is withdrawn, so that no button outlives the provider. */
#define LONGEST_STAY_SECONDS 600

struct Notifier {
  GDBusConnection *connection;
  Idle *program;
  GCancellable *cancellable;
  guint n_sending;
  guint subscription;

  /* The freedesktop notification that is showing, if the id is not 0. */
  guint32 id;
  char *table;
  char *token;
  guint timer;
};

typedef struct {
  Notifier *notifier;
  char *table;
  char *title;
  char *text;
  GVariant *hints;
} Note;

static void
note_free (Note *note)
{
  note->notifier->n_sending--;
  idle_release (note->notifier->program);
  g_free (note->table);
  g_free (note->title);
  g_free (note->text);
  g_variant_unref (note->hints);
  g_free (note);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Note, note_free)

static void
call_freedesktop (Notifier *self,
                  const char *method,
                  GVariant *arguments,
                  const char *reply_type,
                  GAsyncReadyCallback callback,
                  Note *note)
{
  g_dbus_connection_call (self->connection, FREEDESKTOP_NAME, FREEDESKTOP_PATH, FREEDESKTOP_NAME,
                          method, arguments, G_VARIANT_TYPE (reply_type), G_DBUS_CALL_FLAGS_NONE,
                          -1, self->cancellable, callback, note);
}

static void
forget_shown (Notifier *self)
{
  if (self->id == 0)
    return;
  self->id = 0;
  g_clear_pointer (&self->table, g_free);
  g_clear_pointer (&self->token, g_free);
  g_clear_handle_id (&self->timer, g_source_remove);
  idle_release (self->program);
}

static gboolean
withdraw (gpointer data)
{
  Notifier *self = data;

  if (self->id != 0)
    g_dbus_connection_call (self->connection, FREEDESKTOP_NAME, FREEDESKTOP_PATH, FREEDESKTOP_NAME,
                            "CloseNotification", g_variant_new ("(u)", self->id), NULL,
                            G_DBUS_CALL_FLAGS_NO_AUTO_START, -1, NULL, NULL, NULL);
  forget_shown (self);
  return G_SOURCE_REMOVE;
}

static void
on_signal (GDBusConnection *connection,
           const char *sender,
           const char *path,
           const char *interface,
           const char *name,
           GVariant *arguments,
           gpointer data)
{
  Notifier *self = data;
  g_autofree char *word = NULL;
  guint32 id = 0;

  if (g_variant_is_of_type (arguments, G_VARIANT_TYPE ("(us)")))
    g_variant_get (arguments, "(us)", &id, &word);
  else if (g_variant_is_of_type (arguments, G_VARIANT_TYPE ("(uu)")))
    g_variant_get (arguments, "(uu)", &id, NULL);
  if (id == 0 || id != self->id)
    return;

  if (g_str_equal (name, "ActivationToken")) {
    g_free (self->token);
    self->token = g_steal_pointer (&word);
  } else if (g_str_equal (name, "ActionInvoked")) {
    launcher_open (connection, self->program, self->table, self->token);
    withdraw (self);
  } else if (g_str_equal (name, "NotificationClosed")) {
    forget_shown (self);
  }
}

static GVariant *
finish_call (GObject *connection, GAsyncResult *result)
{
  g_autoptr (GError) error = NULL;
  GVariant *reply = g_dbus_connection_call_finish (G_DBUS_CONNECTION (connection), result, &error);

  if (reply == NULL && !g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    g_message ("Could not show a notification: %s", error->message);
  return reply;
}

static void
on_notified (GObject *connection, GAsyncResult *result, gpointer data)
{
  g_autoptr (Note) note = data;
  g_autoptr (GVariant) reply = finish_call (connection, result);
  Notifier *self = note->notifier;
  guint32 id = 0;

  if (reply != NULL)
    g_variant_get (reply, "(u)", &id);
  if (id == 0)
    return;

  if (id == self->id)
    forget_shown (self);
  else
    withdraw (self);
  idle_hold (self->program);
  self->id = id;
  self->table = g_strdup (note->table);
  self->timer = g_timeout_add_seconds (LONGEST_STAY_SECONDS, withdraw, self);
}

static void
on_capabilities (GObject *connection, GAsyncResult *result, gpointer data)
{
  g_autoptr (Note) note = data;
  g_autoptr (GVariant) reply = finish_call (connection, result);
  Notifier *self = note->notifier;
  g_autofree const char **capabilities = NULL;

  if (reply == NULL)
    return;

  g_variant_get (reply, "(^a&s)", &capabilities);
  g_autofree char *body = g_strv_contains (capabilities, "body-markup")
                              ? g_markup_escape_text (note->text, -1)
                              : g_strdup (note->text);
  GVariant *arguments =
      g_variant_new_parsed ("('Parlor', %u, %s, %s, %s, ['default', '', 'open', %s], %@a{sv}, -1)",
                            self->id, APP_ID, note->title, body, _ ("Open Board"), note->hints);

  if (self->subscription == 0)
    self->subscription = g_dbus_connection_signal_subscribe (
        self->connection, FREEDESKTOP_NAME, FREEDESKTOP_NAME, NULL, FREEDESKTOP_PATH, NULL,
        G_DBUS_SIGNAL_FLAGS_NONE, on_signal, self, NULL);
  call_freedesktop (self, "Notify", arguments, "(u)", on_notified, g_steal_pointer (&note));
}

static void
on_gnome_reply (GObject *connection, GAsyncResult *result, gpointer data)
{
  Note *note = data;
  g_autoptr (GVariant) reply =
      g_dbus_connection_call_finish (G_DBUS_CONNECTION (connection), result, NULL);

  if (reply != NULL)
    note_free (note);
  else
    call_freedesktop (note->notifier, "GetCapabilities", NULL, "(as)", on_capabilities, note);
}

static GVariant *
build_hints (ParlorTable *table)
{
  GVariantBuilder hints = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE_VARDICT);

  g_variant_builder_add (&hints, "{sv}", "desktop-entry", g_variant_new_string (APP_ID));
  icon_add (&hints, "image-data", table);
  return g_variant_builder_end (&hints);
}

void
notifier_tell (Notifier *self, ParlorTable *table, const char *text)
{
  const char *action = "app." APP_OPEN_TABLE_ACTION;
  Note *note = g_new0 (Note, 1);

  note->notifier = self;
  note->table = g_strdup (parlor_table_get_id (table));
  note->title = wording_table (table);
  note->text = g_strdup (text);
  note->hints = g_variant_ref_sink (build_hints (table));
  self->n_sending++;
  idle_hold (self->program);

  GVariant *arguments = g_variant_new_parsed (
      "(%s, 'search', {'title': <%s>, 'body': <%s>,"
      " 'default-action': <%s>, 'default-action-target': <%s>,"
      " 'buttons': <[{'label': <%s>, 'action': <%s>, 'target': <%s>}]>})",
      APP_ID, note->title, text, action, note->table, _ ("Open Board"), action, note->table);
  g_dbus_connection_call (self->connection, GNOME_NAME, GNOME_PATH, GNOME_NAME, "AddNotification",
                          arguments, NULL, G_DBUS_CALL_FLAGS_NO_AUTO_START, -1, self->cancellable,
                          on_gnome_reply, note);
}

Notifier *
notifier_new (GDBusConnection *connection, Idle *program)
{
  Notifier *self = g_new0 (Notifier, 1);

  self->connection = g_object_ref (connection);
  self->program = program;
  self->cancellable = g_cancellable_new ();
  return self;
}

void
notifier_free (Notifier *self)
{
  g_cancellable_cancel (self->cancellable);
  while (self->n_sending > 0)
    g_main_context_iteration (NULL, TRUE);

  withdraw (self);
  if (self->subscription != 0)
    g_dbus_connection_signal_unsubscribe (self->connection, self->subscription);
  g_object_unref (self->cancellable);
  g_object_unref (self->connection);
  g_free (self);
}
