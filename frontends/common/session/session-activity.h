/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The few things that a person can do with a game, and the tables at which each is done. */

#pragma once

#include "session-seat.h"

typedef enum {
  SESSION_ACTIVITY_PLAY, /* against the computer, or a second person at the same board */
  SESSION_ACTIVITY_PUZZLES,
  SESSION_ACTIVITY_STUDY, /* needs no table */
  SESSION_ACTIVITY_FRIEND,
  SESSION_N_ACTIVITIES
} SessionActivity;

SessionActivity session_activity_at (ParlorTable *table);
const char *session_activity_get_title (SessionActivity activity);

/* The game's own tables for it. The client keeps them alive. */
GPtrArray *session_activity_list_tables (SessionActivity activity, ParlorGame *game);

/* Whether the seat's game has it. */
gboolean session_activity_is_offered (SessionActivity activity, SessionSeat *seat);

/* Takes it up in the seat's game, or refuses. Play goes on against the last opponent. */
void session_activity_begin (SessionActivity activity, SessionSeat *seat);
