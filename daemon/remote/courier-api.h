/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* What the service and parlor-link say to each other. It is no public API: the two come from one
 * release. Each remote table has this interface:
 *
 *   Read () → dispatch, and the signal Changed (dispatch)
 *   Invite (s pairing, s contact, t expires)
 *   Withdraw (s pairing)
 *   Join (s pairing, s contact, b is_inviter)
 *   SetContact (s pairing, s contact)
 *   Deliver (s pairing, statement) → s news
 *   NoteDesertion (s pairing)
 *   Report (s pairing, s presence) */

#pragma once

#include "words.h"

#include <glib.h>

#define SERVICE_NAME "org.parlor.Games1"
#define SERVICE_PATH "/org/parlor/Games1"
#define COURIER_INTERFACE SERVICE_NAME ".Courier"
#define LINK_NAME "org.parlor.Link1"

/* The round's number, the sender's name, its acts, how many of the other's it has, and whether it
 * has left. */
#define STATEMENT_MEMBERS "ussub"
#define STATEMENT_TYPE "(" STATEMENT_MEMBERS ")"

/* The game, the bond, the pairing, the contact, when an invitation expires, and what to tell the
 * friend. */
#define DISPATCH_TYPE "(sssst" STATEMENT_TYPE ")"

static inline char *
courier_make_path (const char *game)
{
  return g_strdelimit (g_strconcat (SERVICE_PATH "/", game, "/" REMOTE_LEVEL, NULL), "-", '_');
}
