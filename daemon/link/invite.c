/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Inviting: listen, have the service save the invitation, and only then hand it out. */

#include "link/address.h"
#include "link/errand.h"
#include "link/identity.h"
#include "link/methods.h"

static void
hand_out (Errand *errand)
{
  g_autofree char *text = invitation_write (&errand->invitation);

  errand_succeed (errand, g_variant_new ("(s)", text));
}

static GStrv
list_hosts (const Errand *errand, const char *numeric_host)
{
  if (numeric_host[0] == '\0')
    return address_list_own_hosts ();
  return g_strdupv ((char *[]) { errand->host, NULL });
}

/* The host is as for door_open(). */
static void
invite_at (Errand *errand, const char *host)
{
  Invitation *invitation = &errand->invitation;
  g_auto (GStrv) hosts = list_hosts (errand, host);
  g_autoptr (GError) error = NULL;

  if (hosts[0] == NULL) {
    errand_refuse (errand, LINK_ERROR_CANNOT_LISTEN,
                   "this machine is on no network; connect it, or for a friend who is logged in "
                   "here name the address 127.0.0.1");
    return;
  }

  peer_stop_listening (errand->peer);
  errand->door = door_open (peer_get_reception (errand->peer), host, errand->port, &error);
  if (errand->door == NULL) {
    errand_fail (errand, error);
    return;
  }

  invitation->game = g_strdup (peer_get_game (errand->peer));
  invitation->fingerprint = identity_fingerprint (errand->identity);
  invitation->secret = identity_make_secret (SECRET_BYTES);
  invitation->addresses = g_new0 (char *, g_strv_length (hosts) + 1);
  for (size_t i = 0; hosts[i] != NULL; i++)
    invitation->addresses[i] = address_join (hosts[i], door_get_port (errand->door));

  g_autofree char *pairing = invitation_name_pairing (invitation->secret);
  g_autofree char *contact = contact_write (&(Contact) {
      .is_inviter = true,
      .host = (char *) host,
      .port = door_get_port (errand->door),
      .fingerprint = (char *) "",
      .addresses = (char *[]) { NULL },
  });
  errand_call_service (
      errand, "Invite",
      g_variant_new ("(sst)", pairing, contact, invitation->expires * G_USEC_PER_SEC), hand_out);
}

/* Of a name's addresses, a friend is likeliest to reach one on the network, and then one of IPv4.
 */
static int
rank_host (GInetAddress *host)
{
  return 2 * g_inet_address_get_is_loopback (host) +
         (g_inet_address_get_family (host) != G_SOCKET_FAMILY_IPV4);
}

static int
compare_hosts (gconstpointer first, gconstpointer second)
{
  return rank_host ((GInetAddress *) first) - rank_host ((GInetAddress *) second);
}

static void
on_resolved (GObject *resolver, GAsyncResult *result, gpointer user_data)
{
  Errand *errand = user_data;
  g_autolist (GInetAddress) found = g_list_sort (
      g_resolver_lookup_by_name_finish (G_RESOLVER (resolver), result, NULL), compare_hosts);

  /* Many systems give their own name a loopback address, where no friend could come. */
  if (found == NULL ||
      (g_inet_address_get_is_loopback (found->data) && !g_hostname_is_ip_address (errand->host) &&
       !g_str_equal (errand->host, "localhost"))) {
    errand_refuse (
        errand, LINK_ERROR_CANNOT_LISTEN,
        "that name leads to no address on a network; name one of this machine's by its number");
    return;
  }

  g_autofree char *host = g_inet_address_get_is_any (found->data)
                              ? g_strdup ("")
                              : g_inet_address_to_string (found->data);
  invite_at (errand, host);
}

static void
choose_host (Errand *errand)
{
  g_autoptr (GResolver) resolver = g_resolver_get_default ();

  if (!errand_check_free (errand))
    return;
  if (errand->host != NULL)
    g_resolver_lookup_by_name_async (resolver, errand->host, NULL, on_resolved, errand);
  else
    invite_at (errand, "");
}

void
method_invite (
    Hub *hub, GDBusMethodInvocation *call, const char *game, const char *address, int lifetime)
{
  Errand *errand = errand_new (call, address);

  if (errand == NULL)
    return;
  errand->invitation.expires = g_get_real_time () / G_USEC_PER_SEC + lifetime;
  errand_find_peer (errand, hub, game, choose_host);
}
