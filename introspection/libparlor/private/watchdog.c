/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Tells a service that is thinking from one that has stopped answering. */

#include "watchdog.h"

/* A ping goes out on one beat, and is overdue on the next. */
#define BEAT_MS 600

GDBusMessage *
parlor_ping_new (const char *name)
{
  return g_dbus_message_new_method_call (name, BUS_PATH, "org.freedesktop.DBus.Peer", "Ping");
}

static void
set_stalled (ParlorWatchdog *self, gboolean stalled)
{
  if (self->stalled == stalled)
    return;
  self->stalled = stalled;
  self->changed (self->data);
}

static gboolean
on_beat (gpointer data)
{
  ParlorWatchdog *self = data;

  if (self->ping != 0) {
    set_stalled (self, TRUE);
    return G_SOURCE_CONTINUE;
  }

  g_autoptr (GDBusMessage) ping = parlor_ping_new (BUS_NAME);
  g_dbus_connection_send_message (self->connection, ping, 0, &self->ping, NULL);
  return G_SOURCE_CONTINUE;
}

void
parlor_watchdog_begin_call (ParlorWatchdog *self)
{
  if (self->open_calls++ > 0)
    return;

  self->beat = g_timeout_source_new (BEAT_MS);
  g_source_set_static_name (self->beat, "[parlor] watchdog");
  g_source_set_callback (self->beat, on_beat, self, NULL);
  g_source_attach (self->beat, self->context);
}

void
parlor_watchdog_end_call (ParlorWatchdog *self)
{
  if (--self->open_calls > 0)
    return;

  g_source_destroy (self->beat);
  g_clear_pointer (&self->beat, g_source_unref);
}

/* If the service dies instead, the bus replies in its place. */
void
parlor_watchdog_receive (ParlorWatchdog *self, GDBusMessage *reply)
{
  if (g_dbus_message_get_reply_serial (reply) != self->ping)
    return;
  self->ping = 0;
  set_stalled (self, FALSE);
}
