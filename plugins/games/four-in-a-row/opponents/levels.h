/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* How each level picks its column. */

#pragma once

#include "solver/solver.h"

/* Fewer on the small boards, where it would otherwise see to the end and could not be beaten. */
enum {
  SMALL_BOARD_HARD_NODES = N_CELLS <= 20 ? 3000 : 60000,
  HARD_NODES = N_CELLS <= 30 ? SMALL_BOARD_HARD_NODES : 600000,
};

int choose_easy (Board board, const ParlorRequest *request);
int choose_normal (Board board, const ParlorRequest *request);
int choose_hard (Board board, const ParlorRequest *request);
int choose_perfect (Solver *solver, Board board, const ParlorRequest *request);
