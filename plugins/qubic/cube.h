/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The rules of Qubic. A set of cells is one 64-bit word, with a bit for each ParlorCell. */

#pragma once

#include "parlor-plugin.h"

#define N_CELLS 64
#define N_LINES 76
#define MAX_LINES_PER_CELL 7

typedef uint64_t Cells;

/* A position as the side to move sees it. */
typedef struct {
  Cells own;
  Cells other;
} Cube;

extern Cells cube_lines[N_LINES];
/* The lines through each cell, ending in 0. */
extern Cells cube_lines_through[N_CELLS][MAX_LINES_PER_CELL + 1];

ParlorSide cube_to_move (Cube cube);
ParlorResult cube_result (Cube cube);
ParlorLine cells_to_line (Cells cells);

static inline Cells
cell_bit (int cell)
{
  return UINT64_C (1) << cell;
}

static inline int
cells_first (Cells cells)
{
  return __builtin_ctzll (cells);
}

static inline int
cells_count (Cells cells)
{
  return __builtin_popcountll (cells);
}

static inline bool
cells_are_several (Cells cells)
{
  return (cells & (cells - 1)) != 0;
}

static inline Cells
cube_empty (Cube cube)
{
  return ~(cube.own | cube.other);
}

static inline Cube
cube_play (Cube cube, int cell)
{
  return (Cube){ cube.other, cube.own | cell_bit (cell) };
}

/* The same marks with the other side to move. */
static inline Cube
cube_pass (Cube cube)
{
  return (Cube){ cube.other, cube.own };
}
