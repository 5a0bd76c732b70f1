/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The exact solver: its tables and threads, and the limits of one request. */

#pragma once

#include "parlor-plugin.h"
#include "prover.h"

#include <glib.h>

#define SOLVER_DEFAULT_TABLE_SIZE ((size_t) 64 << 20)

/* The instructions that the search is built with, from slowest to fastest. */
typedef enum {
  SOLVER_PATH_PORTABLE,
  SOLVER_PATH_AVX2,
  SOLVER_PATH_AVX512,
} SolverPath;

typedef struct Solver Solver;

/* This processor also runs every slower one. */
SolverPath solver_fastest_path (void);
ProveFunc solver_path_get_func (SolverPath path);

/* Maps no memory before a search needs it. table_size is a power of two. */
Solver *solver_new (SolverPath path, size_t table_size);
void solver_free (Solver *solver);

/* Starts on a request, whose options and limits hold until the next. */
void solver_begin (Solver *solver, const ParlorRequest *request);
/* The nodes searched for the request, by all threads. */
uint64_t solver_get_work (const Solver *solver);
/* Whether the request was stopped, or has used up its work. */
bool solver_is_stopped (const Solver *solver);
/* What to report as the share of the request that is done; at first it is unknown. */
void solver_set_fraction (Solver *solver, double fraction);

/* What the rules and the book say of a board, which may be finished. */
Bounds solver_look_up (const Solver *solver, Board board);

/* Bounds that settle whether the score reaches goal, unless the request stops or about max_nodes
 * go by first. The board may be finished. */
Bounds solver_test (Solver *solver, Board board, int goal, uint64_t max_nodes);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Solver, solver_free)
