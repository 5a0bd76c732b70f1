/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* What the tests and benchmarks of four in a row share. A Board is the plugin's position. */

#pragma once

#include "host/request.h"
#include "plugin.h"
#include "solver/solver.h"
#include "test-kit.h"

/* Small enough to map and fill quickly, which also makes its entries compete. */
#define SMALL_TABLE_SIZE MAX ((size_t) 2 << 20, TABLE_MIN_SIZE)

typedef struct {
  char moves[N_CELLS + 1];
  int score;         /* for the side to move */
  bool is_sign_only; /* the set gives only win, draw or loss */
} SolvedBoard;

/* Columns, counted from 1; anything else is skipped. */
Board board_from_moves (const char *moves);
Cells cells_from_names (const char *names);

/* After random legal moves, and unfinished. */
Board random_board (int ply, Random *random);
/* After random safe moves, with neither side about to win. */
Board quiet_board (int ply, Random *random);

/* By plain alpha-beta, which shares nothing with the solver but the rules. For late boards. */
int plain_score (Board board);

/* Of the empty board, as published. */
int known_score (void);

/* The score of a move that was proved. */
int value_to_score (Board board, ParlorValue value);
/* Unfinished boards only, and with no limit. Adds the nodes that it took to *work, if given. */
int solve_board (Solver *solver, Board board, ParlorRequest request, uint64_t *work);

ParlorRequest request_without_book (unsigned threads);

/* An array of SolvedBoard, from lines as `parlor solve` prints them. */
GArray *read_solved_file (const char *path, GError **error);
/* The same from a published set, such as "end-easy"; NULL if it is not there. */
GArray *read_solved_set (const char *name);
#define NO_SOLVED_SETS "The solved positions are not in " SOLVED_SETS_DIR

/* quick, or under -m slow, thorough. */
unsigned rounds (unsigned quick, unsigned thorough);
