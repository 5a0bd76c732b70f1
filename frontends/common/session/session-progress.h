/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* How the person's play at one game has gone. It reads again whenever a round or a puzzle ends, and
 * while rounds are being reviewed. It emits "changed". */

#pragma once

#include "session-seat.h"

#define SESSION_TYPE_PROGRESS (session_progress_get_type ())
G_DECLARE_FINAL_TYPE (SessionProgress, session_progress, SESSION, PROGRESS, GObject)

/* Errors are the seat's to tell. */
SessionProgress *session_progress_new (SessionSeat *seat, ParlorGame *game);

/* NULL until it has first come. */
ParlorProgress *session_progress_get (SessionProgress *self);
gboolean session_progress_is_reading (SessionProgress *self);

/* Arrays of double, oldest first, for a chart. */
GArray *session_progress_list_ratings (GPtrArray *points);
GArray *session_progress_list_accuracies (ParlorProgress *progress);
