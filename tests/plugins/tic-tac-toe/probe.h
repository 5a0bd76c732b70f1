/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Asks the tic-tac-toe plugin questions, through its public interface alone. */

#pragma once

#include "test-kit.h"

/* One bit a cell. */
typedef unsigned CellSet;

#define MAX_CELLS 25
#define MAX_LINES 28

#define CENTRE cells_titled ("centre")
#define INNER_CELLS cells_titled ("inner")
#define CORNERS cells_titled ("corner")
#define EDGES cells_titled ("edge")

#define FOR_EACH_CELL(cell, set)                                                                   \
  for (ParlorCell (cell) = 0; (cell) < MAX_CELLS; (cell)++)                                        \
    if (((set) >> (cell) & 1) != 0)

/* The size under test; 3 by 3 at first. */
extern const ParlorPlugin *game;

void probe_init (int *argc, char ***argv);
void probe_select (unsigned width);
/* Adds the test once for each size, as /tic-tac-toe/SIZE/NAME. */
void probe_add_for_each_size (const char *name, GTestFunc test);

CellSet cells_named (const char *names);
CellSet cells_titled (const char *title);
unsigned count_cells (CellSet cells);
/* The lines, and then 0. */
const CellSet *get_lines (void);
unsigned count_lines_through (ParlorCell cell);

Position position_after (const char *moves);
Position play (Position position, ParlorMove move);
bool is_over (Position position);
CellSet get_legal (Position position);
CellSet get_pieces (Position position, ParlorSide side);
/* The empty cells that complete a line of the side to move, or of the other. */
CellSet get_wins (Position position);
CellSet get_blocks (Position position);
/* The moves that leave the mover two threats, and the other side none. */
CellSet get_forks (Position position);

/* Of the side: the lines that hold two of its pieces and nothing else, and then 0. */
void list_pairs (Position position, ParlorSide side, CellSet *pairs);

ParlorValue get_value (Position position, ParlorMove move);
CellSet get_moves_proved (Position position, ParlorProof proof);
ParlorMove choose (Position position, const char *level, uint64_t seed);
/* Every move that the level plays, over many seeds. */
CellSet get_choices (Position position, const char *level);

/* On 3 by 3 every position that can arise, once each; on a larger board, those of some seeded
 * rounds. The caller frees the array. */
GArray *list_positions (void);
void for_each_undecided (void (*check) (Position position));

/* A page of the help, and the test of its statements. */
typedef struct {
  const char *name;
  const char *title;
  void (*check) (const ParlorPage *page);
} PageTest;

/* Adds the tests, which are in the order of the help of the size under test and cover all of it. */
void probe_add_page_tests (const PageTest *tests, size_t n_tests);
/* A test quotes the words that it proves, so that the help can't change them unnoticed. */
void says (const ParlorPage *page, const char *words);
