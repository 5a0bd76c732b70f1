/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Both ends listen and both dial, so the link survives a firewall or a new address at either. */

#include "link/identity.h"
#include "link/invitation.h"
#include "link/peer-private.h"

#define FIRST_RETRY_MS 100
#define LAST_RETRY_MS 30000

/* Two connections that are made within this time have crossed. */
#define CROSSING_TIME G_TIME_SPAN_SECOND

typedef struct {
  Peer *peer;
  Channel *channel;
  char *pairing;
} Newcomer;

static bool
has_expired (const Peer *self)
{
  return self->table.bond == BOND_INVITED && g_get_real_time () >= self->table.expires;
}

/* Of two that have crossed, both ends keep the joiner's. Otherwise the friend has dialled because
 * the old one is dead. */
static bool
is_worth_having (const Peer *self, bool is_dialled)
{
  bool is_joiners = is_dialled != self->table.contact.is_inviter;
  bool has_joiners = (self->dialled_address != NULL) != self->table.contact.is_inviter;

  return self->channel == NULL || is_joiners || !has_joiners ||
         g_get_monotonic_time () - self->connected_at > CROSSING_TIME;
}

/* Dialling */

void
peer_adopt_dialled (Peer *self, Channel *channel, const char *address)
{
  if (self->table.bond == BOND_JOINED && is_worth_having (self, true))
    peer_start_talking (self, channel, address);
  else
    channel_free (channel);
}

static void
on_dialled (Channel *channel, const char *address, const GError *error, gpointer user_data)
{
  Peer *self = user_data;

  g_clear_pointer (&self->dial, dial_free);
  if (channel != NULL)
    peer_adopt_dialled (self, channel, address);
  else
    peer_note_trouble (self, error);
  peer_keep_trying (self);
}

static void
start_dialling (Peer *self)
{
  g_auto (Contact) contact = peer_copy_contact (self);
  GTlsCertificate *identity = identity_get (NULL);

  if (self->found_address != NULL)
    contact_remember (&contact, self->found_address);

  DialOrder order = { (const char *const *) contact.addresses, contact.fingerprint, self->game,
                      self->table.pairing };
  if (identity != NULL && contact.addresses[0] != NULL)
    self->dial = dial_new (identity, &order, on_dialled, self);
}

static void
on_found (const char *address, gpointer user_data)
{
  Peer *self = user_data;

  if (g_strcmp0 (address, self->found_address) == 0)
    return;
  g_free (self->found_address);
  self->found_address = g_strdup (address);
  peer_stop_dialling (self);
  peer_hurry (self);
}

void
peer_suggest_address (Peer *self, const char *fingerprint, const char *address)
{
  if (self->table.bond == BOND_JOINED && g_str_equal (fingerprint, self->table.contact.fingerprint))
    on_found (address, self);
}

/* Trying */

static void
open_door (Peer *self)
{
  g_auto (Contact) contact = peer_copy_contact (self);
  g_autoptr (GError) error = NULL;

  self->door = door_open (self->context->reception, contact.host, contact.port, &error);
  if (self->door == NULL) {
    g_debug ("Not listening for %s: %s", self->game, error->message);
    return;
  }
  contact.port = door_get_port (self->door);
  peer_save_contact (self, &contact);
}

static void
light_beacon (Peer *self)
{
  GTlsCertificate *identity = identity_get (NULL);
  g_autofree char *own = identity != NULL ? identity_fingerprint (identity) : NULL;
  BeaconSettings settings = { self->table.pairing, own, self->table.contact.fingerprint,
                              self->table.contact.port };

  if (own != NULL)
    self->beacon = beacon_new (&settings, on_found, self);
}

/* It also ends an invitation, since one long timer would not count the time asleep. */
static void
on_retry (gpointer user_data)
{
  Peer *self = user_data;

  self->retry_timer = 0;
  self->retry_interval = CLAMP (2 * self->retry_interval, FIRST_RETRY_MS, LAST_RETRY_MS);
  if (has_expired (self))
    peer_call (self, "Withdraw", g_variant_new ("(s)", self->table.pairing), NULL, NULL);
  if (self->beacon != NULL)
    beacon_look_up (self->beacon);
  if (self->table.bond == BOND_JOINED)
    start_dialling (self);
  peer_keep_trying (self);
}

void
peer_keep_trying (Peer *self)
{
  if (!bond_is_live (self->table.bond))
    return;

  if (self->door == NULL && !has_expired (self))
    open_door (self);
  /* A person who named an address wants to be nowhere else. */
  if (self->beacon == NULL && self->door != NULL && self->table.bond == BOND_JOINED &&
      self->table.contact.host[0] == '\0')
    light_beacon (self);

  /* By chance, so that the two ends do not keep dialling at the same moment. */
  guint interval = MAX (self->retry_interval, FIRST_RETRY_MS);
  if (self->channel == NULL && self->dial == NULL && self->retry_timer == 0)
    self->retry_timer =
        g_timeout_add_once (g_random_int_range (interval / 2, interval), on_retry, self);
}

void
peer_hurry (Peer *self)
{
  self->retry_interval = 0;
  g_clear_handle_id (&self->retry_timer, g_source_remove);
  peer_keep_trying (self);
}

void
peer_stop_listening (Peer *self)
{
  peer_hurry (self);
  g_clear_pointer (&self->door, door_release);
}

void
peer_stop_dialling (Peer *self)
{
  g_clear_handle_id (&self->retry_timer, g_source_remove);
  g_clear_pointer (&self->dial, dial_free);
}

void
peer_stop_trying (Peer *self)
{
  peer_stop_dialling (self);
  g_clear_pointer (&self->beacon, beacon_free);
  g_clear_pointer (&self->door, door_release);
  g_clear_pointer (&self->found_address, g_free);
  self->retry_interval = 0;
}

/* Letting in */

static void
welcome (Peer *self, Channel *channel)
{
  channel_send (channel, &(Message) { MESSAGE_WELCOME });
  peer_start_talking (self, channel, NULL);
}

static void
on_joined (GObject *bus, GAsyncResult *result, gpointer user_data)
{
  g_autofree Newcomer *newcomer = user_data;
  g_autoptr (Peer) self = newcomer->peer;
  g_autofree char *pairing = newcomer->pairing;
  g_autoptr (GError) error = NULL;
  g_autoptr (GVariant) reply =
      g_dbus_connection_call_finish (G_DBUS_CONNECTION (bus), result, &error);

  if (reply != NULL && self->table.bond == BOND_JOINED &&
      g_str_equal (pairing, self->table.pairing)) {
    welcome (self, newcomer->channel);
  } else {
    bool is_taken = g_error_matches (error, LINK_ERROR, LINK_ERROR_NOT_ALLOWED);

    channel_refuse (newcomer->channel, is_taken ? REASON_UNKNOWN : REASON_BUSY);
    channel_finish (newcomer->channel);
  }
}

/* The service takes only the first, so an invitation works once however many hold it. */
static void
let_join (Peer *self, Channel *channel)
{
  g_auto (Contact) contact = peer_copy_contact (self);
  Newcomer *newcomer = g_new (Newcomer, 1);

  g_free (contact.fingerprint);
  contact.fingerprint = g_strdup (channel_get_fingerprint (channel));

  g_autofree char *text = contact_write (&contact);
  *newcomer = (Newcomer) { peer_ref (self), channel, g_strdup (self->table.pairing) };
  peer_call (self, "Join", g_variant_new ("(ssb)", self->table.pairing, text, TRUE), on_joined,
             newcomer);
}

bool
peer_admit (Peer *self, Channel *channel, const Message *hello, Reason *reason)
{
  const PeerTable *table = &self->table;
  g_autofree char *opened = hello->secret != NULL ? invitation_name_pairing (hello->secret) : NULL;

  *reason = table->is_known ? REASON_UNKNOWN : REASON_BUSY;
  if (!bond_is_live (table->bond) || !g_str_equal (hello->pairing, table->pairing))
    return false;

  if (table->bond == BOND_INVITED) {
    if (has_expired (self) || g_strcmp0 (opened, table->pairing) != 0)
      return false;
    let_join (self, channel);
    return true;
  }

  /* A friend whose joining was cut short may use the invitation again. */
  if (!g_str_equal (channel_get_fingerprint (channel), table->contact.fingerprint) ||
      (opened != NULL && table->contact.is_confirmed))
    return false;

  *reason = REASON_BUSY;
  if (!is_worth_having (self, false))
    return false;
  welcome (self, channel);
  return true;
}
