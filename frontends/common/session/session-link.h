/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Makes the link to a friend: invites one, joins one, or finds one at a new address. It does one of
 * these at a time, and a new one takes the place of the last. A name or an address may be NULL or
 * empty, for none.
 *
 * It emits "changed" with a text to speak, or NULL; and "linked" once joining or reaching has
 * worked. */

#pragma once

#include "session-seat.h"

#define SESSION_TYPE_LINK (session_link_get_type ())
G_DECLARE_FINAL_TYPE (SessionLink, session_link, SESSION, LINK, GObject)

/* The seat must have a table. */
SessionLink *session_link_new (SessionSeat *seat);

/* Moves the seat to its game's remote table, or refuses and returns FALSE. */
gboolean session_go_to_friend (SessionSeat *seat);
/* Whether a text is meant as an invitation, however damaged. */
gboolean session_mentions_invitation (const char *text);
/* The URI of a file, and of a `parlor:` link as it was written. */
char *session_dup_link (GFile *file);
/* What a friend would be told that the person is called. */
const char *session_suggest_name (SessionSeat *seat);

/* These two are for the seat's table. Inviting needs a remote one. */
void session_link_invite (SessionLink *self, const char *name, const char *address);
void session_link_reach (SessionLink *self, const char *address);

/* Reads an invitation, and touches no network. */
void session_link_inspect (SessionLink *self, const char *text);
/* Accepts one, and moves the seat to its table. */
void session_link_join (SessionLink *self, const char *text, const char *name, const char *address);
/* After that has failed, the same at another address. */
gboolean session_link_can_rejoin (SessionLink *self);
void session_link_rejoin (SessionLink *self, const char *address);

/* Stops waiting, and forgets the failure and what was inspected. */
void session_link_reset (SessionLink *self);

gboolean session_link_is_busy (SessionLink *self);
/* What it is busy with, where that can take a while; or NULL. */
const char *session_link_word_wait (SessionLink *self);
/* Why the last of those failed, and what to try; or NULL. */
const char *session_link_get_failure (SessionLink *self);
/* The invitation that it made, while that is open at the seat's table; or NULL. */
const char *session_link_get_invitation (SessionLink *self);
/* What was last inspected, and its game; or NULL. */
ParlorInvitation *session_link_get_inspected (SessionLink *self);
ParlorGame *session_link_get_inspected_game (SessionLink *self);
