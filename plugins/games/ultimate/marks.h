/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Puts a reason on the board, and names its cell. */

#pragma once

#include "board.h"
#include "kit/remarks.h"

Remarks marks_begin (ParlorRemark *items, size_t capacity);

void marks_add_cell (Remarks *remarks, const Reason *reason, int side, Move move);
/* Marks a move with which side wins a block, and draws the lines that it completes. */
void
marks_add_threat (Remarks *remarks, const Reason *reason, const Board *board, int side, Move move);
