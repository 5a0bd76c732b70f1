/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* How to find and know one friend. The service saves it with the table, as text. */

#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct {
  bool is_inviter;   /* this end */
  bool is_confirmed; /* the friend has been heard from since joining, so the secret is spent */
  char *host;        /* at which this end listens, as for door_open() */
  guint16 port;
  char *fingerprint; /* the friend's; empty until one has joined */
  GStrv addresses;   /* the friend's, the latest first */
} Contact;

/* An unreadable text gives one that knows nobody, and listens only within this machine. */
Contact contact_read (const char *text);
char *contact_write (const Contact *contact);
void contact_clear (Contact *contact);

/* Puts the address first. The oldest may go. */
void contact_remember (Contact *contact, const char *address);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Contact, contact_clear)
