/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Evaluates a board by its open lines, and by its threats and their rows. */

#include "evaluation.h"

/* Small whole numbers, so that moves often tie and rounds differ. */
enum {
  LINE_WITH_ONE_DISC = 1,
  LINE_WITH_MORE_DISCS = 3,
  THREAT_ON_OTHER_ROW = 4,
  DISC_IN_CENTRE = 2,
  THREAT_ON_OWN_ROW = 16,
};

/* Counts within each byte. The sums of several sets then need adding up only once, which matters
 * where the compiler may not assume an instruction that counts bits. */
static inline uint64_t
count_by_column (Cells cells)
{
  cells -= (cells >> 1) & (BOTTOM_ROW * 0x55);
  cells = (cells & (BOTTOM_ROW * 0x33)) + ((cells >> 2) & (BOTTOM_ROW * 0x33));
  return (cells + (cells >> 4)) & (BOTTOM_ROW * 0x0f);
}

static inline int
add_up_columns (uint64_t counts)
{
  const uint64_t alternate_bytes = UINT64_C (0x00ff00ff00ff00ff);
  uint64_t pairs = (counts & alternate_bytes) + ((counts >> 8) & alternate_bytes);

  return (int) ((pairs * UINT64_C (0x0001000100010001)) >> 48);
}

static inline uint64_t
evaluate_lines (Cells discs, Cells empty, int step)
{
  Cells open = cells_line_starts (discs | empty, step);
  Cells either = discs | (discs >> step);
  Cells both = discs & (discs >> step);
  Cells with_any = either | (either >> (2 * step));
  Cells with_more = both | (both >> (2 * step)) | (either & (either >> (2 * step)));

  return LINE_WITH_ONE_DISC * count_by_column (open & with_any & ~with_more) +
         LINE_WITH_MORE_DISCS * count_by_column (open & with_more);
}

/* When the columns fill up, each side tends to get every other row. */
static inline int
evaluate_side (Cells discs, Cells empty, Cells own_rows)
{
  Cells threats = cells_threats (discs, empty);

  return add_up_columns (
      evaluate_lines (discs, empty, STEP_UP) + evaluate_lines (discs, empty, STEP_FALLING) +
      evaluate_lines (discs, empty, STEP_ACROSS) + evaluate_lines (discs, empty, STEP_RISING) +
      THREAT_ON_OWN_ROW * count_by_column (threats & own_rows) +
      THREAT_ON_OTHER_ROW * count_by_column (threats & ~own_rows) +
      DISC_IN_CENTRE * count_by_column (discs & CENTRE_COLUMNS));
}

int
evaluate_board (Board board, bool starter_moves)
{
  Cells empty = board_empty (board);
  Cells mover_rows = starter_moves ? STARTERS_ROWS : SECONDS_ROWS;

  return evaluate_side (board.mover, empty, mover_rows) -
         evaluate_side (board.waiter, empty, ALL_CELLS ^ mover_rows);
}
