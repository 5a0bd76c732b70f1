/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "link/channel.h"

#include "link/identity.h"

#include <netinet/in.h>
#include <netinet/tcp.h>

#define FINISH_PATIENCE_MS 2000

/* The kernel finds a silent connection dead after about this long, without waking the program. */
#define QUIET_SECONDS 10
#define PROBE_SECONDS 3
#define DEAD_SECONDS 20

/* Its owner holds one reference, and each operation that is under way another. */
struct Channel {
  GSocketConnection *connection;
  GIOStream *tls;
  GCancellable *cancellable;
  const ChannelHandlers *handlers;
  gpointer user_data;

  char *wanted_fingerprint;
  char *fingerprint;
  char *host;
  bool is_loopback;

  GQueue unsent; /* of GByteArray */
  bool ends_in_table;
  GByteArray *sending;

  bool is_receiving;
  guint32 length; /* big-endian, as it comes */
  char *body;
  guint finish_timer;
};

static void
clear (gpointer data)
{
  Channel *self = data;

  /* Or else closing the TLS stream might wait for the other end. */
  g_socket_close (g_socket_connection_get_socket (self->connection), NULL);
  g_clear_object (&self->tls);
  g_object_unref (self->connection);
  g_object_unref (self->cancellable);
  g_queue_clear_full (&self->unsent, (GDestroyNotify) g_byte_array_unref);
  g_free (self->wanted_fingerprint);
  g_free (self->fingerprint);
  g_free (self->host);
  g_free (self->body);
}

static void
channel_release (Channel *self)
{
  g_rc_box_release_full (self, clear);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Channel, channel_release)

/* Ends an operation, and says whether to go on. */
static bool
goes_on (Channel *self, bool has_succeeded)
{
  if (g_cancellable_is_cancelled (self->cancellable))
    return false;
  if (!has_succeeded) {
    g_cancellable_cancel (self->cancellable);
    self->handlers->closed (self, self->user_data);
  }
  return has_succeeded;
}

/* Sending */

static void send_next (Channel *self);

static void
on_sent (GObject *stream, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (Channel) self = user_data;

  g_clear_pointer (&self->sending, g_byte_array_unref);
  if (goes_on (self,
               g_output_stream_write_all_finish (G_OUTPUT_STREAM (stream), result, NULL, NULL)))
    send_next (self);
}

static void
send_next (Channel *self)
{
  if (self->sending != NULL || self->unsent.length == 0)
    return;
  self->sending = g_queue_pop_head (&self->unsent);
  g_output_stream_write_all_async (g_io_stream_get_output_stream (self->tls), self->sending->data,
                                   self->sending->len, G_PRIORITY_DEFAULT, self->cancellable,
                                   on_sent, g_rc_box_acquire (self));
}

void
channel_send (Channel *self, const Message *message)
{
  g_autoptr (GBytes) body = message_write (message);
  guint32 length = GUINT32_TO_BE (g_bytes_get_size (body));
  GByteArray *frame = g_byte_array_new ();

  g_byte_array_append (frame, (guint8 *) &length, sizeof length);
  g_byte_array_append (frame, g_bytes_get_data (body, NULL), g_bytes_get_size (body));
  if (self->unsent.length > 0 && self->ends_in_table && message->kind == MESSAGE_TABLE)
    g_byte_array_unref (g_queue_pop_tail (&self->unsent));
  g_queue_push_tail (&self->unsent, frame);
  self->ends_in_table = message->kind == MESSAGE_TABLE;
  send_next (self);
}

void
channel_refuse (Channel *self, Reason reason)
{
  channel_send (self, &(Message) { MESSAGE_REFUSAL, .reason = reason });
}

/* Receiving */

static void
start_reading (Channel *self, void *buffer, size_t size, GAsyncReadyCallback callback)
{
  g_input_stream_read_all_async (g_io_stream_get_input_stream (self->tls), buffer, size,
                                 G_PRIORITY_DEFAULT, self->cancellable, callback,
                                 g_rc_box_acquire (self));
}

static bool
has_read (GObject *stream, GAsyncResult *result, size_t size)
{
  gsize n_read;

  return g_input_stream_read_all_finish (G_INPUT_STREAM (stream), result, &n_read, NULL) &&
         n_read == size;
}

static void
on_body (GObject *stream, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (Channel) self = user_data;
  g_autofree char *body = g_steal_pointer (&self->body);
  g_auto (Message) message = { 0 };
  size_t size = GUINT32_FROM_BE (self->length);

  self->is_receiving = false;
  if (goes_on (self, has_read (stream, result, size) && message_read (&message, body, size)))
    self->handlers->received (self, &message, self->user_data);
}

static void
on_length (GObject *stream, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (Channel) self = user_data;
  size_t size = GUINT32_FROM_BE (self->length);

  if (goes_on (self, has_read (stream, result, sizeof self->length) && size > 0 &&
                         size <= MESSAGE_MAX_SIZE)) {
    self->body = g_malloc (size);
    start_reading (self, self->body, size, on_body);
  }
}

void
channel_receive (Channel *self)
{
  if (self->is_receiving)
    return;
  self->is_receiving = true;
  start_reading (self, &self->length, sizeof self->length, on_length);
}

/* Opening */

static gboolean
accepts (Channel *self, GTlsCertificate *certificate)
{
  g_free (self->fingerprint);
  self->fingerprint = certificate != NULL ? identity_fingerprint (certificate) : NULL;
  return self->fingerprint != NULL && (self->wanted_fingerprint == NULL ||
                                       g_str_equal (self->fingerprint, self->wanted_fingerprint));
}

/* The certificate is checked again, since GIO asks only about those that it doubts. */
static void
on_handshake (GObject *object, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (Channel) self = user_data;
  GTlsConnection *tls = G_TLS_CONNECTION (object);

  if (goes_on (self, g_tls_connection_handshake_finish (tls, result, NULL) &&
                         accepts (self, g_tls_connection_get_peer_certificate (tls))))
    self->handlers->opened (self, self->user_data);
}

static bool
prepare_socket (Channel *self)
{
  GSocket *socket = g_socket_connection_get_socket (self->connection);
  g_autoptr (GSocketAddress) remote = g_socket_get_remote_address (socket, NULL);

  if (remote == NULL)
    return false;

  GInetAddress *host = g_inet_socket_address_get_address (G_INET_SOCKET_ADDRESS (remote));
  self->host = g_inet_address_to_string (host);
  self->is_loopback = g_inet_address_get_is_loopback (host);

  g_socket_set_keepalive (socket, TRUE);
  return g_socket_set_option (socket, IPPROTO_TCP, TCP_NODELAY, 1, NULL) &&
         g_socket_set_option (socket, IPPROTO_TCP, TCP_KEEPIDLE, QUIET_SECONDS, NULL) &&
         g_socket_set_option (socket, IPPROTO_TCP, TCP_KEEPINTVL, PROBE_SECONDS, NULL) &&
         g_socket_set_option (socket, IPPROTO_TCP, TCP_USER_TIMEOUT, DEAD_SECONDS * 1000, NULL);
}

Channel *
channel_new (GSocketConnection *connection,
             GTlsCertificate *identity,
             const char *fingerprint,
             const ChannelHandlers *handlers,
             gpointer user_data)
{
  g_autoptr (Channel) self = g_rc_box_new0 (Channel);
  GIOStream *base = G_IO_STREAM (connection);

  *self = (Channel) { g_object_ref (connection), NULL, g_cancellable_new (), handlers, user_data };
  self->wanted_fingerprint = g_strdup (fingerprint);
  self->tls = fingerprint != NULL ? g_tls_client_connection_new (base, NULL, NULL)
                                  : g_tls_server_connection_new (base, identity, NULL);
  if (self->tls == NULL || !prepare_socket (self))
    return NULL;

  g_object_set (self->tls, "certificate", identity, "database", NULL, NULL);
  if (fingerprint == NULL)
    g_object_set (self->tls, "authentication-mode", G_TLS_AUTHENTICATION_REQUIRED, NULL);
  g_signal_connect_swapped (self->tls, "accept-certificate", G_CALLBACK (accepts), self);
  g_tls_connection_handshake_async (G_TLS_CONNECTION (self->tls), G_PRIORITY_DEFAULT,
                                    self->cancellable, on_handshake, g_rc_box_acquire (self));
  return g_steal_pointer (&self);
}

void
channel_set_handlers (Channel *self, const ChannelHandlers *handlers, gpointer user_data)
{
  self->handlers = handlers;
  self->user_data = user_data;
}

const char *
channel_get_fingerprint (const Channel *self)
{
  return self->fingerprint;
}

const char *
channel_get_host (const Channel *self)
{
  return self->host;
}

bool
channel_is_loopback (const Channel *self)
{
  return self->is_loopback;
}

/* Closing */

void
channel_free (Channel *self)
{
  g_clear_handle_id (&self->finish_timer, g_source_remove);
  g_cancellable_cancel (self->cancellable);
  channel_release (self);
}

static void
skip_message (Channel *self, const Message *message, gpointer user_data)
{
  channel_receive (self);
}

static void
free_when_closed (Channel *self, gpointer user_data)
{
  channel_free (self);
}

static void
on_out_of_patience (gpointer user_data)
{
  ((Channel *) user_data)->finish_timer = 0;
  channel_free (user_data);
}

/* To close with something unread would reset the connection, and the other end might lose what was
 * sent. So this reads on until that end, which has been told, closes. */
void
channel_finish (Channel *self)
{
  static const ChannelHandlers handlers = { NULL, skip_message, free_when_closed };

  channel_set_handlers (self, &handlers, NULL);
  self->finish_timer = g_timeout_add_once (FINISH_PATIENCE_MS, on_out_of_patience, self);
  channel_receive (self);
}
