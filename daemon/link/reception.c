/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "link/reception.h"

#include "link/identity.h"

#define PATIENCE_MS 10000
#define MAX_SILENT 64
/* GIO gives each handshake one of ten threads, which this program's own calls need too. */
#define MAX_SPEAKING 8

struct Reception {
  AdmitFunc admit;
  gpointer user_data;
  GQueue silent; /* of Guest, oldest first */
  GQueue speaking;
};

typedef struct {
  GList link;
  GQueue *queue;
  Reception *reception;
  GSocketConnection *connection;
  GInetAddress *host;
  guint deadline;
  guint first_word; /* watches for it */
  Channel *channel;
  bool is_refused;
} Guest;

static void
guest_free (Guest *guest)
{
  g_queue_unlink (guest->queue, &guest->link);
  g_clear_handle_id (&guest->deadline, g_source_remove);
  g_clear_handle_id (&guest->first_word, g_source_remove);
  g_clear_pointer (&guest->channel, channel_free);
  g_object_unref (guest->connection);
  g_object_unref (guest->host);
  g_free (guest);
}

/* The oldest guest from the host that has the most, so that a flood crowds out only itself. */
static Guest *
find_dispensable (const GQueue *queue)
{
  Guest *chosen = NULL;
  size_t most = 0;

  for (const GList *link = queue->head; link != NULL; link = link->next) {
    Guest *guest = link->data;
    size_t count = 0;

    for (const GList *other = link; other != NULL; other = other->next)
      count += g_inet_address_equal (guest->host, ((Guest *) other->data)->host);
    if (count > most) {
      most = count;
      chosen = guest;
    }
  }
  return chosen;
}

static void
enqueue (Guest *guest, GQueue *queue, size_t capacity)
{
  if (queue->length == capacity)
    guest_free (find_dispensable (queue));
  guest->queue = queue;
  g_queue_push_tail_link (queue, &guest->link);
}

static void
on_opened (Channel *channel, gpointer user_data)
{
  channel_receive (channel);
}

/* One that is refused stays among the counted until it goes. */
static void
on_received (Channel *channel, const Message *message, gpointer user_data)
{
  Guest *guest = user_data;
  Reception *self = guest->reception;
  Reason reason = REASON_RELEASE;

  if (guest->is_refused || message->kind != MESSAGE_HELLO) {
    guest_free (guest);
  } else if (message->version == PROTOCOL_VERSION &&
             self->admit (channel, message, &reason, self->user_data)) {
    guest->channel = NULL;
    guest_free (guest);
  } else {
    guest->is_refused = true;
    channel_refuse (channel, reason);
    channel_receive (channel);
  }
}

static void
on_closed (Channel *channel, gpointer guest)
{
  guest_free (guest);
}

static gboolean
on_first_word (GSocket *socket, GIOCondition condition, gpointer user_data)
{
  static const ChannelHandlers handlers = { on_opened, on_received, on_closed };
  Guest *guest = user_data;
  GTlsCertificate *identity = identity_get (NULL);

  guest->first_word = 0;
  if (identity != NULL && g_socket_get_available_bytes (socket) > 0)
    guest->channel = channel_new (guest->connection, identity, NULL, &handlers, guest);

  if (guest->channel == NULL) {
    guest_free (guest);
  } else {
    g_queue_unlink (guest->queue, &guest->link);
    enqueue (guest, &guest->reception->speaking, MAX_SPEAKING);
  }
  return G_SOURCE_REMOVE;
}

static void
on_deadline (gpointer user_data)
{
  ((Guest *) user_data)->deadline = 0;
  guest_free (user_data);
}

void
reception_add (Reception *self, GSocketConnection *connection)
{
  GSocket *socket = g_socket_connection_get_socket (connection);
  g_autoptr (GSocketAddress) remote = g_socket_get_remote_address (socket, NULL);

  if (remote == NULL)
    return;

  g_autoptr (GSource) source = g_socket_create_source (socket, G_IO_IN, NULL);
  Guest *guest = g_new (Guest, 1);

  *guest =
      (Guest) { { .data = guest }, .reception = self, .connection = g_object_ref (connection) };
  guest->host = g_object_ref (g_inet_socket_address_get_address (G_INET_SOCKET_ADDRESS (remote)));
  guest->deadline = g_timeout_add_once (PATIENCE_MS, on_deadline, guest);
  g_source_set_callback (source, G_SOURCE_FUNC (on_first_word), guest, NULL);
  guest->first_word = g_source_attach (source, NULL);
  enqueue (guest, &self->silent, MAX_SILENT);
}

Reception *
reception_new (AdmitFunc admit, gpointer user_data)
{
  Reception *self = g_new (Reception, 1);

  *self = (Reception) { admit, user_data };
  return self;
}
