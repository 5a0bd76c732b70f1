/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Reviews the person's finished rounds in spare time, one after another, and saves each one's
 * accuracy and the puzzles that its lessons make.
 *
 * It keeps no queue: a round is unreviewed for as long as its row says so. So the service may leave
 * or be killed at any moment, and a later one takes up the recent rounds that are left. */

#pragma once

#include "learning/recent-rounds.h"

typedef struct Reviewer Reviewer;

typedef void (*ReviewerFunc) (gpointer user_data);

/* It does nothing until it is told of a round, or asked to catch up. */
Reviewer *reviewer_new (const TableContext *context);
void reviewer_free (Reviewer *reviewer);

/* For a TableContext. A recorded round is reviewed once no table has changed for a moment. */
void reviewer_note_play (const Table *table, bool is_recorded, gpointer reviewer);

/* Takes up all of a game's recent rounds at once. Returns how many are yet to be reviewed. */
unsigned reviewer_catch_up (Reviewer *reviewer, const Rules *rules);

/* The function is called from the main loop after each review, of any game. */
void reviewer_watch (Reviewer *reviewer, ReviewerFunc func, gpointer user_data);
void reviewer_unwatch (Reviewer *reviewer, gpointer user_data);

/* Drops all work on a game, or with NULL on every game. */
void reviewer_stop (Reviewer *reviewer, const Rules *rules);
