/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "link/peer-private.h"
#include "remote/courier-api.h"

#define NOTIFIER_INTERFACE "org.parlor.Notifier1"

static void
clear_table (PeerTable *table)
{
  g_free (table->pairing);
  contact_clear (&table->contact);
  g_clear_pointer (&table->statement, g_variant_unref);
  *table = (PeerTable) { 0 };
}

Peer *
peer_new (const PeerContext *context, const char *game)
{
  Peer *self = g_rc_box_new (Peer);

  *self = (Peer) { context, g_strdup (game), courier_make_path (game) };
  return self;
}

Peer *
peer_ref (Peer *self)
{
  return g_rc_box_acquire (self);
}

static void
clear (gpointer data)
{
  Peer *self = data;

  peer_stop (self);
  g_free (self->game);
  g_free (self->path);
}

void
peer_unref (Peer *self)
{
  g_rc_box_release_full (self, clear);
}

void
peer_stop (Peer *self)
{
  peer_hang_up (self, false);
  peer_stop_trying (self);
  clear_table (&self->table);
  self->presence = PRESENCE_AWAY;
}

const char *
peer_get_game (const Peer *self)
{
  return self->game;
}

const PeerTable *
peer_get_table (const Peer *self)
{
  return &self->table;
}

Reception *
peer_get_reception (const Peer *self)
{
  return self->context->reception;
}

bool
peer_watch (Peer *self, PeerWatchFunc watcher, gpointer user_data)
{
  if (watcher != NULL && self->watcher != NULL)
    return false;
  self->watcher = watcher;
  self->watcher_data = user_data;
  return true;
}

/* To the service */

void
peer_call (Peer *self,
           const char *method,
           GVariant *arguments,
           GAsyncReadyCallback callback,
           gpointer user_data)
{
  g_dbus_connection_call (self->context->bus, BUS_NAME, self->path, COURIER_INTERFACE, method,
                          arguments, NULL, G_DBUS_CALL_FLAGS_NONE, -1, NULL, callback, user_data);
}

/* Whoever waits is told only now, and so finds the table connected. */
static void
on_reported (GObject *bus, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (Peer) self = user_data;

  if (self->watcher != NULL && self->has_heard)
    self->watcher (NULL, self->watcher_data);
}

void
peer_report_again (Peer *self)
{
  if (self->table.bond == BOND_JOINED)
    peer_call (self, "Report",
               g_variant_new ("(ss)", self->table.pairing, presence_words[self->presence]),
               on_reported, peer_ref (self));
}

void
peer_set_presence (Peer *self, Presence presence)
{
  if (presence == self->presence && presence != PRESENCE_CONNECTED)
    return;
  g_debug ("The friend at %s is %s", self->game, presence_words[presence]);
  self->presence = presence;
  peer_report_again (self);
}

static void
on_deserted (GObject *bus, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (Peer) self = user_data;
  g_autoptr (GVariant) reply =
      g_dbus_connection_call_finish (G_DBUS_CONNECTION (bus), result, NULL);

  if (reply != NULL)
    peer_notify (self, "left");
}

void
peer_note_trouble (Peer *self, const GError *error)
{
  if (self->table.bond != BOND_JOINED)
    return;

  switch (error->code) {
  case LINK_ERROR_OTHER_RELEASE:
    peer_set_presence (self, PRESENCE_OTHER_RELEASE);
    break;
  case LINK_ERROR_FRIEND_LACKS_GAME:
    peer_set_presence (self, PRESENCE_NO_GAME);
    break;
  case LINK_ERROR_REFUSED:
    peer_call (self, "NoteDesertion", g_variant_new ("(s)", self->table.pairing), on_deserted,
               peer_ref (self));
    break;
  case LINK_ERROR_MISMATCH:
    peer_set_presence (self, PRESENCE_MISMATCH);
    break;
  default:
    if (self->presence == PRESENCE_CONNECTED)
      peer_set_presence (self, PRESENCE_AWAY);
  }
}

Contact
peer_copy_contact (const Peer *self)
{
  Contact copy = self->table.contact;

  copy.host = g_strdup (copy.host);
  copy.fingerprint = g_strdup (copy.fingerprint);
  copy.addresses = g_strdupv (copy.addresses);
  return copy;
}

/* The table's is changed at once, so that a second change builds on this one. */
void
peer_save_contact (Peer *self, const Contact *contact)
{
  g_autofree char *old = contact_write (&self->table.contact);
  g_autofree char *text = contact_write (contact);

  if (g_str_equal (text, old))
    return;
  peer_call (self, "SetContact", g_variant_new ("(ss)", self->table.pairing, text), NULL, NULL);
  contact_clear (&self->table.contact);
  self->table.contact = contact_read (text);
}

/* The words and the pictures are a front end's, which this program has no need to load. */
void
peer_notify (Peer *self, const char *news)
{
  g_autofree char *table = g_strconcat (self->game, "/" REMOTE_LEVEL, NULL);

  if (news[0] != '\0')
    g_dbus_connection_call (self->context->bus, SEARCH_NAME, SEARCH_PATH, NOTIFIER_INTERFACE,
                            "Tell", g_variant_new ("(ss)", table, news), NULL,
                            G_DBUS_CALL_FLAGS_NONE, -1, NULL, NULL, NULL);
}

/* From the service */

static PeerTable
read_dispatch (GVariant *dispatch)
{
  PeerTable table = { .is_known = true };
  const char *bond, *contact;

  g_variant_get (dispatch, "(s&ss&st@" STATEMENT_TYPE ")", NULL, &bond, &table.pairing, &contact,
                 &table.expires, &table.statement);
  table.bond = MAX (words_find (bond_words, bond), BOND_NONE);
  table.contact = contact_read (contact);
  return table;
}

void
peer_follow (Peer *self, GVariant *dispatch)
{
  PeerTable table = read_dispatch (dispatch);
  bool is_same_link = g_strcmp0 (table.pairing, self->table.pairing) == 0;
  bool has_news = !is_same_link || !g_variant_equal (table.statement, self->table.statement);
  bool may_speak = self->has_heard || self->dialled_address != NULL;

  if (!is_same_link)
    peer_stop (self);
  clear_table (&self->table);
  self->table = table;

  if (has_news && self->channel != NULL && (may_speak || !bond_is_live (table.bond)))
    peer_send_statement (self);
  if (!bond_is_live (table.bond)) {
    peer_hang_up (self, table.bond == BOND_NONE);
    peer_stop_trying (self);
  } else if (has_news) {
    peer_hurry (self);
  } else {
    peer_keep_trying (self);
  }
}
