/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Moves that branch off a round, to step through or to watch: a refutation, or the person's own. */

#pragma once

#include "session-round.h"
#include "session-seat.h"

typedef struct SessionLine SessionLine;

/* Called when its positions have come, and after each step that it takes by itself. */
typedef void (*SessionLineFunc) (gpointer user_data);

/* It borrows the round, and the seat, which tells its errors. It starts out empty. */
SessionLine *session_line_new (SessionSeat *seat,
                               const SessionRound *round,
                               SessionLineFunc func,
                               gpointer data);
void session_line_free (SessionLine *self);

/* Branches off after so many of the round's moves, with none of its own shown yet. Either part may
 * be NULL. */
void session_line_set (SessionLine *self, guint stem, const char *first, const char *const *rest);

/* Puts a move, which must be legal there, after those that are shown, and shows it too. */
void session_line_extend (SessionLine *self, const char *move);

/* Takes in the round's move before its own, and shows the position before that. */
void session_line_branch_sooner (SessionLine *self);

/* Shows so many of its moves: at once, or one by one. Either ends what was playing. */
void session_line_show (SessionLine *self, int depth);
void session_line_play_to (SessionLine *self, guint depth);

guint session_line_get_stem (const SessionLine *self);
guint session_line_get_length (const SessionLine *self);
guint session_line_get_depth (const SessionLine *self);
gboolean session_line_is_loading (const SessionLine *self);

/* After so many of its moves; NULL while it is loading or empty. */
ParlorPosition *session_line_get_position (const SessionLine *self, guint depth);
