/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* What two machines say to each other. docs/developer/link-protocol.md has the meaning of each. */

#pragma once

#include <glib.h>
#include <stdbool.h>

#define PROTOCOL_VERSION 1
#define MESSAGE_MAX_SIZE 8192

typedef enum {
  MESSAGE_HELLO,
  MESSAGE_WELCOME,
  MESSAGE_REFUSAL,
  MESSAGE_TABLE,
} MessageKind;

typedef enum {
  REASON_BUSY, /* also any that this release does not know */
  REASON_RELEASE,
  REASON_NO_GAME,
  REASON_UNKNOWN,
  REASON_MISMATCH,
} Reason;

typedef struct {
  MessageKind kind;

  /* A hello. In one of another version, only the version is read. */
  int version;
  char *game;
  char *pairing;
  char *secret; /* NULL but when joining */

  Reason reason;

  /* A table. */
  GVariant *statement;
  guint16 port; /* on which the sender listens, or 0 */
} Message;

GBytes *message_write (const Message *message);
/* The message must be zeroed, and be cleared whatever the result. */
bool message_read (Message *message, const char *data, size_t size);
void message_clear (Message *message);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Message, message_clear)
