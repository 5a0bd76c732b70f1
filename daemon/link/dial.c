/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "link/dial.h"

#include "link/address.h"
#include "link/identity.h"

#define PATIENCE_MS 10000

typedef struct {
  Dial *dial;
  char *address;
  Channel *channel;
} Attempt;

/* Its owner holds one reference, and each connection that is being made another. */
struct Dial {
  GTlsCertificate *identity;
  char *fingerprint;
  Message hello;
  DialFunc done;
  gpointer user_data;

  Attempt attempts[MAX_ADDRESSES];
  size_t n_attempts;
  size_t n_failed;
  bool has_met_another;
  Attempt *chosen;
  GCancellable *connecting;
  guint deadline;
};

static void
clear (gpointer data)
{
  Dial *self = data;

  for (size_t i = 0; i < self->n_attempts; i++)
    g_free (self->attempts[i].address);
  g_object_unref (self->connecting);
  message_clear (&self->hello);
  g_free (self->fingerprint);
}

static void
dial_release (Dial *self)
{
  g_rc_box_release_full (self, clear);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Dial, dial_release)

static void
stop_all_but (Dial *self, const Attempt *kept)
{
  g_cancellable_cancel (self->connecting);
  for (size_t i = 0; i < self->n_attempts; i++)
    if (&self->attempts[i] != kept)
      g_clear_pointer (&self->attempts[i].channel, channel_free);
}

void
dial_free (Dial *self)
{
  g_clear_handle_id (&self->deadline, g_source_remove);
  stop_all_but (self, NULL);
  dial_release (self);
}

/* Failing */

GError *
dial_explain_refusal (Reason reason)
{
  static const struct {
    LinkError code;
    const char *text;
  } refusals[] = {
    [REASON_BUSY] = { LINK_ERROR_UNREACHABLE,
                      "your friend's Parlor answers, but can't use its saves now; try again" },
    [REASON_RELEASE] = { LINK_ERROR_OTHER_RELEASE,
                         "your friend has another release of Parlor; update the older one" },
    [REASON_NO_GAME] = { LINK_ERROR_FRIEND_LACKS_GAME,
                         "your friend's Parlor does not have this game now" },
    [REASON_UNKNOWN] = { LINK_ERROR_REFUSED, "the invitation has been used or withdrawn, or is "
                                             "wrong; ask your friend for a new one" },
    [REASON_MISMATCH] = { LINK_ERROR_MISMATCH,
                          "the two of you hold different rounds; leave, and invite again" },
  };

  return g_error_new_literal (LINK_ERROR, refusals[reason].code, refusals[reason].text);
}

static void
give_up (Dial *self)
{
  const char *addresses[MAX_ADDRESSES + 1] = { NULL };
  g_autoptr (GError) error = NULL;

  for (size_t i = 0; i < self->n_attempts; i++)
    addresses[i] = self->attempts[i].address;

  g_autofree char *list = g_strjoinv (", ", (char **) addresses);
  if (self->has_met_another && self->chosen == NULL)
    link_fail (&error, LINK_ERROR_IMPOSTOR,
               "the machine at %s is not your friend's; check the address, or ask for a new "
               "invitation",
               list);
  else
    link_fail (&error, LINK_ERROR_UNREACHABLE,
               "nobody answers at %s; check that your friend is logged in and the invitation still "
               "open, that you share a network or a VPN, and that no firewall blocks that port",
               list);
  self->done (NULL, NULL, error, self->user_data);
}

static void
on_deadline (gpointer user_data)
{
  ((Dial *) user_data)->deadline = 0;
  give_up (user_data);
}

static void
fail (Attempt *attempt)
{
  Dial *self = attempt->dial;

  g_clear_pointer (&attempt->channel, channel_free);
  if (attempt == self->chosen || ++self->n_failed == self->n_attempts)
    give_up (self);
}

/* The steps of an attempt */

/* A hello on two connections would leave each end with a different one. */
static void
on_opened (Channel *channel, gpointer user_data)
{
  Attempt *attempt = user_data;
  Dial *self = attempt->dial;

  self->chosen = attempt;
  stop_all_but (self, attempt);
  channel_send (channel, &self->hello);
  channel_receive (channel);
}

static void
on_received (Channel *channel, const Message *message, gpointer user_data)
{
  Attempt *attempt = user_data;
  g_autoptr (Dial) self = g_rc_box_acquire (attempt->dial);
  g_autoptr (GError) error = NULL;

  if (message->kind == MESSAGE_WELCOME) {
    self->done (g_steal_pointer (&attempt->channel), attempt->address, NULL, self->user_data);
  } else {
    error =
        dial_explain_refusal (message->kind == MESSAGE_REFUSAL ? message->reason : REASON_RELEASE);
    self->done (NULL, NULL, error, self->user_data);
  }
}

/* Two machines may have the same private address, so it may be this one that has answered. */
static void
on_closed (Channel *channel, gpointer user_data)
{
  Attempt *attempt = user_data;
  Dial *self = attempt->dial;
  const char *shown = channel_get_fingerprint (channel);
  g_autofree char *own = identity_fingerprint (self->identity);

  self->has_met_another |=
      shown != NULL && !g_str_equal (shown, self->fingerprint) && !g_str_equal (shown, own);
  fail (attempt);
}

static void
on_connected (GObject *client, GAsyncResult *result, gpointer user_data)
{
  static const ChannelHandlers handlers = { on_opened, on_received, on_closed };
  Attempt *attempt = user_data;
  g_autoptr (Dial) self = attempt->dial;
  g_autoptr (GSocketConnection) connection =
      g_socket_client_connect_to_host_finish (G_SOCKET_CLIENT (client), result, NULL);

  if (g_cancellable_is_cancelled (self->connecting))
    return;
  if (connection != NULL)
    attempt->channel =
        channel_new (connection, self->identity, self->fingerprint, &handlers, attempt);
  if (attempt->channel == NULL)
    fail (attempt);
}

Dial *
dial_new (GTlsCertificate *identity, const DialOrder *order, DialFunc done, gpointer user_data)
{
  g_autoptr (GSocketClient) client = g_socket_client_new ();
  Dial *self = g_rc_box_new (Dial);
  Message hello = { MESSAGE_HELLO, PROTOCOL_VERSION, g_strdup (order->game),
                    g_strdup (order->pairing), g_strdup (order->secret) };

  *self = (Dial) { identity, g_strdup (order->fingerprint), hello, done, user_data };
  self->connecting = g_cancellable_new ();
  self->deadline = g_timeout_add_once (PATIENCE_MS, on_deadline, self);

  /* A proxy is for the web, and a friend is on the same network. */
  g_socket_client_set_enable_proxy (client, FALSE);
  for (size_t i = 0; i < MAX_ADDRESSES && order->addresses[i] != NULL; i++) {
    Attempt *attempt = &self->attempts[self->n_attempts++];

    *attempt = (Attempt) { g_rc_box_acquire (self), g_strdup (order->addresses[i]) };
    g_socket_client_connect_to_host_async (client, attempt->address, DEFAULT_PORT, self->connecting,
                                           on_connected, attempt);
  }
  return self;
}
