/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The boards after each safe move, worked out all at once, a lane for each column. */

#pragma once

#include "lanes.h"

typedef struct {
  LaneSet columns; /* those with a safe move; the other lanes mean nothing */
  Lanes discs;     /* of the side that made the move */
  Lanes empty;
  Lanes playable;
  Lanes threats; /* of the side that made the move */
  Lanes replies; /* the other side's safe moves */
} Children;

LANES_INLINE Children
children_of (Board board, Cells moves)
{
  Lanes move = lanes_by_column (moves);
  Children children;

  children.columns = lanes_not_empty (move);
  children.discs = move | lanes_repeat (board.mover);
  children.empty = move ^ lanes_repeat (board_empty (board));
  children.playable = (move + lanes_repeat (board_occupied (board) + BOTTOM_ROW)) & ALL_CELLS;
  children.threats = lanes_threats (children.discs, children.empty);
  children.replies = lanes_safe_moves (children.playable, children.threats);
  return children;
}
