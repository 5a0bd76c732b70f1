/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* A statement says everything so far. So whatever goes wrong, it is enough to hang up: the next
 * connection begins with the latest from each end. */

#include "link/address.h"
#include "link/peer-private.h"
#include "remote/courier-api.h"

typedef struct {
  Peer *peer;
  unsigned channel;
} Delivery;

void
peer_send_statement (Peer *self)
{
  guint16 port = self->door != NULL ? door_get_port (self->door) : 0;

  channel_send (self->channel,
                &(Message) { MESSAGE_TABLE, .statement = self->table.statement, .port = port });
}

void
peer_hang_up (Peer *self, bool is_polite)
{
  if (is_polite)
    g_clear_pointer (&self->channel, channel_finish);
  g_clear_pointer (&self->channel, channel_free);
  g_clear_pointer (&self->dialled_address, g_free);
  self->n_channels++;
  self->has_heard = false;
}

static void
lose (Peer *self, Reason reason, bool is_polite)
{
  g_autoptr (GError) error = dial_explain_refusal (reason);

  /* A link that worked is worth trying again at once. One that is refused each time is not. */
  if (self->has_heard && reason == REASON_BUSY)
    self->retry_interval = 0;
  peer_hang_up (self, is_polite);
  peer_note_trouble (self, error);
  peer_keep_trying (self);
  if (self->watcher != NULL && reason != REASON_BUSY)
    self->watcher (error, self->watcher_data);
}

/* The friend says only a port, and so can't send this end to any machine but its own. */
static void
remember_friend (Peer *self)
{
  g_auto (Contact) contact = peer_copy_contact (self);
  g_autofree char *address = g_strdup (self->dialled_address);

  if (address == NULL && self->friends_port != 0)
    address = address_join (channel_get_host (self->channel), self->friends_port);
  if (address != NULL) {
    contact_remember (&contact, address);
    self->context->met (contact.fingerprint, address, self->context->user_data);
  }
  contact.is_confirmed = true;
  peer_save_contact (self, &contact);
}

/* The end that was dialled speaks second, so the other is connected only when both are. */
static void
greet (Peer *self)
{
  self->has_heard = true;
  remember_friend (self);
  peer_set_presence (self, PRESENCE_CONNECTED);
  if (self->dialled_address == NULL)
    peer_send_statement (self);
}

static void
on_delivered (GObject *bus, GAsyncResult *result, gpointer user_data)
{
  g_autofree Delivery *delivery = user_data;
  g_autoptr (Peer) self = delivery->peer;
  g_autoptr (GError) error = NULL;
  g_autoptr (GVariant) reply =
      g_dbus_connection_call_finish (G_DBUS_CONNECTION (bus), result, &error);
  const char *news = "";

  if (reply != NULL)
    g_variant_get (reply, "(&s)", &news);
  if (news[0] == '\0' && reply != NULL && self->table.contact.is_inviter &&
      !self->table.contact.is_confirmed)
    news = "joined";
  peer_notify (self, news);
  if (delivery->channel != self->n_channels)
    return;

  if (g_error_matches (error, LINK_ERROR, LINK_ERROR_MISMATCH)) {
    g_dbus_error_strip_remote_error (error);
    if (self->presence != PRESENCE_MISMATCH)
      g_message ("Refusing the friend at %s: %s", self->game, error->message);
    channel_refuse (self->channel, REASON_MISMATCH);
    lose (self, REASON_MISMATCH, true);
  } else if (error != NULL) {
    g_debug ("The service did not take a statement for %s: %s", self->game, error->message);
    self->has_heard = false;
    lose (self, REASON_BUSY, false);
  } else {
    if (!self->has_heard)
      greet (self);
    channel_receive (self->channel);
  }
}

static void
on_received (Channel *channel, const Message *message, gpointer user_data)
{
  Peer *self = user_data;

  if (message->kind != MESSAGE_TABLE) {
    lose (self, message->kind == MESSAGE_REFUSAL ? message->reason : REASON_MISMATCH, false);
    return;
  }

  Delivery *delivery = g_new (Delivery, 1);
  *delivery = (Delivery) { peer_ref (self), self->n_channels };
  self->friends_port = message->port;
  peer_call (self, "Deliver",
             g_variant_new ("(s@" STATEMENT_TYPE ")", self->table.pairing, message->statement),
             on_delivered, delivery);
}

static void
on_closed (Channel *channel, gpointer user_data)
{
  lose (user_data, REASON_BUSY, false);
}

void
peer_start_talking (Peer *self, Channel *channel, const char *dialled_address)
{
  static const ChannelHandlers handlers = { NULL, on_received, on_closed };

  peer_hang_up (self, false);
  peer_stop_dialling (self);
  self->channel = channel;
  self->dialled_address = g_strdup (dialled_address);
  self->connected_at = g_get_monotonic_time ();

  channel_set_handlers (channel, &handlers, self);
  if (dialled_address != NULL)
    peer_send_statement (self);
  channel_receive (channel);
}
