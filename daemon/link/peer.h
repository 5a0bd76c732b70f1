/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* One game's remote table as parlor-link sees it. The service says what the table is bound to, and
 * this listens, connects and passes statements both ways to match. It saves nothing itself. */

#pragma once

#include "link/contact.h"
#include "link/door.h"
#include "words.h"

typedef struct Peer Peer;

/* With NULL once the friend is connected, or with why a connection was lost before that. */
typedef void (*PeerWatchFunc) (const GError *error, gpointer user_data);

/* What the service last said. */
typedef struct {
  bool is_known;
  Bond bond;
  char *pairing;
  Contact contact;
  int64_t expires;
  GVariant *statement;
} PeerTable;

/* What all peers share. */
typedef struct {
  GDBusConnection *bus;
  Reception *reception;
  /* A friend has been reached, and may play other games here too. */
  void (*met) (const char *fingerprint, const char *address, gpointer user_data);
  gpointer user_data;
} PeerContext;

Peer *peer_new (const PeerContext *context, const char *game);
Peer *peer_ref (Peer *self);
void peer_unref (Peer *self);
/* Ends all that it does, as for a game that has gone. */
void peer_stop (Peer *self);

const char *peer_get_game (const Peer *self);
const PeerTable *peer_get_table (const Peer *self);
Reception *peer_get_reception (const Peer *self);

/* Calls the table's courier interface. The callback may be NULL. */
void peer_call (Peer *self,
                const char *method,
                GVariant *arguments,
                GAsyncReadyCallback callback,
                gpointer user_data);

/* Takes in what the service says, and also tells a service that has just started how things are. */
void peer_follow (Peer *self, GVariant *dispatch);
void peer_report_again (Peer *self);
/* If the friend is away, tries again without the usual wait. */
void peer_hurry (Peer *self);

/* Where that friend is this peer's, it tries the address too. */
void peer_suggest_address (Peer *self, const char *fingerprint, const char *address);
/* Takes in the LINK_ERROR of a dial. One that waiting may mend leaves an earlier trouble as it is.
 */
void peer_note_trouble (Peer *self, const GError *error);
/* For a moment, so that a new invitation can have the port of the one that it replaces. */
void peer_stop_listening (Peer *self);

/* An AdmitFunc, for a hello about this game. */
bool peer_admit (Peer *self, Channel *channel, const Message *hello, Reason *reason);
/* Takes a channel that was dialled at that address, and welcomed. */
void peer_adopt_dialled (Peer *self, Channel *channel, const char *address);

/* There is room for one watcher, so false if it has one. NULL ends the watch. */
bool peer_watch (Peer *self, PeerWatchFunc watcher, gpointer user_data);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Peer, peer_unref)
