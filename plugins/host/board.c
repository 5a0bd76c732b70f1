/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "board.h"

#define MAX_WINNING_LINES 64

/* One of each pair of opposite directions. */
static const Place directions[] = {
  { 1, 0, 0 }, { 0, 1, 0 },  { 1, 1, 0 }, { 1, -1, 0 }, { 0, 0, 1 },  { 1, 0, 1 },   { -1, 0, 1 },
  { 0, 1, 1 }, { 0, -1, 1 }, { 1, 1, 1 }, { 1, -1, 1 }, { -1, 1, 1 }, { -1, -1, 1 },
};

bool
board_contains (const Rules *rules, Place place)
{
  return place.column >= 0 && place.column < rules->plugin.columns && place.row >= 0 &&
         place.row < rules->plugin.rows && place.layer >= 0 && place.layer < rules->plugin.layers;
}

ParlorCell
board_cell_at (const Rules *rules, Place place)
{
  return (place.layer * rules->plugin.rows + place.row) * rules->plugin.columns + place.column;
}

Place
board_place_of (const Rules *rules, ParlorCell cell)
{
  return (Place) {
    .column = cell % rules->plugin.columns,
    .row = cell / rules->plugin.columns % rules->plugin.rows,
    .layer = cell / rules->plugin.columns / rules->plugin.rows,
  };
}

unsigned
board_block_of (const Rules *rules, ParlorCell cell)
{
  const ParlorPlugin *plugin = &rules->plugin;

  if (rules->n_blocks == 0)
    return 0;

  Place place = board_place_of (rules, cell);
  unsigned block_row = (place.layer * plugin->rows + place.row) / plugin->block_rows;

  return block_row * (plugin->columns / plugin->block_columns) +
         place.column / plugin->block_columns;
}

ParlorCell
board_landing_cell (const Rules *rules, const Position *position, ParlorMove move)
{
  const ParlorPlugin *plugin = &rules->plugin;
  ParlorCell cell = move;

  while (plugin->has_gravity && cell + plugin->columns < (int) rules->n_cells &&
         plugin->owner (position, cell) != PARLOR_NOBODY)
    cell += plugin->columns;
  return cell;
}

static bool
trace_line (const Rules *rules, ParlorCell start, Place direction, ParlorLine *line)
{
  Place place = board_place_of (rules, start);
  int reach = (int) rules->plugin.line_length - 1;
  Place end = { place.column + reach * direction.column, place.row + reach * direction.row,
                place.layer + reach * direction.layer };

  if (!board_contains (rules, end))
    return false;

  for (line->length = 0; line->length < rules->plugin.line_length; line->length++) {
    line->cells[line->length] = board_cell_at (rules, place);
    if (board_block_of (rules, line->cells[line->length]) != board_block_of (rules, start))
      return false;
    place.column += direction.column;
    place.row += direction.row;
    place.layer += direction.layer;
  }
  return line->length > 0;
}

GArray *
board_list_lines (const Rules *rules)
{
  GArray *lines = g_array_new (FALSE, FALSE, sizeof (ParlorLine));
  ParlorLine line = { 0 };

  for (unsigned cell = 0; cell < rules->n_cells; cell++)
    for (size_t i = 0; i < G_N_ELEMENTS (directions); i++)
      if (trace_line (rules, cell, directions[i], &line))
        g_array_append_val (lines, line);
  return lines;
}

static bool
owns_line (const Rules *rules, const Position *position, ParlorSide side, const ParlorLine *line)
{
  for (unsigned i = 0; i < line->length; i++)
    if (rules->plugin.owner (position, line->cells[i]) != side)
      return false;
  return true;
}

GArray *
board_list_winning_lines (const Rules *rules, const Position *position)
{
  GArray *won = g_array_new (FALSE, TRUE, sizeof (ParlorLine));
  ParlorResult result = rules->plugin.result (position);

  if (result != PARLOR_FIRST_WON && result != PARLOR_SECOND_WON)
    return won;

  if (rules->plugin.winning_lines != NULL) {
    ParlorLine lines[MAX_WINNING_LINES] = { 0 };
    size_t count = rules->plugin.winning_lines (position, lines, MAX_WINNING_LINES);

    return g_array_append_vals (won, lines, MIN (count, MAX_WINNING_LINES));
  }

  g_autoptr (GArray) lines = board_list_lines (rules);
  for (unsigned i = 0; i < lines->len; i++) {
    const ParlorLine *line = &g_array_index (lines, ParlorLine, i);

    if (owns_line (rules, position, (ParlorSide) result, line))
      g_array_append_vals (won, line, 1);
  }
  return won;
}
