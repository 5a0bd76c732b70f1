/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The rules of Qubic: the lines of the cube, and who has completed one. */

#include "cube.h"

Cells cube_lines[N_LINES];
Cells cube_lines_through[N_CELLS][MAX_LINES_PER_CELL + 1];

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
  for (Cells cells = line; cells != 0; cells &= cells - 1) {
    Cells *slot = cube_lines_through[cells_first (cells)];

    while (*slot != 0)
      slot++;
    *slot = line;
  }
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
