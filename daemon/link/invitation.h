/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The parlor: URI that one person sends to the other. docs/developer/link-protocol.md has its form.
 */

#pragma once

#include "link/link-error.h"

#define SECRET_BYTES 16

typedef struct {
  char *game;
  GStrv addresses;
  int64_t expires; /* in seconds since 1970 */
  char *fingerprint;
  char *secret;
} Invitation;

char *invitation_write (const Invitation *invitation);

/* Finds one in text that has been through a chat or a mail. No error quotes the text. */
bool invitation_read (Invitation *invitation, const char *text, GError **error);
void invitation_clear (Invitation *invitation);

/* The name of the link that a secret opens. It is all that the inviter keeps of the secret. */
char *invitation_name_pairing (const char *secret);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Invitation, invitation_clear)
