/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The rules of Qubic. A set of cells is one 64-bit word, with a bit for each ParlorCell. */

#pragma once

#include "kit/random.h"
#include "parlor-plugin.h"

#define N_CELLS 64
#define N_LINES 76
#define N_SYMMETRIES 192

typedef uint64_t Cells;

/* A set of lines, with a bit for each index into cube_lines. */
typedef uint64_t Lines __attribute__ ((vector_size (16)));

/* A position as the side to move sees it. */
typedef struct {
  Cells own;
  Cells other;
} Cube;

extern Cells cube_lines[N_LINES];
extern Lines cube_lines_through[N_CELLS];

ParlorSide cube_to_move (Cube cube);
ParlorResult cube_result (Cube cube);
ParlorLine cells_to_line (Cells cells);

/* Each symmetry takes lines to lines, and symmetry 0 changes nothing. */
int cell_transform (int cell, int symmetry);
Cube cube_transform (Cube cube, int symmetry);
/* Any total order. */
int cube_compare (Cube a, Cube b);
/* The least of the position's images. */
Cube cube_canonical (Cube cube);

static inline Cells
cell_bit (int cell)
{
  return UINT64_C (1) << cell;
}

static inline int
cells_first (Cells cells)
{
  /* The mask only tells static analysis the range. */
  return __builtin_ctzll (cells) & (N_CELLS - 1);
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

/* One cell of a set that is not empty. */
static inline int
cells_pick (Cells cells, Random *random)
{
  for (uint32_t skipped = random_below (random, cells_count (cells)); skipped > 0; skipped--)
    cells &= cells - 1;
  return cells_first (cells);
}

static inline bool
lines_any (Lines lines)
{
  return (lines[0] | lines[1]) != 0;
}

static inline int
lines_count (Lines lines)
{
  return __builtin_popcountll (lines[0]) + __builtin_popcountll (lines[1]);
}

/* Takes a line out of a set that is not empty, and returns its cells. */
static inline Cells
lines_pop (Lines *lines)
{
  uint64_t low = (*lines)[0];
  uint64_t high = (*lines)[1];

  if (low != 0) {
    *lines = (Lines) { low & (low - 1), high };
    return cube_lines[__builtin_ctzll (low)];
  }
  *lines = (Lines) { 0, high & (high - 1) };
  return cube_lines[64 + __builtin_ctzll (high)];
}

static inline uint64_t
cube_hash (Cube cube)
{
  return random_mix (random_mix (cube.own + 1) ^ cube.other);
}

static inline Cells
cube_empty (Cube cube)
{
  return ~(cube.own | cube.other);
}

static inline Cube
cube_play (Cube cube, int cell)
{
  return (Cube) { cube.other, cube.own | cell_bit (cell) };
}
