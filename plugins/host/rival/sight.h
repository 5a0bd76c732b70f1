/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The board as the rival sees it during one move: some of its lines, and not the others. A line
 * that is unseen is worth nothing, and nobody is imagined to complete it.
 *
 * Worth is counted so that an open line with one piece has 1, and one that lacks one piece 14.
 * Lines of five cells or more have worths of their own. */

#pragma once

#include "kit/random.h"
#include "rules.h"
#include "traits.h"

typedef struct Sight Sight;

Sight *sight_new (const Rules *rules);
void sight_free (Sight *sight);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Sight, sight_free)

/* False where lines are no guide to a good move, so that every worth and promise is 0. */
bool sight_is_guide (const Sight *sight);

/* Sets up the board after the moves, and draws what the side to move sees of it. */
void sight_look (
    Sight *sight, const ParlorMove *moves, size_t n_moves, const Traits *traits, Random *random);

/* Whether lines are long, and it sees a cell in which the side would make two threats at once. */
bool sight_shows_double_threat (const Sight *sight, ParlorSide side);

/* The cell that a legal move fills. */
ParlorCell sight_find_cell (const Sight *sight, ParlorMove move);
void sight_place (Sight *sight, ParlorSide side, ParlorCell cell);
void sight_remove (Sight *sight, ParlorCell cell);

/* Whether it fails to see what the piece just placed in the cell has done. */
bool sight_overlooks (const Sight *sight, ParlorCell cell, bool ends_round);

/* How the position seems to the side. Its pieces must be those that were placed. */
int sight_evaluate (const Sight *sight, const Position *position, ParlorSide side);

/* How much each empty cell catches the side's eye, until the next piece is placed or removed. */
const int *sight_list_promises (Sight *sight, ParlorSide side);

/* The worth of all the open lines through an empty cell, seen or not. */
double sight_get_stake (const Sight *sight, ParlorCell cell);

/* How many cells it lies beyond the surroundings of each side's last move. */
int sight_get_remoteness (const Sight *sight, ParlorCell cell);
