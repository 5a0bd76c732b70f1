/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "marks.h"

#include <glib.h>

static const int steps[] = { STEP_UP, STEP_FALLING, STEP_ACROSS, STEP_RISING };

/* From left to right, and upwards. */
static ParlorLine
list_cells (Cells cells)
{
  ParlorLine list = { 0 };

  for (; cells != 0; cells ^= cells_first (cells))
    list.cells[list.length++] = cell_row (cells) * COLUMNS + cell_column (cells);
  return list;
}

ParlorRemark *
marks_add (Remarks *remarks, ReasonId id, ParlorSide side, Cells cells)
{
  ParlorLine list = list_cells (cells);
  ParlorRemark *remark = cells != 0 ? remarks_add (remarks, &reasons[id], side, list) : NULL;

  for (size_t i = 0; remark != NULL && i < list.length && i < PARLOR_MAX_ARGUMENTS / 2; i++) {
    remark->text.arguments[2 * i][0] = (char) ('1' + list.cells[i] % COLUMNS);
    remark->text.arguments[2 * i + 1][0] = (char) ('1' + list.cells[i] / COLUMNS);
  }
  return remark;
}

static void
draw_lines (Remarks *remarks, Party party, Cells cell)
{
  for (size_t i = 0; i < G_N_ELEMENTS (steps); i++) {
    for (Cells starts = cells_line_starts (party.discs | cell, steps[i]); starts != 0;
         starts ^= cells_first (starts)) {
      Cells pair = cells_first (starts) | cells_first (starts) << steps[i];
      Cells line = pair | pair << (2 * steps[i]);

      if ((line & cell) != 0)
        remarks_extend (remarks, "line", party.side, list_cells (line));
    }
  }
}

ParlorRemark *
marks_tell (Remarks *remarks, ReasonId id, Party party, Cells cells)
{
  ParlorRemark *remark = marks_add (remarks, id, party.side, cells);

  for (; cells != 0; cells ^= cells_first (cells))
    draw_lines (remarks, party, cells_first (cells));
  return remark;
}
