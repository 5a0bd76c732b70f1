/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The rules of Qubic: the lines of the cube, its symmetries, and who has won. */

#include "cube.h"

Cells cube_lines[N_LINES];
Lines cube_lines_through[N_CELLS];

/* Along a line, each coordinate stays at one of 0 to 3, rises or falls. */
enum {
  RISING = 4,
  FALLING,
  N_COURSES
};

static int
coordinate (int course, int step)
{
  if (course == RISING)
    return step;
  return course == FALLING ? 3 - step : course;
}

static void
add_line (int index, Cells line)
{
  cube_lines[index] = line;
  for (Cells cells = line; cells != 0; cells &= cells - 1)
    cube_lines_through[cells_first (cells)][index / 64] |= UINT64_C (1) << index % 64;
}

__attribute__ ((constructor)) static void
fill_lines (void)
{
  int n_lines = 0;

  for (int courses = 0; courses < N_COURSES * N_COURSES * N_COURSES; courses++) {
    int cells[4];
    Cells line = 0;

    for (int step = 0; step < 4; step++) {
      cells[step] = coordinate (courses / (N_COURSES * N_COURSES), step) * 16 +
                    coordinate (courses / N_COURSES % N_COURSES, step) * 4 +
                    coordinate (courses % N_COURSES, step);
      line |= cell_bit (cells[step]);
    }
    /* Each line turns up once from either end. */
    if (cells[0] < cells[3])
      add_line (n_lines++, line);
  }
}

ParlorSide
cube_to_move (Cube cube)
{
  return cells_count (cube.own) == cells_count (cube.other) ? PARLOR_FIRST : PARLOR_SECOND;
}

ParlorResult
cube_result (Cube cube)
{
  for (int i = 0; i < N_LINES; i++) {
    if ((cube.other & cube_lines[i]) == cube_lines[i])
      return cube_to_move (cube) == PARLOR_FIRST ? PARLOR_SECOND_WON : PARLOR_FIRST_WON;
  }
  return cube_empty (cube) == 0 ? PARLOR_DRAWN : PARLOR_UNDECIDED;
}

ParlorLine
cells_to_line (Cells cells)
{
  ParlorLine line = { 0 };

  for (; cells != 0 && line.length < PARLOR_MAX_SIDE_LENGTH; cells &= cells - 1)
    line.cells[line.length++] = (ParlorCell) cells_first (cells);
  return line;
}

/* Besides the 48 ways to turn and mirror a cube, there are 4 ways to shuffle its slices that keep
 * every line straight, as long as all three axes are shuffled alike. */
int
cell_transform (int cell, int symmetry)
{
  static const uint8_t shuffles[4][4] = {
    { 0, 1, 2, 3 },
    { 0, 2, 1, 3 },
    { 1, 0, 3, 2 },
    { 1, 3, 0, 2 },
  };
  static const uint8_t axis_orders[6][3] = {
    { 0, 1, 2 }, { 0, 2, 1 }, { 1, 0, 2 }, { 1, 2, 0 }, { 2, 0, 1 }, { 2, 1, 0 },
  };
  const uint8_t *shuffle = shuffles[symmetry / 8 % 4];
  const uint8_t *axes = axis_orders[symmetry / 32];
  int image = 0;

  for (int axis = 0; axis < 3; axis++) {
    int slice = shuffle[(cell >> (2 * axes[axis])) & 3];
    bool is_mirrored = (symmetry >> axis) & 1;

    image |= (is_mirrored ? 3 - slice : slice) << (2 * axis);
  }
  return image;
}

static Cells
cells_transform (Cells cells, int symmetry)
{
  Cells image = 0;

  for (; cells != 0; cells &= cells - 1)
    image |= cell_bit (cell_transform (cells_first (cells), symmetry));
  return image;
}

Cube
cube_transform (Cube cube, int symmetry)
{
  return (Cube) { cells_transform (cube.own, symmetry), cells_transform (cube.other, symmetry) };
}

int
cube_compare (Cube a, Cube b)
{
  if (a.own != b.own)
    return a.own < b.own ? -1 : 1;
  return (a.other > b.other) - (a.other < b.other);
}

Cube
cube_canonical (Cube cube)
{
  Cube least = cube;

  for (int symmetry = 1; symmetry < N_SYMMETRIES; symmetry++) {
    Cube image = { cells_transform (cube.own, symmetry), 0 };

    if (image.own > least.own)
      continue;
    image.other = cells_transform (cube.other, symmetry);
    if (cube_compare (image, least) < 0)
      least = image;
  }
  return least;
}
