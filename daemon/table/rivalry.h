/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The house rules that only the rival's table has: how strong it is, and what moves the rating. */

#pragma once

#include "table/table-state.h"

/* For a round that begins. A held strength outside the game's range is taken as its nearer end. */
void rivalry_choose_strength (TableState *state, unsigned held_strength);

/* For a round that is being recorded, which gets the new rating if there is one. */
void rivalry_rate (TableState *state, SavedRound *finished);
