/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* From what a person typed or pointed at, to a move of a game. */

#pragma once

#include "notation.h"

#include <parlor/parlor.h>

Notation typed_move_get_notation (ParlorGame *game);

/* The move in the service's spelling, if it is legal. Otherwise the text, folded, and with a
 * column's letter as its number. */
char *typed_move_spell (ParlorGame *game, ParlorPosition *position, const char *typed);

/* The move that choosing a cell means, legal or not: with gravity, its column. */
char *typed_move_for_cell (ParlorGame *game, const char *cell);
