/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Joining an invitation, and reaching a friend at a typed address. Both end when the two tables
 * have heard from each other. */

#include "link/address.h"
#include "link/errand.h"
#include "link/identity.h"
#include "link/methods.h"

/* From the welcome on. */
#define PATIENCE_MS 5000

static bool
is_joining (const Errand *errand)
{
  return errand->invitation.secret != NULL;
}

/* Until the channel is handed over, the watch only keeps a second errand away. */
static void
on_outcome (const GError *error, gpointer user_data)
{
  Errand *errand = user_data;

  if (errand->deadline == 0)
    return;
  if (error != NULL)
    errand_fail (errand, error);
  else
    errand_succeed (
        errand, is_joining (errand) ? g_variant_new ("(s)", peer_get_game (errand->peer)) : NULL);
}

static void
on_deadline (gpointer user_data)
{
  Errand *errand = user_data;

  errand->deadline = 0;
  errand_refuse (
      errand, LINK_ERROR_UNREACHABLE,
      "the link is made, but your friend has gone again; the round goes on when they are back");
}

static void
hand_over (Errand *errand)
{
  errand->deadline = g_timeout_add_once (PATIENCE_MS, on_deadline, errand);
  if (g_strcmp0 (peer_get_table (errand->peer)->pairing, errand->pairing) == 0)
    peer_adopt_dialled (errand->peer, g_steal_pointer (&errand->channel), errand->dialled_address);
}

/* A friend can invite anew only after leaving. That is believed once they have said welcome. */
static bool
supersedes_link (const Errand *errand)
{
  const PeerTable *table = peer_get_table (errand->peer);

  return table->bond == BOND_JOINED && !g_str_equal (table->pairing, errand->pairing) &&
         g_str_equal (table->contact.fingerprint, errand->invitation.fingerprint);
}

/* For a friend on this same machine there is no need to listen on the network. */
static void
save_link (Errand *errand)
{
  const char *host = channel_is_loopback (errand->channel) ? "127.0.0.1" : "";
  g_autofree char *contact = contact_write (&(Contact) {
      .host = (char *) host,
      .fingerprint = errand->invitation.fingerprint,
      .addresses = errand->invitation.addresses,
  });

  if (supersedes_link (errand))
    peer_call (errand->peer, "NoteDesertion",
               g_variant_new ("(s)", peer_get_table (errand->peer)->pairing), NULL, NULL);
  errand_call_service (errand, "Join", g_variant_new ("(ssb)", errand->pairing, contact, FALSE),
                       hand_over);
}

/* The inviter's clock decides. This one only explains why nobody listens any more. */
static bool
seems_expired (const Errand *errand, const GError *error)
{
  return is_joining (errand) && errand->invitation.expires <= g_get_real_time () / G_USEC_PER_SEC &&
         (error->code == LINK_ERROR_UNREACHABLE || error->code == LINK_ERROR_REFUSED);
}

static void
on_dialled (Channel *channel, const char *address, const GError *error, gpointer user_data)
{
  Errand *errand = user_data;

  errand->channel = channel;
  errand->dialled_address = g_strdup (address);
  g_clear_pointer (&errand->dial, dial_free);

  if (error != NULL && !is_joining (errand) && error->code == LINK_ERROR_REFUSED)
    peer_note_trouble (errand->peer, error);
  if (error != NULL && seems_expired (errand, error))
    errand_refuse (errand, LINK_ERROR_EXPIRED,
                   "the invitation has expired; ask your friend for a new one");
  else if (error != NULL)
    errand_fail (errand, error);
  else if (is_joining (errand))
    save_link (errand);
  else
    hand_over (errand);
}

static void
dial (Errand *errand, const char *fingerprint)
{
  DialOrder order = { (const char *const *) errand->invitation.addresses, fingerprint,
                      peer_get_game (errand->peer), errand->pairing, errand->invitation.secret };

  errand->is_watching = peer_watch (errand->peer, on_outcome, errand);
  if (errand->is_watching)
    errand->dial = dial_new (errand->identity, &order, on_dialled, errand);
  else
    errand_refuse (errand, LINK_ERROR_NOT_ALLOWED,
                   "this game is being connected already; wait for that");
}

static void
dial_inviter (Errand *errand)
{
  errand->pairing = invitation_name_pairing (errand->invitation.secret);
  if (supersedes_link (errand) || errand_check_free (errand))
    dial (errand, errand->invitation.fingerprint);
}

static bool
read_invitation (Errand *errand, const char *text, GError **error)
{
  Invitation *invitation = &errand->invitation;
  g_autofree char *own = identity_fingerprint (errand->identity);

  if (!invitation_read (invitation, text, error))
    return false;
  if (g_str_equal (invitation->fingerprint, own))
    return link_fail (error, LINK_ERROR_OWN_INVITATION,
                      "this is your own invitation; send it to your friend");

  if (errand->host != NULL) {
    if (errand->port == 0)
      g_free (address_split (invitation->addresses[0], &errand->port, NULL));
    g_strfreev (invitation->addresses);
    invitation->addresses = errand_list_typed_address (errand);
  }
  return true;
}

void
method_join (Hub *hub, GDBusMethodInvocation *call, const char *text, const char *address)
{
  Errand *errand = errand_new (call, address);
  g_autoptr (GError) error = NULL;

  if (errand == NULL)
    return;
  if (read_invitation (errand, text, &error))
    errand_find_peer (errand, hub, errand->invitation.game, dial_inviter);
  else
    errand_fail (errand, error);
}

static void
dial_friend (Errand *errand)
{
  const PeerTable *table = peer_get_table (errand->peer);

  if (table->bond != BOND_JOINED) {
    errand_refuse (errand, LINK_ERROR_NOT_ALLOWED,
                   "no friend is at this table; invite one, or join an invitation");
    return;
  }
  errand->pairing = g_strdup (table->pairing);
  errand->invitation.addresses = errand_list_typed_address (errand);
  dial (errand, table->contact.fingerprint);
}

void
method_reach (Hub *hub, GDBusMethodInvocation *call, const char *game, const char *address)
{
  Errand *errand = errand_new (call, address);
  g_autoptr (GError) error = g_error_new_literal (G_DBUS_ERROR, G_DBUS_ERROR_INVALID_ARGS,
                                                  "name the address at which your friend is now");

  if (errand == NULL)
    return;
  if (errand->host != NULL)
    errand_find_peer (errand, hub, game, dial_friend);
  else
    errand_fail (errand, error);
}
