/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* How each level picks its column. */

#pragma once

#include "solver/solver.h"

enum {
  HARD_NODES = 600000
};

int choose_easy (Board board, const ParlorRequest *request);
int choose_normal (Board board, const ParlorRequest *request);
int choose_hard (Board board, const ParlorRequest *request);
int choose_perfect (Solver *solver, Board board, const ParlorRequest *request);
