/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* An earlier position of the round at the seat's table, to look at and not to play on. It gives no
 * advice, so it costs nothing. Any change to the round ends it.
 *
 * It emits "changed" with a text to speak, or NULL. */

#pragma once

#include "session-seat.h"

#define SESSION_TYPE_LOOK_BACK (session_look_back_get_type ())
G_DECLARE_FINAL_TYPE (SessionLookBack, session_look_back, SESSION, LOOK_BACK, GObject)

/* The seat must have a table. */
SessionLookBack *session_look_back_new (SessionSeat *seat);

/* Shows the position after so many moves, or so many more than now. The round's own ends it. */
void session_look_back_go_to (SessionLookBack *self, int n_moves);
void session_look_back_step (SessionLookBack *self, int distance);
/* Returns whether it was looking back. */
gboolean session_look_back_end (SessionLookBack *self);

/* Both are NULL while the round's own position is to be shown. "Looking back at move 5 of 12." */
ParlorPosition *session_look_back_get_position (SessionLookBack *self);
char *session_look_back_word (SessionLookBack *self);
