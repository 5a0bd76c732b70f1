/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Turns move lists into positions, with the service as the judge of the rules. */

#pragma once

#include "move-list.h"

#include <parlor/parlor.h>

/* The position after the list. An error names the first move that can't be played, and why. */
ParlorPosition *positions_after_list (ParlorGame *game, const MoveList *list, GError **error);

/* The same for moves typed on one line. */
ParlorPosition *positions_after_text (ParlorGame *game, const char *text, GError **error);

/* All the moves that led to a position, as a move list. */
char *positions_to_list (ParlorPosition *position);
