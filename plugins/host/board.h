/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The geometry of a game's board: cells, blocks and lines. */

#pragma once

#include "rules.h"

#include <stdlib.h>

/* Each counts from 0, and row 0 is the bottom. */
typedef struct {
  int column;
  int row;
  int layer;
} Place;

/* In steps, of which a slanting one counts as one. */
static inline int
board_get_distance (Place a, Place b)
{
  int across = abs (a.column - b.column), up = abs (a.row - b.row), deep = abs (a.layer - b.layer);

  return MAX (across, MAX (up, deep));
}

bool board_contains (const Rules *rules, Place place);
ParlorCell board_cell_at (const Rules *rules, Place place);
Place board_place_of (const Rules *rules, ParlorCell cell);

/* Numbered like cells. A board that is not divided is one block. */
unsigned board_block_of (const Rules *rules, ParlorCell cell);

/* The cell that a move fills. For a full column that is its top cell. */
ParlorCell board_landing_cell (const Rules *rules, const Position *position, ParlorMove move);

/* The same by the ParlorSide of each cell, without asking the plugin. */
static inline ParlorCell
board_landing_cell_among (const Rules *rules, const uint8_t *owners, ParlorMove move)
{
  unsigned cell = move;

  while (rules->plugin.has_gravity && owners[cell] != PARLOR_NOBODY &&
         cell + rules->plugin.columns < rules->n_cells)
    cell += rules->plugin.columns;
  return cell;
}

/* Arrays of ParlorLine. */
GArray *board_list_lines (const Rules *rules);
GArray *board_list_winning_lines (const Rules *rules, const Position *position);
