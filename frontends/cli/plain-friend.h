/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The plain game's part in playing a friend on another machine. */

#pragma once

#include "session-friend.h"

/* Tells the friend's news as it comes, with the words that answer it. */
SessionFriend *plain_friend_follow (SessionSeat *seat);
/* How the link stands, and what to type. Nothing at a table of another kind. */
void plain_friend_tell (SessionSeat *seat);

/* Each takes what was typed after its word, and returns once it is done. */
gboolean plain_friend_invite (SessionSeat *seat, const char *address, GError **error);
gboolean plain_friend_join (SessionSeat *seat, const char *words, GError **error);
gboolean plain_friend_reach (SessionSeat *seat, const char *address, GError **error);
