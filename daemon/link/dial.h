/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* One attempt to reach a friend: it tries all addresses at once, and says hello at the first where
 * the right certificate answers. */

#pragma once

#include "link/channel.h"
#include "link/link-error.h"

typedef struct Dial Dial;

typedef struct {
  const char *const *addresses;
  const char *fingerprint;
  const char *game;
  const char *pairing;
  const char *secret; /* or NULL */
} DialOrder;

/* Called once, and must free the dial. It gets a channel that was welcomed, which is its own, with
 * the address that led there; or else a LINK_ERROR. */
typedef void (*DialFunc) (Channel *channel,
                          const char *address,
                          const GError *error,
                          gpointer user_data);

Dial *
dial_new (GTlsCertificate *identity, const DialOrder *order, DialFunc done, gpointer user_data);
void dial_free (Dial *self);

/* The LINK_ERROR for a friend's refusal. */
GError *dial_explain_refusal (Reason reason);
