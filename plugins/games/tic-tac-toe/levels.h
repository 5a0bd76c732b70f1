/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The computer's three ways to play. */

#pragma once

#include "solver.h"

/* The moves that the level likes best, all equally. The round is undecided. */
Cells levels_get_candidates (Solver *solver, Board board, const char *level);
