/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The exact value of every move. */

#pragma once

#include "board.h"

/* It serves boards of one size. */
typedef struct Solver Solver;

Solver *solver_new (void);
void solver_free (Solver *solver);

/* These enclose the questions of one request. Its limit of work does not apply: an answer is exact
 * unless should_stop() cuts it short, and so does not depend on what the solver remembers. */
void solver_begin (Solver *solver, Board board, const ParlorRequest *request);
void solver_end (Solver *solver);

/* From then on, only what is known already or lies one move ahead gets proved. */
bool solver_is_stopped (const Solver *solver);

/* Whether the side can force a line within so many plies, on an undecided board. */
bool solver_wins_within (Solver *solver, Board board, ParlorSide side, unsigned plies);
/* Whether the move wins, draws or loses. */
ParlorProof solver_prove (Solver *solver, Board board, ParlorCell move);
/* And how soon. */
ParlorValue solver_value (Solver *solver, Board board, ParlorCell move);
