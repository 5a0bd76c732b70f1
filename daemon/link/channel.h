/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Messages over one TLS connection, on which both ends have shown a certificate. */

#pragma once

#include "link/message.h"

#include <gio/gio.h>

typedef struct Channel Channel;

/* Any of these may free the channel. */
typedef struct {
  void (*opened) (Channel *channel, gpointer user_data); /* after the handshake */
  void (*received) (Channel *channel, const Message *message, gpointer user_data);
  /* For any cause, such as a message that is too long or can't be read. */
  void (*closed) (Channel *channel, gpointer user_data);
} ChannelHandlers;

/* With a fingerprint it is the client, and opens only to that certificate. With NULL it is the
 * server, and opens to any. */
Channel *channel_new (GSocketConnection *connection,
                      GTlsCertificate *identity,
                      const char *fingerprint,
                      const ChannelHandlers *handlers,
                      gpointer user_data);
/* Closes it at once. No handler is called afterwards. */
void channel_free (Channel *self);
/* The same, but first gives what was sent a moment to arrive. */
void channel_finish (Channel *self);

void channel_set_handlers (Channel *self, const ChannelHandlers *handlers, gpointer user_data);

/* Of the certificate that the other end has shown, or NULL. */
const char *channel_get_fingerprint (const Channel *self);
/* The other end's host. */
const char *channel_get_host (const Channel *self);
bool channel_is_loopback (const Channel *self);

/* A table that still waits to be sent gives way to a newer one, so the queue stays short. */
void channel_send (Channel *self, const Message *message);
void channel_refuse (Channel *self, Reason reason);
/* Asks for one message. Nothing is read until then, so the other end can't pile up work here. */
void channel_receive (Channel *self);
