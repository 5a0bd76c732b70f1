/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Solves the end of a round by trying every move. Nothing else proves a draw. */

#pragma once

#include "search.h"

/* Whether either side still has room for a five. */
bool ending_is_open (const Lines *lines);

/* The exact score of the search's state, unless the budget runs out. */
int ending_solve (Search *search, int alpha, int beta);
