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

#include "bus-names.h"
#include "words.h"

#define COURIER_INTERFACE BUS_NAME ".Courier"

/* Each of the two has the bus start the other again, but only after this long: when the session
 * ends both are told to stop, and neither should revive the other. */
#define RESTART_DELAY_MS 1000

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
  g_autofree char *name = g_strconcat (game, "/" REMOTE_LEVEL, NULL);

  return bus_make_path (name);
}
