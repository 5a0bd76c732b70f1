/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* A peer for each of the service's games. It follows the service across its restarts. */

#pragma once

#include "link/peer.h"

typedef struct Hub Hub;

/* It lasts as long as the program. */
Hub *hub_new (GDBusConnection *bus);

/* It is still asking the service, or some table has a friend or an invitation. */
bool hub_is_needed (const Hub *self);

/* Gives a game's peer, with its table freshly read. */
void hub_find_peer (Hub *self, const char *game, GAsyncReadyCallback callback, gpointer user_data);
Peer *hub_find_peer_finish (GAsyncResult *result, GError **error);
