/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* What the parts of a peer share. peer.c follows the service, peer-connect.c finds the friend and
 * lets them in, and peer-talk.c passes statements over the connection. */

#pragma once

#include "link/beacon.h"
#include "link/dial.h"
#include "link/peer.h"

struct Peer {
  const PeerContext *context;
  char *game;
  char *path;
  PeerTable table;
  Presence presence;
  PeerWatchFunc watcher;
  gpointer watcher_data;

  Door *door;
  Beacon *beacon;
  Dial *dial;
  char *found_address; /* by the beacon, or by another game's peer */
  guint retry_timer;
  guint retry_interval;

  Channel *channel;
  unsigned n_channels;   /* so far, which tells a late reply that its channel has gone */
  char *dialled_address; /* NULL if the friend made the connection */
  int64_t connected_at;
  bool has_heard; /* on this channel, a statement that the service took */
  guint16 friends_port;
};

/* peer.c */

void peer_set_presence (Peer *self, Presence presence);
/* Has the service save it, unless it is the table's already. */
void peer_save_contact (Peer *self, const Contact *contact);
Contact peer_copy_contact (const Peer *self);
void peer_notify (Peer *self, const char *news);

/* peer-connect.c */

/* Listens and announces as the table needs, and sets the timer for the next try. */
void peer_keep_trying (Peer *self);
void peer_stop_dialling (Peer *self);
void peer_stop_trying (Peer *self);

/* peer-talk.c */

/* The address is NULL if the friend made the connection. */
void peer_start_talking (Peer *self, Channel *channel, const char *dialled_address);
void peer_send_statement (Peer *self);
/* If it is polite, what was sent is given time to arrive. */
void peer_hang_up (Peer *self, bool is_polite);
