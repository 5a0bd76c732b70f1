/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* What the digit keys pick on a board. */

#pragma once

#include <parlor/parlor.h>

#define KEYPAD_NO_BLOCK (-1)

/* Whether digits pick anything on this game's board. */
gboolean keypad_applies (ParlorGame *game);

/* The cell that a digit picks, which need not be legal; or NULL.
 *
 * With gravity the digit is a column, and the cell is where a piece would land, or the top of a
 * full column. On a board of three by three, digits lie as on a keypad, with 1 at the bottom left.
 * Where several blocks are open, a first digit picks one of them, and a second its cell.
 *
 * block holds what the first digit picked. Start it at KEYPAD_NO_BLOCK, and put that back when the
 * position changes or another key is pressed. */
const char *keypad_pick (ParlorGame *game, ParlorPosition *position, guint digit, int *block);

/* The one block that holds every legal cell, or KEYPAD_NO_BLOCK. */
int keypad_forced_block (ParlorGame *game, ParlorPosition *position);

/* Whether a block holds a legal cell. */
gboolean keypad_block_is_open (ParlorGame *game, ParlorPosition *position, guint block);
