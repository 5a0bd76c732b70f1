/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Puts a reason on the board, and names its cells. */

#pragma once

#include "board.h"
#include "reasons.h"

/* One side's discs. */
typedef struct {
  ParlorSide side;
  Cells discs;
} Party;

static inline Party
mover_of (Board board)
{
  return (Party) { board_starter_moves (board) ? PARLOR_FIRST : PARLOR_SECOND, board.mover };
}

static inline Party
waiter_of (Board board)
{
  return (Party) { board_starter_moves (board) ? PARLOR_SECOND : PARLOR_FIRST, board.waiter };
}

/* Each returns the remark, or NULL if there is no cell or no room. */

/* Marks the cells alone. */
ParlorRemark *marks_add (Remarks *remarks, ReasonId id, ParlorSide side, Cells cells);
/* Also draws the party's lines that a disc in each completes. */
ParlorRemark *marks_tell (Remarks *remarks, ReasonId id, Party party, Cells cells);
