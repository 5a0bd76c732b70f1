/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "link/door.h"

#include "link/address.h"
#include "link/link-error.h"

#define BACKLOG 128

struct Door {
  char *host;
  guint16 port;
  GSocketService *service;
};

static GSList *doors;

static gboolean
on_incoming (Reception *reception, GSocketConnection *connection)
{
  reception_add (reception, connection);
  return TRUE;
}

/* Returns the port, which for 0 the kernel chooses; or else 0. */
static guint16
listen_at (GSocketListener *listener, const char *host, guint16 port, GError **error)
{
  if (host[0] == '\0' && port == 0)
    return g_socket_listener_add_any_inet_port (listener, NULL, error);
  if (host[0] == '\0')
    return g_socket_listener_add_inet_port (listener, port, NULL, error) ? port : 0;

  g_autoptr (GSocketAddress) wanted = g_inet_socket_address_new_from_string (host, port);
  g_autoptr (GSocketAddress) bound = NULL;

  if (wanted == NULL)
    return link_fail (error, LINK_ERROR_CANNOT_LISTEN, "that is no numeric address");
  if (!g_socket_listener_add_address (listener, wanted, G_SOCKET_TYPE_STREAM, G_SOCKET_PROTOCOL_TCP,
                                      NULL, &bound, error))
    return 0;
  return g_inet_socket_address_get_port (G_INET_SOCKET_ADDRESS (bound));
}

static void
explain (const GError *failure, const char *host, guint16 port, GError **error)
{
  if (g_error_matches (failure, G_IO_ERROR, G_IO_ERROR_ADDRESS_IN_USE))
    link_fail (error, LINK_ERROR_CANNOT_LISTEN, "port %u is taken; name another, or none", port);
  else if (g_error_matches (failure, G_IO_ERROR, G_IO_ERROR_PERMISSION_DENIED))
    link_fail (error, LINK_ERROR_CANNOT_LISTEN, "port %u is not allowed; name one above 1023",
               port);
  else if (host[0] != '\0')
    link_fail (error, LINK_ERROR_CANNOT_LISTEN,
               "%s is not an address of this machine; name your own, not your friend's", host);
  else
    link_fail (error, LINK_ERROR_CANNOT_LISTEN, "%s", failure->message);
}

Door *
door_open (Reception *reception, const char *host, guint16 port, GError **error)
{
  for (const GSList *link = doors; link != NULL; link = link->next) {
    Door *door = link->data;

    if (g_str_equal (door->host, host) && (port == 0 || door->port == port))
      return g_rc_box_acquire (door);
  }

  g_autoptr (GSocketService) service = g_socket_service_new ();
  GSocketListener *listener = G_SOCKET_LISTENER (service);
  g_autoptr (GError) failure = NULL;

  g_socket_listener_set_backlog (listener, BACKLOG);
  guint16 bound = port == 0 ? listen_at (listener, host, DEFAULT_PORT, NULL) : 0;
  if (bound == 0)
    bound = listen_at (listener, host, port, &failure);
  if (bound == 0) {
    explain (failure, host, port, error);
    return NULL;
  }

  Door *self = g_rc_box_new (Door);
  g_signal_connect_swapped (service, "incoming", G_CALLBACK (on_incoming), reception);
  *self = (Door) { g_strdup (host), bound, g_steal_pointer (&service) };
  doors = g_slist_prepend (doors, self);
  return self;
}

static void
clear (gpointer data)
{
  Door *self = data;

  doors = g_slist_remove (doors, self);
  g_socket_service_stop (self->service);
  g_socket_listener_close (G_SOCKET_LISTENER (self->service));
  g_object_unref (self->service);
  g_free (self->host);
}

void
door_release (Door *self)
{
  g_rc_box_release_full (self, clear);
}

guint16
door_get_port (const Door *self)
{
  return self->port;
}
