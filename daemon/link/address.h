/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Where a machine is, as text: HOST:PORT, with an IPv6 host in brackets. */

#pragma once

#include <gio/gio.h>
#include <stdbool.h>

#define DEFAULT_PORT 7465
/* Of one machine. */
#define MAX_ADDRESSES 8

char *address_join (const char *host, guint16 port);

/* Reads HOST[:PORT] as a person types it, and returns the host, in ASCII. Without a port, *port is
 * 0. */
char *address_split (const char *text, guint16 *port, GError **error);

/* The hosts by which other machines may reach this one, IPv4 first. */
GStrv address_list_own_hosts (void);
