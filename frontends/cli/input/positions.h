/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Turns move lists into positions, with the service as the judge of the rules. */

#pragma once

#include "move-list.h"

#include <parlor/parlor.h>

MoveList *positions_read_list (
    ParlorGame *game, const char *bytes, gsize length, MoveListSource source, GError **error);

/* The position after the list. An error names the first move that can't be played, and why. */
ParlorPosition *positions_after_list (
    ParlorGame *game, guint starter, const MoveList *list, MoveListSource source, GError **error);

/* Both of those, for moves typed on one line. */
ParlorPosition *positions_after_text (ParlorGame *game, const char *text, GError **error);

/* All the moves that led to a position, as a move list. */
char *positions_to_list (ParlorPosition *position);

/* Whether the service refused a move itself, so that wording_refusal() can say why. */
gboolean positions_is_refusal (const GError *error);
