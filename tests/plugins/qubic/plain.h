/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Threats found by looking at every line, to check the engine's tallies against. */

#pragma once

#include "cube.h"

/* The empty cells that would give marks a whole line. */
static inline Cells
plain_wins (Cells marks, Cells empty)
{
  Cells wins = 0;

  for (int i = 0; i < N_LINES; i++) {
    Cells missing = cube_lines[i] & ~marks;

    wins |= cells_are_several (missing) ? 0 : missing;
  }
  return wins & empty;
}
