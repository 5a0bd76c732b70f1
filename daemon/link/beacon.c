/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "link/beacon.h"

#include "link/address.h"

#include <stdbool.h>

#define AVAHI_NAME "org.freedesktop.Avahi"
#define SERVER_INTERFACE AVAHI_NAME ".Server"
#define GROUP_INTERFACE AVAHI_NAME ".EntryGroup"
#define SERVICE_TYPE "_parlor._tcp"
#define ANY (-1)
#define NAME_LENGTH 32

/* Its owner holds one reference, and each call that is under way another. */
struct Beacon {
  char *own_name;
  char *friends_name;
  guint16 port;
  FoundFunc found; /* NULL once it has been freed */
  gpointer user_data;

  guint watch;
  GDBusConnection *bus; /* while Avahi runs */
  char *group;
  bool is_looking;
};

static void
clear (gpointer data)
{
  Beacon *self = data;

  g_free (self->own_name);
  g_free (self->friends_name);
}

static void
beacon_release (Beacon *self)
{
  g_rc_box_release_full (self, clear);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Beacon, beacon_release)

static void
call_server (Beacon *self,
             const char *method,
             GVariant *arguments,
             const char *reply_type,
             GAsyncReadyCallback callback)
{
  g_dbus_connection_call (self->bus, AVAHI_NAME, "/", SERVER_INTERFACE, method, arguments,
                          G_VARIANT_TYPE (reply_type), G_DBUS_CALL_FLAGS_NO_AUTO_START, -1, NULL,
                          callback, g_rc_box_acquire (self));
}

static void
call_group (GDBusConnection *bus, const char *group, const char *method, GVariant *arguments)
{
  g_dbus_connection_call (bus, AVAHI_NAME, group, GROUP_INTERFACE, method, arguments, NULL,
                          G_DBUS_CALL_FLAGS_NO_AUTO_START, -1, NULL, NULL, NULL);
}

/* Finding */

static void
on_resolved (GObject *bus, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (Beacon) self = user_data;
  g_autoptr (GVariant) reply =
      g_dbus_connection_call_finish (G_DBUS_CONNECTION (bus), result, NULL);
  const char *host;
  gint32 interface;
  guint16 port;

  self->is_looking = false;
  if (reply == NULL || self->found == NULL)
    return;

  g_variant_get (reply, "(iissssi&sqaayu)", &interface, NULL, NULL, NULL, NULL, NULL, NULL, &host,
                 &port, NULL, NULL);
  g_autofree char *scoped = g_str_has_prefix (host, "fe80:")
                                ? g_strdup_printf ("%s%%%d", host, interface)
                                : g_strdup (host);
  g_autofree char *address = address_join (scoped, port);
  self->found (address, self->user_data);
}

void
beacon_look_up (Beacon *self)
{
  if (self->bus == NULL || self->is_looking)
    return;
  self->is_looking = true;
  call_server (self, "ResolveService",
               g_variant_new ("(iisssiu)", ANY, ANY, self->friends_name, SERVICE_TYPE, "", ANY, 0),
               "(iissssisqaayu)", on_resolved);
}

/* Being found */

static void
on_group (GObject *object, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (Beacon) self = user_data;
  GDBusConnection *bus = G_DBUS_CONNECTION (object);
  g_autoptr (GVariant) reply = g_dbus_connection_call_finish (bus, result, NULL);
  g_autofree char *group = NULL;

  if (reply == NULL)
    return;
  g_variant_get (reply, "(o)", &group);
  if (self->bus == NULL || self->group != NULL) {
    call_group (bus, group, "Free", NULL);
    return;
  }

  call_group (bus, group, "AddService",
              g_variant_new ("(iiussssqaay)", ANY, ANY, 0, self->own_name, SERVICE_TYPE, "", "",
                             self->port, NULL));
  call_group (bus, group, "Commit", NULL);
  self->group = g_steal_pointer (&group);
}

static void
on_avahi_appeared (GDBusConnection *bus, const char *name, const char *owner, gpointer user_data)
{
  Beacon *self = user_data;

  g_set_object (&self->bus, bus);
  call_server (self, "EntryGroupNew", NULL, "(o)", on_group);
}

static void
on_avahi_vanished (GDBusConnection *bus, const char *name, gpointer user_data)
{
  Beacon *self = user_data;

  g_clear_object (&self->bus);
  g_clear_pointer (&self->group, g_free);
}

static char *
make_name (const char *pairing, const char *fingerprint)
{
  g_autofree char *text = g_strconcat (pairing, fingerprint, NULL);
  g_autofree char *digest = g_compute_checksum_for_string (G_CHECKSUM_SHA256, text, -1);

  return g_strndup (digest, NAME_LENGTH);
}

Beacon *
beacon_new (const BeaconSettings *settings, FoundFunc found, gpointer user_data)
{
  Beacon *self = g_rc_box_new (Beacon);

  *self = (Beacon) { make_name (settings->pairing, settings->own_fingerprint),
                     make_name (settings->pairing, settings->friends_fingerprint), settings->port,
                     found, user_data };
  self->watch = g_bus_watch_name (G_BUS_TYPE_SYSTEM, AVAHI_NAME, G_BUS_NAME_WATCHER_FLAGS_NONE,
                                  on_avahi_appeared, on_avahi_vanished, self, NULL);
  return self;
}

void
beacon_free (Beacon *self)
{
  g_bus_unwatch_name (self->watch);
  if (self->group != NULL)
    call_group (self->bus, self->group, "Free", NULL);
  on_avahi_vanished (NULL, NULL, self);
  self->found = NULL;
  beacon_release (self);
}
