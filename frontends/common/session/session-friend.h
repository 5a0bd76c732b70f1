/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* What there is to tell of the friend at the seat's table, beyond the board. At a table of another
 * kind there is nothing.
 *
 * It emits "changed" with a text to speak, or NULL. */

#pragma once

#include "session-seat.h"

#define SESSION_TYPE_FRIEND (session_friend_get_type ())
G_DECLARE_FINAL_TYPE (SessionFriend, session_friend, SESSION, FRIEND, GObject)

/* The seat must have a table. */
SessionFriend *session_friend_new (SessionSeat *seat);

/* What waits to be delivered, or why nothing can be; or NULL. */
const char *session_friend_word_delivery (SessionFriend *self);
/* The open request to take a move back, or until the next move its outcome; or NULL. */
const char *session_friend_word_request (SessionFriend *self);

/* The last round, while the person may have missed its end; else NULL. */
char *session_friend_word_last_round (SessionFriend *self);
void session_friend_review_last_round (SessionFriend *self);
gboolean session_friend_is_busy (SessionFriend *self);
