/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "session-presence.h"

struct SessionPresence {
  SessionSeat *seat;
  GDBusConnection *bus;
  char *name; /* NULL at a table of another kind */
};

char *
session_presence_make_name (ParlorTable *table)
{
  /* No part of a name may begin with a digit, as a game's id may. */
  return g_strconcat ("org.parlor.Showing.remote-",
                      parlor_game_get_id (parlor_table_get_game (table)), NULL);
}

/* g_bus_unown_name() would block. */
static void
call_bus (SessionPresence *self, const char *method, GVariant *arguments)
{
  g_dbus_connection_call (self->bus, "org.freedesktop.DBus", "/org/freedesktop/DBus",
                          "org.freedesktop.DBus", method, arguments, NULL, G_DBUS_CALL_FLAGS_NONE,
                          -1, NULL, NULL, NULL);
}

/* GNOME keeps a notification after its sender has left. Elsewhere the sender watches the name. */
static void
withdraw_notification (SessionPresence *self, ParlorTable *table)
{
  g_dbus_connection_call (self->bus, "org.gtk.Notifications", "/org/gtk/Notifications",
                          "org.gtk.Notifications", "RemoveNotification",
                          g_variant_new ("(ss)", "org.parlor.Parlor", parlor_table_get_id (table)),
                          NULL, G_DBUS_CALL_FLAGS_NO_AUTO_START, -1, NULL, NULL, NULL);
}

static void
release_name (SessionPresence *self)
{
  if (self->name != NULL)
    call_bus (self, "ReleaseName", g_variant_new ("(s)", self->name));
  g_clear_pointer (&self->name, g_free);
}

static void
on_seat_moved (SessionPresence *self)
{
  ParlorTable *table = session_seat_get_table (self->seat);

  release_name (self);
  if (parlor_table_get_friend (table) == NULL)
    return;

  self->name = session_presence_make_name (table);
  call_bus (self, "RequestName", g_variant_new ("(su)", self->name, G_BUS_NAME_OWNER_FLAGS_NONE));
  withdraw_notification (self, table);
}

SessionPresence *
session_presence_new (SessionSeat *seat)
{
  SessionPresence *self = g_new0 (SessionPresence, 1);

  self->seat = g_object_ref (seat);
  g_object_get (session_seat_get_client (seat), "connection", &self->bus, NULL);
  g_signal_connect_swapped (seat, "notify::table", G_CALLBACK (on_seat_moved), self);
  on_seat_moved (self);
  return self;
}

void
session_presence_free (SessionPresence *self)
{
  release_name (self);
  g_signal_handlers_disconnect_by_data (self->seat, self);
  g_object_unref (self->bus);
  g_object_unref (self->seat);
  g_free (self);
}
