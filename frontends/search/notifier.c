/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Shows a notification in the app's name, with a button that opens the board. */

/* GNotification can speak only for the program that sends it, so this speaks its two protocols.
 * GNOME's hands the button to the app by itself. With the freedesktop one the press comes back
 * here, so the provider stays for as long as the notification does. */

#include "notifier.h"

#include "icon.h"
#include "launcher.h"
#include "session-presence.h"
#include "wording.h"

#include <glib/gi18n.h>

#define GNOME_NAME "org.gtk.Notifications"
#define GNOME_PATH "/org/gtk/Notifications"
#define FREEDESKTOP_NAME "org.freedesktop.Notifications"
#define FREEDESKTOP_PATH "/org/freedesktop/Notifications"

/* Then a notification that is no news is withdrawn, so that no button outlives the provider. */
#define LONGEST_STAY_SECONDS 600

#define SHARED_SLOT "search"
#define USUAL_TIMEOUT (-1)
#define NO_TIMEOUT 0

struct Notifier {
  GDBusConnection *connection;
  Idle *program;
  GCancellable *cancellable;
  GHashTable *slots; /* a name to its Slot */
  guint n_sending;
  guint subscription;
};

typedef struct {
  char *table;
  char *title;
  char *text;
  GVariant *hints;
  char *presence; /* of news: the name that has an owner while the table is on screen */
} Note;

/* The place of one notification. It sends a note at a time, since each needs the last one's id. */
typedef struct {
  Notifier *notifier;
  char *name;
  Note *sending;
  Note *next;

  /* The freedesktop notification that is showing, if the id is not 0. */
  guint32 id;
  char *table;
  char *token;
  guint timer;
  guint watch;
} Slot;

static void send_next (Slot *slot);

static void
note_free (Note *note)
{
  g_free (note->table);
  g_free (note->title);
  g_free (note->text);
  g_variant_unref (note->hints);
  g_free (note->presence);
  g_free (note);
}

/* The freedesktop notification that is showing */

static void
forget_shown (Slot *slot)
{
  if (slot->id == 0)
    return;
  slot->id = 0;
  g_clear_pointer (&slot->table, g_free);
  g_clear_pointer (&slot->token, g_free);
  g_clear_handle_id (&slot->timer, g_source_remove);
  g_clear_handle_id (&slot->watch, g_bus_unwatch_name);
  idle_release (slot->notifier->program);
}

static gboolean
withdraw (gpointer data)
{
  Slot *slot = data;

  if (slot->id != 0)
    g_dbus_connection_call (slot->notifier->connection, FREEDESKTOP_NAME, FREEDESKTOP_PATH,
                            FREEDESKTOP_NAME, "CloseNotification", g_variant_new ("(u)", slot->id),
                            NULL, G_DBUS_CALL_FLAGS_NO_AUTO_START, -1, NULL, NULL, NULL);
  forget_shown (slot);
  return G_SOURCE_REMOVE;
}

static void
on_table_opened (GDBusConnection *connection, const char *name, const char *owner, gpointer slot)
{
  withdraw (slot);
}

static void
keep_shown (Slot *slot, guint32 id, const Note *note)
{
  if (id == slot->id)
    forget_shown (slot);
  else
    withdraw (slot);
  idle_hold (slot->notifier->program);
  slot->id = id;
  slot->table = g_strdup (note->table);
  if (note->presence != NULL)
    slot->watch = g_bus_watch_name_on_connection (slot->notifier->connection, note->presence,
                                                  G_BUS_NAME_WATCHER_FLAGS_NONE, on_table_opened,
                                                  NULL, slot, NULL);
  else
    slot->timer = g_timeout_add_seconds (LONGEST_STAY_SECONDS, withdraw, slot);
}

static gboolean
has_id (gpointer name, gpointer slot, gpointer id)
{
  return ((Slot *) slot)->id == GPOINTER_TO_UINT (id);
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

  Slot *slot = id != 0 ? g_hash_table_find (self->slots, has_id, GUINT_TO_POINTER (id)) : NULL;

  if (slot == NULL)
    return;
  if (g_str_equal (name, "ActivationToken")) {
    g_free (slot->token);
    slot->token = g_steal_pointer (&word);
  } else if (g_str_equal (name, "ActionInvoked")) {
    launcher_open (connection, self->program, slot->table, slot->token);
    withdraw (slot);
  } else if (g_str_equal (name, "NotificationClosed")) {
    forget_shown (slot);
  }
}

/* Sending */

static void
end_sending (Slot *slot)
{
  g_clear_pointer (&slot->sending, note_free);
  send_next (slot);
  slot->notifier->n_sending--;
  idle_release (slot->notifier->program);
}

static void
call_freedesktop (Slot *slot,
                  const char *method,
                  GVariant *arguments,
                  const char *reply_type,
                  GAsyncReadyCallback callback)
{
  g_dbus_connection_call (slot->notifier->connection, FREEDESKTOP_NAME, FREEDESKTOP_PATH,
                          FREEDESKTOP_NAME, method, arguments, G_VARIANT_TYPE (reply_type),
                          G_DBUS_CALL_FLAGS_NONE, -1, slot->notifier->cancellable, callback, slot);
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
  Slot *slot = data;
  g_autoptr (GVariant) reply = finish_call (connection, result);
  guint32 id = 0;

  if (reply != NULL)
    g_variant_get (reply, "(u)", &id);
  if (id != 0)
    keep_shown (slot, id, slot->sending);
  end_sending (slot);
}

static void
on_capabilities (GObject *connection, GAsyncResult *result, gpointer data)
{
  Slot *slot = data;
  const Note *note = slot->sending;
  Notifier *self = slot->notifier;
  g_autoptr (GVariant) reply = finish_call (connection, result);
  g_autofree const char **capabilities = NULL;

  if (reply == NULL) {
    end_sending (slot);
    return;
  }

  g_variant_get (reply, "(^a&s)", &capabilities);
  g_autofree char *body = g_strv_contains (capabilities, "body-markup")
                              ? g_markup_escape_text (note->text, -1)
                              : g_strdup (note->text);
  /* A server that keeps no list of past notifications would lose the news. */
  gboolean must_stay = note->presence != NULL && !g_strv_contains (capabilities, "persistence");
  GVariant *arguments = g_variant_new_parsed (
      "('Parlor', %u, %s, %s, %s, ['default', '', 'open', %s], %@a{sv}, %i)", slot->id, APP_ID,
      note->title, body, _ ("Open Board"), note->hints, must_stay ? NO_TIMEOUT : USUAL_TIMEOUT);

  if (self->subscription == 0)
    self->subscription = g_dbus_connection_signal_subscribe (
        self->connection, FREEDESKTOP_NAME, FREEDESKTOP_NAME, NULL, FREEDESKTOP_PATH, NULL,
        G_DBUS_SIGNAL_FLAGS_NONE, on_signal, self, NULL);
  call_freedesktop (slot, "Notify", arguments, "(u)", on_notified);
}

static void
on_gnome_reply (GObject *connection, GAsyncResult *result, gpointer slot)
{
  g_autoptr (GVariant) reply =
      g_dbus_connection_call_finish (G_DBUS_CONNECTION (connection), result, NULL);

  if (reply != NULL)
    end_sending (slot);
  else
    call_freedesktop (slot, "GetCapabilities", NULL, "(as)", on_capabilities);
}

static void
send_next (Slot *slot)
{
  const char *action = "app." APP_OPEN_TABLE_ACTION;
  Notifier *self = slot->notifier;

  if (slot->sending != NULL || slot->next == NULL)
    return;

  const Note *note = slot->sending = g_steal_pointer (&slot->next);
  GVariant *arguments =
      g_variant_new_parsed ("(%s, %s, {'title': <%s>, 'body': <%s>,"
                            " 'default-action': <%s>, 'default-action-target': <%s>,"
                            " 'buttons': <[{'label': <%s>, 'action': <%s>, 'target': <%s>}]>})",
                            APP_ID, slot->name, note->title, note->text, action, note->table,
                            _ ("Open Board"), action, note->table);

  self->n_sending++;
  idle_hold (self->program);
  g_dbus_connection_call (self->connection, GNOME_NAME, GNOME_PATH, GNOME_NAME, "AddNotification",
                          arguments, NULL, G_DBUS_CALL_FLAGS_NO_AUTO_START, -1, self->cancellable,
                          on_gnome_reply, slot);
}

static GVariant *
build_hints (ParlorTable *table)
{
  GVariantBuilder hints = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE_VARDICT);

  g_variant_builder_add (&hints, "{sv}", "desktop-entry", g_variant_new_string (APP_ID));
  icon_add (&hints, "image-data", table);
  return g_variant_builder_end (&hints);
}

static Slot *
ensure_slot (Notifier *self, ParlorTable *table)
{
  const char *name =
      parlor_table_get_friend (table) != NULL ? parlor_table_get_id (table) : SHARED_SLOT;
  Slot *slot = g_hash_table_lookup (self->slots, name);

  if (slot == NULL) {
    slot = g_memdup2 (&(Slot) { self, g_strdup (name) }, sizeof (Slot));
    g_hash_table_insert (self->slots, slot->name, slot);
  }
  return slot;
}

static void
tell (Notifier *self, ParlorTable *table, const char *text, gboolean is_news)
{
  Slot *slot = ensure_slot (self, table);
  Note note = { g_strdup (parlor_table_get_id (table)), wording_table (table), g_strdup (text),
                g_variant_ref_sink (build_hints (table)),
                is_news ? session_presence_make_name (table) : NULL };

  g_clear_pointer (&slot->next, note_free);
  slot->next = g_memdup2 (&note, sizeof note);
  send_next (slot);
}

void
notifier_tell (Notifier *self, ParlorTable *table, const char *text)
{
  tell (self, table, text, FALSE);
}

void
notifier_tell_news (Notifier *self, ParlorTable *table, const char *text)
{
  tell (self, table, text, TRUE);
}

static gboolean
awaits_friend (gpointer name, gpointer data, gpointer unused)
{
  const Slot *slot = data;

  return !g_str_equal (name, SHARED_SLOT) && (slot->id != 0 || slot->sending != NULL);
}

gboolean
notifier_awaits_friend (Notifier *self)
{
  return g_hash_table_find (self->slots, awaits_friend, NULL) != NULL;
}

static void
slot_free (gpointer data)
{
  Slot *slot = data;

  withdraw (slot);
  g_free (slot->name);
  g_free (slot);
}

Notifier *
notifier_new (GDBusConnection *connection, Idle *program)
{
  Notifier *self = g_new0 (Notifier, 1);

  self->connection = g_object_ref (connection);
  self->program = program;
  self->cancellable = g_cancellable_new ();
  self->slots = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, slot_free);
  return self;
}

void
notifier_free (Notifier *self)
{
  g_cancellable_cancel (self->cancellable);
  while (self->n_sending > 0)
    g_main_context_iteration (NULL, TRUE);

  g_hash_table_unref (self->slots);
  if (self->subscription != 0)
    g_dbus_connection_signal_unsubscribe (self->connection, self->subscription);
  g_object_unref (self->cancellable);
  g_object_unref (self->connection);
  g_free (self);
}
