/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Why a move in a puzzle was wrong, played out as numbered pieces. It follows the seat's table, and
 * never gives the solution away.
 *
 * It emits "changed" with a text to speak, or NULL. */

#pragma once

#include "session-advice.h"
#include "session-seat.h"

#define SESSION_TYPE_REFUTATION (session_refutation_get_type ())
G_DECLARE_FINAL_TYPE (SessionRefutation, session_refutation, SESSION, REFUTATION, GObject)

/* The seat must have a table. */
SessionRefutation *session_refutation_new (SessionSeat *seat);

/* What to show in place of the table's position, and to say; NULL unless a move was wrong. */
ParlorPosition *session_refutation_get_position (SessionRefutation *self);
char *session_refutation_word (SessionRefutation *self);
/* The same with its moves, for those who don't see them. */
char *session_refutation_word_aloud (SessionRefutation *self);
const SessionAdvice *session_refutation_get_advice (SessionRefutation *self);

/* Its reason is still being sought. */
gboolean session_refutation_is_busy (SessionRefutation *self);
