/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Which table a choice of a game, or of its size or rule set, leads to. */

#pragma once

#include "session-seat.h"

/* Whether the game's family offers a choice. */
gboolean session_family_has_choice (ParlorClient *client, ParlorGame *game);

/* Whether a table is still there, and of the game's family. */
gboolean session_family_holds (ParlorGame *game, ParlorTable *table);

/* Where a person comes back to the game's family: the seat's table if that is of it, and else the
 * one last played. NULL if the family has gone. */
ParlorTable *session_family_get_table (SessionSeat *seat, ParlorGame *game);

/* The variant's table at the level of another; without that level, its table last played. */
ParlorTable *session_family_match_level (ParlorGame *variant, ParlorTable *table);

/* The next or the previous game of the family, in a ring. */
ParlorGame *session_family_get_neighbor (ParlorClient *client, ParlorGame *game, int step);

/* Moves the seat to that neighbour, or refuses where there is none. */
void session_family_step (SessionSeat *seat, int step);
