/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "marks.h"

#include <glib.h>

static void
name_cell (ParlorCell cell, char name[PARLOR_MAX_ARGUMENT_SIZE])
{
  g_snprintf (name, PARLOR_MAX_ARGUMENT_SIZE, "%c%d", 'a' + cell % 9, 1 + cell / 9);
}

Remarks
marks_begin (ParlorRemark *items, size_t capacity)
{
  return (Remarks) { items, capacity, name_cell };
}

void
marks_add_cell (Remarks *remarks, const Reason *reason, int side, Move move)
{
  remarks_add (remarks, reason, PARLOR_FIRST + side, one_cell (move_to_cell (move)));
}

void
marks_add_threat (Remarks *remarks, const Reason *reason, const Board *board, int side, Move move)
{
  unsigned marks = board->marks[side][move_block (move)] | 1U << move_spot (move);

  marks_add_cell (remarks, reason, side, move);
  for (int line = 0; line < N_GRID_LINES; line++) {
    if ((grid_lines[line] & ~marks) == 0)
      remarks_extend (remarks, "line", PARLOR_FIRST + side,
                      block_cells (move_block (move), grid_lines[line]));
  }
}
