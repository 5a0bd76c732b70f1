/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* What the solver has proved so far of each move on one board. */

#pragma once

#include "solver/solver.h"

typedef struct {
  Cells move;
  Bounds bounds; /* for the side that makes it */
  int promise;   /* how early to try it */
} Option;

typedef struct {
  Solver *solver;
  Budget *budget;
  Board board;
  int n_options;
  Option options[COLUMNS]; /* the most promising first, whatever the solver did before */
} Study;

/* The round is not over, and moves are some of its legal ones. */
void
study_begin (Study *study, Solver *solver, Board board, Cells moves, const ParlorRequest *request);

/* Each of these returns NULL if the request stops first. */

/* The first option that reaches goal; NULL too if there is none. */
const Option *study_find_reaching (Study *study, int goal);
/* The first option with the highest score, which is then exact. */
const Option *study_find_best (Study *study);

/* The best that is known, for when the request stopped too early. */
ParlorValue study_guess_best (Study *study);

/* Whole analyses. A value is proved where its score is exact by the time the request stops, and is
 * otherwise an estimate that agrees with what is known. */
ParlorValue analyze_best_move (Solver *solver, Board board, const ParlorRequest *request);
size_t
analyze_all_moves (Solver *solver, Board board, const ParlorRequest *request, ParlorValue *values);
