/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Puts into words what a friend has done besides moving: joining, coming and going, asking and
 * answering. The service has no signals for these, so they are read from how the table changes. */

#pragma once

#include <parlor/parlor.h>

/* How the table stood at the last look. */
typedef struct {
  ParlorFriendLink link;
  ParlorFriendTrouble trouble;
  guint asker;
  guint n_moves;
} SessionNews;

SessionNews session_news_begin (ParlorTable *table);

/* Each gives what has changed since its last call, or NULL. */
char *session_news_take_link (SessionNews *self, ParlorTable *table);
/* A request that is no longer open gives its outcome. */
const char *session_news_take_request (SessionNews *self, ParlorTable *table);

/* Whether the person may have missed the end of the last round with this friend: the next has
 * begun, and they have not moved in it. */
gboolean session_news_recalls_round (ParlorTable *table);
