/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The rules a second time, on a grid and straight from their definitions. */

#pragma once

#include "kit/random.h"
#include "rules/board.h"

typedef struct {
  RuleSet rules;
  char at[BOARD_SIZE][BOARD_SIZE]; /* by column and row: 'x' is black, 'o' white and '.' empty */
} Grid;

Grid grid_from_lines (const Lines *lines, RuleSet rules);

/* Each asks about a stone on an empty point. */
bool grid_wins (Grid *grid, int column, int row, char stone);
Foul grid_find_foul (Grid *grid, int column, int row, char stone);

/* A crowd of stones, mostly of one colour and in no order of play, so that fouls abound. */
Lines scatter_crowd (Random *random);
/* An undecided position after so many legal moves in a square of that side. */
Board scatter_round (RuleSet rules, int n_plies, int side, Random *random);
