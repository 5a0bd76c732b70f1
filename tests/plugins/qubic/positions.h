/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Seeded positions for the tests and benchmarks that look inside the engine. */

#pragma once

#include "state.h"

/* A position after this many random moves, none of which left a threat unanswered or made two. */
static inline State
random_state (int plies, Random *random)
{
  State state = state_new ((Cube) { 0 });

  while (cells_count (~cube_empty (state.cube)) < plies) {
    Cells blocks = state_winning_cells (&state, OTHER);

    state =
        state_play (&state, cells_pick (blocks != 0 ? blocks : cube_empty (state.cube), random));
    if (cells_are_several (state_winning_cells (&state, OTHER)))
      state = state_new ((Cube) { 0 });
  }
  return state;
}
