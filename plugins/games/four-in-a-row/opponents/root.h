/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* What the solver has proved so far of each move on one board. */

#pragma once

#include "lookahead.h"
#include "solver/solver.h"

typedef struct {
  Cells cell;
  Bounds bounds; /* for the side that makes it */
  int priority;  /* how early to try it */
} RootMove;

typedef struct {
  Solver *solver;
  Budget *budget;
  Board board;
  int n_moves;
  RootMove moves[COLUMNS]; /* the most promising first, whatever the solver did before */
  /* Where a proof is unlikely, the estimates are made first. Otherwise its depth is 0. */
  Lookahead foresight;
  uint64_t foresight_work;
} Root;

/* The round is not over, and cells are some of its legal moves. */
void
root_begin (Root *root, Solver *solver, Board board, Cells cells, const ParlorRequest *request);

/* Each of these returns NULL if the request stops first. */

/* The first move that reaches goal; NULL too if there is none. */
const RootMove *root_find_reaching (Root *root, int goal);
/* The first move with the highest score, which is then exact. */
const RootMove *root_find_best (Root *root);

/* The best that is known, for when the request stopped too early. */
ParlorValue root_guess_best (Root *root);

/* As can_win() in ParlorPlugin. */
ParlorAnswer root_can_win (Solver *solver, Board board, int n_moves, const ParlorRequest *request);

/* Whole analyses. A value is proved where its score is exact by the time the request stops, and is
 * otherwise an estimate that agrees with what is known. */
ParlorValue analyze_best_move (Solver *solver, Board board, const ParlorRequest *request);
size_t
analyze_all_moves (Solver *solver, Board board, const ParlorRequest *request, ParlorValue *values);
