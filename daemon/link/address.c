/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "link/address.h"

#include <ifaddrs.h>
#include <net/if.h>
#include <netinet/in.h>
#include <string.h>

#define MAX_HOST_LENGTH 100

char *
address_join (const char *host, guint16 port)
{
  return g_strdup_printf (strchr (host, ':') != NULL ? "[%s]:%u" : "%s:%u", host, port);
}

/* GLib takes any text after a "%" for the zone of an IPv6 address. */
static bool
is_host (const char *host)
{
  return host != NULL && strlen (host) <= MAX_HOST_LENGTH &&
         g_regex_match_simple ("^[a-z0-9_:][a-z0-9_:.-]*\\z", host, 0, 0) &&
         (strchr (host, ':') == NULL || g_hostname_is_ip_address (host));
}

char *
address_split (const char *text, guint16 *port, GError **error)
{
  g_autofree char *tidy = g_strstrip (g_strdup (text));
  g_autoptr (GSocketConnectable) address = g_network_address_parse (tidy, 0, NULL);
  g_autofree char *host = NULL;

  if (address != NULL)
    host = g_hostname_to_ascii (g_network_address_get_hostname (G_NETWORK_ADDRESS (address)));
  if (!is_host (host)) {
    g_set_error_literal (error, G_DBUS_ERROR, G_DBUS_ERROR_INVALID_ARGS,
                         "that is no address; write HOST or HOST:PORT, such as 192.168.1.5:7465");
    return NULL;
  }
  *port = g_network_address_get_port (G_NETWORK_ADDRESS (address));
  return g_steal_pointer (&host);
}

/* A link-local IPv6 address means nothing without the other machine's name for the link. */
static char *
name_reachable_host (const struct ifaddrs *interface, sa_family_t family)
{
  unsigned flags = interface->ifa_flags & (IFF_UP | IFF_LOOPBACK);

  if (interface->ifa_addr == NULL || interface->ifa_addr->sa_family != family || flags != IFF_UP)
    return NULL;

  g_autoptr (GSocketAddress) address = g_socket_address_new_from_native (
      interface->ifa_addr,
      family == AF_INET ? sizeof (struct sockaddr_in) : sizeof (struct sockaddr_in6));
  GInetAddress *host = g_inet_socket_address_get_address (G_INET_SOCKET_ADDRESS (address));

  if (family == AF_INET6 && g_inet_address_get_is_link_local (host))
    return NULL;
  return g_inet_address_to_string (host);
}

GStrv
address_list_own_hosts (void)
{
  static const sa_family_t families[] = { AF_INET, AF_INET6 };
  GStrv hosts = g_new0 (char *, MAX_ADDRESSES + 1);
  struct ifaddrs *interfaces;
  size_t n_hosts = 0;

  if (getifaddrs (&interfaces) < 0)
    return hosts;

  for (size_t i = 0; i < G_N_ELEMENTS (families); i++) {
    for (struct ifaddrs *each = interfaces; each && n_hosts < MAX_ADDRESSES;
         each = each->ifa_next) {
      hosts[n_hosts] = name_reachable_host (each, families[i]);
      n_hosts += hosts[n_hosts] != NULL;
    }
  }
  freeifaddrs (interfaces);
  return hosts;
}
