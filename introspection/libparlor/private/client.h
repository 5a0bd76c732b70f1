/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* The fields of a client. */

#pragma once

#include "link.h"

/* A list property of the manager, and the values that were made of it. */
typedef struct {
  GVariant *raw;
  GPtrArray *values;
} ParlorValueList;

struct _ParlorClient {
  GObject parent_instance;

  ParlorObject *manager;   /* NULL until the client has a connection */
  GHashTable *known_games; /* path to game, also of games that have gone */
  GListStore *games;
  GListStore *tables;
  GListStore *families;
  GHashTable *variants; /* a family's id to a GListStore, also of families that have gone */

  /* As last notified. */
  ParlorTable *current;
  char *version;
  gboolean connected;
  gboolean stalled;
  char *failure;
  ParlorSaves saves;
  ParlorValueList notices;
  ParlorValueList plugins;
};

#pragma GCC visibility push(hidden)

/* Makes the client follow the service on a connection. It has yet to read anything. */
void parlor_client_attach (ParlorClient *self, GDBusConnection *connection);

/* Sorts the games into their families. */
void parlor_client_list_families (ParlorClient *self, GPtrArray *games);

void parlor_client_initable_init (GInitableIface *interface);
void parlor_client_async_initable_init (GAsyncInitableIface *interface);

#pragma GCC visibility pop
