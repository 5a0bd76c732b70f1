/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Hints, analysis and the overlay for the seat's table. It asks before advice costs anything, and
 * drops its advice as soon as the table changes.
 *
 * It emits "advised" with a text to speak, or NULL, whenever its advice changes, and "hinted" with
 * the cell of a hint. */

#pragma once

#include "session-advice.h"
#include "session-seat.h"

typedef enum {
  SESSION_ADVICE_HINT,
  SESSION_ADVICE_ANALYSIS, /* these two are switches, which stay on from move to move */
  SESSION_ADVICE_OVERLAY,
  SESSION_N_ADVICE_KINDS,
} SessionAdviceKind;

#define SESSION_TYPE_COACH (session_coach_get_type ())
G_DECLARE_FINAL_TYPE (SessionCoach, session_coach, SESSION, COACH, GSimpleActionGroup)

/* The seat must have a table. Its actions are hint, analysis and overlay. */
SessionCoach *session_coach_new (SessionSeat *seat);

/* Asks for the next step of a hint or flips a switch; or has the seat refuse. */
void session_coach_toggle (SessionCoach *self, SessionAdviceKind kind);
/* Asks for a hint's last step at once. */
void session_coach_tell_move (SessionCoach *self);
gboolean session_coach_is_on (SessionCoach *self, SessionAdviceKind kind);

/* Looks at the table's position, if a switch is on. Call it once that position is on the screen. */
void session_coach_look (SessionCoach *self);

/* Some advice is sought, and has not come yet. */
gboolean session_coach_is_busy (SessionCoach *self);

/* Only ever about the table's present position. */
const SessionAdvice *session_coach_get_advice (SessionCoach *self);

/* One kind of advice in words, or NULL. */
char *session_coach_word (SessionCoach *self, SessionAdviceKind kind);
