/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Asks the tic-tac-toe plugin questions, through its public interface alone. */

#pragma once

#include "test-kit.h"

/* One bit a cell. */
typedef unsigned CellSet;

#define CENTRE cells_named ("b2")
#define CORNERS cells_named ("a1 c1 a3 c3")
#define EDGES cells_named ("b1 a2 c2 b3")

#define FOR_EACH_CELL(cell, set)                                                                   \
  for (ParlorCell (cell) = 0; (cell) < 9; (cell)++)                                                \
    if (((set) >> (cell) &1) != 0)

extern const ParlorPlugin *game;

void probe_init (int *argc, char ***argv);

CellSet cells_named (const char *names);
unsigned count_cells (CellSet cells);
/* The eight lines, and then 0. */
const CellSet *get_lines (void);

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

ParlorValue get_value (Position position, ParlorMove move);
CellSet get_moves_proved (Position position, ParlorProof proof);
ParlorMove choose (Position position, const char *level, uint64_t seed);
/* Every move that the level plays, over many seeds. */
CellSet get_choices (Position position, const char *level);

/* Every position that can arise, once each. The caller frees the array. */
GArray *list_positions (void);
void for_each_undecided (void (*check) (Position position));
