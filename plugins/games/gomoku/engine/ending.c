/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "ending.h"

#include <glib.h>

bool
ending_is_open (const Lines *lines)
{
  for (Direction direction = 0; direction < N_DIRECTIONS; direction++) {
    for (int line = 0; line < (direction <= UPWARD ? BOARD_SIZE : MAX_LINES); line++) {
      for (Colour colour = BLACK; colour <= WHITE; colour++) {
        unsigned room = line_extent (direction, line) & ~lines->stones[colour][direction][line];

        if ((room & room >> 1 & room >> 2 & room >> 3 & room >> 4) != 0)
          return true;
      }
    }
  }
  return false;
}

int
ending_solve (Search *search, int alpha, int beta)
{
  State *state = &search->state;
  const Frame *frame = state->now;
  Points moves = state_legal_moves (state), blocks = frame->fives[!frame->mover];
  int best = -SCORE_INFINITE;

  if (points_any (frame->fives[frame->mover]))
    return SCORE_WIN - state->ply - 1;
  if (!points_any (moves) || !ending_is_open (&state->lines))
    return 0;
  if (points_any (blocks)) {
    moves &= blocks;
    best = -(SCORE_WIN - state->ply - 2);
  }

  while (points_any (moves) && best < beta && !search->budget.is_out) {
    Point move = points_first (moves);
    int score;

    moves ^= points_of (move);
    search->kernel->put (search, move);
    score = -ending_solve (search, -beta, -MAX (alpha, best));
    state_undo (state);
    best = MAX (best, score);
  }
  return best;
}
