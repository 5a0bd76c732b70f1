/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The exact search for a win within so many plies, by threats and quiet moves alike. */

#pragma once

#include "search.h"

/* For the side to move, in an undecided state. The answer means nothing once the budget is out. */
bool finish_exists (Search *search, const State *state, int max_plies);
