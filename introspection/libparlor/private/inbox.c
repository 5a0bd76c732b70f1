/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Messages from the bus, kept in the order in which they arrived. */

#include "inbox.h"

struct ParlorInbox {
  GDBusConnection *connection;
  guint filter;
  GQueue messages;
  GSList *watches;
};

/* A filter may still run after its removal. GDBus would then free its data from a main context that
 * may never run again, so the filter looks its inbox up here instead. The lock guards them all. */
static GSList *installed;
static GMutex lock;

/* Runs on GDBus's thread. */
static GDBusMessage *
filter (GDBusConnection *connection, GDBusMessage *message, gboolean incoming, gpointer data)
{
  ParlorInbox *self = data;
  GDBusMessageType type = g_dbus_message_get_message_type (message);

  if (!incoming || type == G_DBUS_MESSAGE_TYPE_METHOD_CALL)
    return message;

  g_mutex_lock (&lock);
  if (g_slist_find (installed, self) != NULL && self->connection == connection) {
    g_queue_push_tail (&self->messages, g_object_ref (message));
    for (GSList *watch = self->watches; watch != NULL; watch = watch->next)
      g_source_set_ready_time (watch->data, 0);
  }
  g_mutex_unlock (&lock);
  return message;
}

ParlorInbox *
parlor_inbox_install (GDBusConnection *connection)
{
  ParlorInbox *self = g_new0 (ParlorInbox, 1);

  self->connection = connection;
  g_mutex_lock (&lock);
  installed = g_slist_prepend (installed, self);
  g_mutex_unlock (&lock);

  self->filter = g_dbus_connection_add_filter (connection, filter, self, NULL);
  return self;
}

void
parlor_inbox_uninstall (ParlorInbox *self, GDBusConnection *connection)
{
  g_dbus_connection_remove_filter (connection, self->filter);

  g_mutex_lock (&lock);
  installed = g_slist_remove (installed, self);
  g_mutex_unlock (&lock);

  g_queue_clear_full (&self->messages, g_object_unref);
  g_free (self);
}

GDBusMessage *
parlor_inbox_pop (ParlorInbox *self)
{
  g_mutex_lock (&lock);
  GDBusMessage *message = g_queue_pop_head (&self->messages);
  g_mutex_unlock (&lock);
  return message;
}

static gboolean
dispatch (GSource *source, GSourceFunc callback, gpointer data)
{
  g_source_set_ready_time (source, -1);
  return callback (data);
}

GSource *
parlor_inbox_watch (ParlorInbox *self, GMainContext *context, GSourceFunc callback, gpointer data)
{
  static GSourceFuncs functions = { .dispatch = dispatch };
  GSource *watch = g_source_new (&functions, sizeof (GSource));

  g_source_set_static_name (watch, "[parlor] inbox");
  g_source_set_callback (watch, callback, data, NULL);
  /* A signal's handler may run a main loop of its own, and the objects must stay live under it. */
  g_source_set_can_recurse (watch, TRUE);
  g_source_attach (watch, context);

  g_mutex_lock (&lock);
  self->watches = g_slist_prepend (self->watches, watch);
  g_mutex_unlock (&lock);
  return watch;
}

void
parlor_inbox_unwatch (ParlorInbox *self, GSource *watch)
{
  g_mutex_lock (&lock);
  self->watches = g_slist_remove (self->watches, watch);
  g_mutex_unlock (&lock);

  g_source_destroy (watch);
  g_source_unref (watch);
}
