/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Calls and sentences that the commands and both games share. */

#pragma once

#include <parlor/parlor.h>

/* Plays a move as typed. A refusal says why, and what would be right. */
char *actions_play (ParlorTable *table, gint64 revision, const char *move, GError **error);

/* The reasons for and against a move in a position; none if they can't be had. */
GPtrArray *actions_explain (ParlorGame *game, ParlorPosition *position, const char *move);

/* "Hint: column 4." and its reasons. */
char *actions_word_hint (ParlorGame *game, const char *move, GPtrArray *reasons);

/* Fails unless the game has an overlay. */
gboolean actions_check_overlay (ParlorGame *game, GError **error);

/* Hands each of the service's notices to tell(), and dismisses it. */
void actions_tell_notices (ParlorClient *client,
                           void (*tell) (const char *text, gpointer data),
                           gpointer data);

/* Whether an answer means yes, in the locale's language or in English. */
gboolean actions_is_yes (const char *answer);
