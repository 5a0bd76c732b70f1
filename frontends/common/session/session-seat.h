/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The person's place at one table. It carries their changes to the service, asks first where one
 * costs something, and says why one can't be made. It never blocks.
 *
 * A front end draws the table, passes on input, and answers these signals:
 *
 *   "asked" ()                   session_seat_get_question() has changed
 *   "refused" (const char *why)  something was not done, and a retry would not help
 *   "practising" ()              a practice round or a puzzle is being set up, so show the table
 *   "reviewing" (SessionRound *) the person wants to look at a round
 *   "record-cleared" ()
 *   "outdated" ()                the game was rebuilt, so drop all that was made from it; its board
 *                                may differ. "notify::table" follows, even for the same table.
 *   "notify::table", "notify::failure" */

#pragma once

#include "session-change.h"
#include "session-round.h"
#include "session-table.h"

#include <parlor/parlor.h>

#define SESSION_TYPE_SEAT (session_seat_get_type ())
G_DECLARE_FINAL_TYPE (SessionSeat, session_seat, SESSION, SEAT, GSimpleActionGroup)

/* Its actions are undo, redo, resign, new-round and computer-starts; and for a friend's table
 * allow, decline and leave. Declining also withdraws the person's own request to take back. */
SessionSeat *session_seat_new (void);

ParlorClient *session_seat_get_client (SessionSeat *self);
void session_seat_set_client (SessionSeat *self, ParlorClient *client);

/* NULL until one is set. Selecting also makes it the service's current table. A seat stays at a
 * table whose game has gone: a move meant for it must not land in another, and it may come back. */
ParlorTable *session_seat_get_table (SessionSeat *self);
void session_seat_set_table (SessionSeat *self, ParlorTable *table);
void session_seat_select (SessionSeat *self, ParlorTable *table);

/* The last table that it was at, apart from puzzles and friends; or NULL. */
ParlorTable *session_seat_get_last_opponent (SessionSeat *self);

/* Activates one of its actions, or refuses one that is not enabled. */
void session_seat_act (SessionSeat *self, const char *action);
/* Why one of them can't be taken at a table; or NULL. */
const char *session_find_objection (ParlorTable *table, const char *action);

/* A new round that player 1 or 2 starts; with 0, whoever is next. */
void session_seat_start (SessionSeat *self, guint starter);

/* How long a result must have been on show for a move's key to go on: it was meant for the round.
 */
#define SESSION_RESULT_PAUSE (500 * G_TIME_SPAN_MILLISECOND)

/* Where nobody is to move: another try after a wrong move, and else the next round or puzzle. */
void session_seat_go_on (SessionSeat *self);

/* Takes any change, asks about its cost, and sends it. */
void session_seat_request (SessionSeat *self, SessionChange *change);

/* Whether the table's game has gone, or its plugin keeps the round from going on. */
gboolean session_seat_is_halted (SessionSeat *self);

/* It is a person's turn, the table is not halted, and no change of theirs is on its way. Checking
 * refuses if not. */
gboolean session_seat_can_play (SessionSeat *self);
gboolean session_seat_check_turn (SessionSeat *self);

/* Sends a move as it was typed, or refuses it and returns FALSE. */
gboolean session_seat_play (SessionSeat *self, const char *typed);

/* Moves to a table, and starts a practice round there after a move list; or refuses, if the table
 * is NULL since its game has gone. */
void
session_seat_practise (SessionSeat *self, ParlorTable *table, guint starter, const char *moves);

void session_seat_review (SessionSeat *self, SessionRound *round);
/* The same for the table's round if that is over, and else for the newest in its history. */
void session_seat_review_last (SessionSeat *self);
/* The same for an empty board of the table's game. */
void session_seat_study (SessionSeat *self);

void session_seat_clear_record (SessionSeat *self, ParlorTable *table);

/* A change was sent and the table does not show it yet, so further input is premature. */
gboolean session_seat_is_changing (SessionSeat *self);
/* The last round is on its way to a review, for which further input is meant. */
gboolean session_seat_is_recalling (SessionSeat *self);
/* Any of its calls is unanswered, as while the computer thinks about a move. */
gboolean session_seat_is_busy (SessionSeat *self);

/* The open question, or NULL. It is withdrawn when the round that it is about is gone. */
const SessionQuestion *session_seat_get_question (SessionSeat *self);
void session_seat_answer (SessionSeat *self, gboolean agrees);

/* Takes the question's cost and the closure, which runs if the person agrees; or at once, if there
 * is no cost. */
void session_seat_ask (SessionSeat *self, SessionQuestion question, GClosure *agreed);

/* Why the last change was not made, while a retry might make it; or NULL. */
const char *session_seat_get_failure (SessionSeat *self);
/* Sends that change again, or gives the table's faulty plugin a new chance. */
void session_seat_retry (SessionSeat *self);

/* Why nothing can be played or saved now, that failure included; or NULL. */
char *session_seat_dup_trouble (SessionSeat *self);

/* These emit "refused". */
void session_seat_refuse (SessionSeat *self, const char *why);
void session_seat_report (SessionSeat *self, const GError *error);

/* Whether the caller called a call off, and so may be gone. The error alone can't tell, since a
 * service that leaves cancels its searches too. */
static inline gboolean
session_was_called_off (GAsyncResult *result)
{
  return g_cancellable_is_cancelled (g_task_get_cancellable (G_TASK (result)));
}
