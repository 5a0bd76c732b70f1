/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Tells positions apart, but not from their mirror images, nor by the order of their moves. */

#pragma once

#include "puzzle.h"

/* The ways to turn, mirror or fold a board that take lines to lines and small boards to small
 * boards, and keep what is down. An array with a ParlorCell[PARLOR_MAX_CELLS] for each. */
GArray *symmetry_list (const Rules *rules);

/* A hash of the pieces, and of the cells that may be played. The moves are legal. */
uint64_t symmetry_get_key (const Rules *rules, const GArray *symmetries, const MoveList *moves);

/* Gives the puzzle an id that depends on its key alone, and begins with the prefix. */
void symmetry_name_puzzle (const Rules *rules,
                           const GArray *symmetries,
                           const char *prefix,
                           Puzzle *puzzle);
