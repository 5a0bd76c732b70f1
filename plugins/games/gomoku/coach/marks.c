/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "marks.h"

#include <glib.h>

static void
name_cell (ParlorCell cell, char name[PARLOR_MAX_ARGUMENT_SIZE])
{
  g_snprintf (name, PARLOR_MAX_ARGUMENT_SIZE, "%c%d", 'a' + cell % BOARD_SIZE,
              1 + cell / BOARD_SIZE);
}

Remarks
marks_begin (ParlorRemark *items, size_t capacity)
{
  return (Remarks) { items, capacity, name_cell };
}

void
marks_add_point (Remarks *remarks, const Reason *reason, Stone stone)
{
  remarks_add (remarks, reason, colour_to_side (stone.colour),
               one_cell (point_to_cell (stone.point)));
}

void
marks_add_five (Remarks *remarks, const Reason *reason, Stone stone, const Lines *lines)
{
  marks_add_point (remarks, reason, stone);
  marks_draw_fives (remarks, stone, lines);
}

static void
draw_places (Remarks *remarks, Stone stone, Direction direction, unsigned places)
{
  if (places != 0)
    remarks_extend (remarks, "line", colour_to_side (stone.colour),
                    cells_on_line (stone.point, direction, places));
}

void
marks_draw_fives (Remarks *remarks, Stone stone, const Lines *lines)
{
  for (Direction direction = 0; direction < N_DIRECTIONS; direction++) {
    Span run = stone_run (stone, lines, direction);

    if (rules_is_five (stone.rules, stone.colour, span_length (run)))
      draw_places (remarks, stone, direction, span_bits (run));
  }
}

void
marks_draw_threes (Remarks *remarks, Stone stone, const Lines *lines)
{
  for (Direction direction = 0; direction < N_DIRECTIONS; direction++)
    draw_places (remarks, stone, direction, stone_three_places (stone, lines, direction));
}
