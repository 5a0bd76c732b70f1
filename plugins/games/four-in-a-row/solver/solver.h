/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The exact solver: its tables and threads, and the limits of one request. */

#pragma once

#include "kit/budget.h"
#include "kit/processor.h"
#include "prover.h"

#include <glib.h>

#define SOLVER_DEFAULT_TABLE_SIZE ((size_t) 64 << 20)

typedef struct Solver Solver;

/* Empty for a size that has none. */
Book embedded_book (void);
/* NULL on a big-endian processor. */
const Network *embedded_network (void);

/* The fastest that needs no other instructions. */
ProveFunc solver_get_prove_func (Instructions instructions);

/* Maps no memory before a search needs it. table_size is a power of two. */
Solver *solver_new (Instructions instructions, size_t table_size);
void solver_free (Solver *solver);

/* Starts on a request, whose options and limits hold until the next. The budget that it returns is
 * the solver's own, and counts the nodes of all threads. */
Budget *solver_begin (Solver *solver, const ParlorRequest *request);

/* What the rules and the book say of a board, which may be finished. */
Bounds solver_look_up (const Solver *solver, Board board);

/* Bounds that settle whether the score reaches goal, unless the request stops or about max_nodes
 * go by first. The board may be finished. */
Bounds solver_test (Solver *solver, Board board, int goal, uint64_t max_nodes);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Solver, solver_free)
