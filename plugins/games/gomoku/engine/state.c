/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "state.h"

void
state_play (State *state, Point point)
{
  state_put (state, point);
}

void
state_set (State *state, const Patterns *patterns, const Board *board)
{
  Frame *first = &state->frames[0];

  state->patterns = patterns;
  state->rules = board->rules;
  state->lines = (Lines){ 0 };
  state->now = first;
  *first = (Frame){ .empty = patterns->board };

  for (int cell = 0; cell < N_CELLS; cell++) {
    Point point = point_from_cell (cell);

    if (lines_is_empty (&board->lines, point))
      continue;
    state->now->mover = lines_has (&board->lines, BLACK, point) ? BLACK : WHITE;
    state_play (state, point);
  }

  if (state->now == first)
    first->near = patterns->single[CENTRE];
  else
    *first = *state->now;
  first->mover = board_mover (board);
  first->recent[0] = board->recent[0];
  first->recent[1] = board->recent[1];
  state->now = first;
  state->ply = state->settled_ply = 0;
}
