/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The exact value of every move. */

#pragma once

#include "board.h"

typedef struct Solver Solver;

Solver *solver_new (void);
void solver_free (Solver *solver);

/* For the side that makes the move: 0 for a draw, and for a win one more than the cells that stay
 * empty, so that a faster win scores more. A loss is the negative. */
int solver_score (Solver *solver, Board board, ParlorCell move);
ParlorValue solver_value (Solver *solver, Board board, ParlorCell move);
