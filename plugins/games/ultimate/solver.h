/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The exact search, which plays every line to the end of the round. */

#pragma once

#include "tree.h"

/* With more room than this, the solver is not worth trying. */
#define SOLVER_ROOM 36

/* What the move leads to for the side that makes it; unproved if the budget runs out. A win or a
 * loss comes within board_room() plies. */
ParlorProof solver_prove_move (Tree *tree, const Node *root, Move move);
