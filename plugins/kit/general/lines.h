/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The lines that a game's description declares, and how far each side has come on them. They say
 * where to look and how a position seems. Only the rules say who wins. */

#pragma once

#include "parlor-plugin.h"

#include <glib.h>

/* Lines are told apart that lack no piece, one or two. */
#define N_LACKS 3

/* The lines that are open to one side: those without a piece of the other. */
typedef struct {
  int32_t worth; /* of them all */
  int32_t n_lacking[N_LACKS];
  /* The same for the lines through each cell. */
  int32_t cell_worth[PARLOR_MAX_CELLS];
  int16_t cell_lacking[N_LACKS][PARLOR_MAX_CELLS];
} Prospects;

typedef struct {
  const ParlorPlugin *plugin;
  int length;
  GArray *lines;
  uint16_t *through; /* the numbers of the lines through each cell in turn */
  uint32_t through_start[PARLOR_MAX_CELLS + 1];
  int32_t worths[PARLOR_MAX_SIDE_LENGTH + 2]; /* of a line, by the pieces that it lacks */
  uint8_t owners[PARLOR_MAX_CELLS];
  Prospects prospects[2];
} Lines;

/* The board starts empty. */
Lines *lines_new (const ParlorPlugin *plugin);
void lines_free (Lines *lines);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Lines, lines_free)

void lines_set_position (Lines *lines, const void *position);
void lines_place (Lines *lines, ParlorSide side, ParlorCell cell);
void lines_remove (Lines *lines, ParlorCell cell);

/* Whether both cells lie on an open line of the side that lacks two pieces. */
bool lines_join_in_threat (const Lines *lines, ParlorSide side, ParlorCell cell, ParlorCell other);

static inline size_t
count_cells (const ParlorPlugin *plugin)
{
  return (size_t) plugin->columns * plugin->rows * MAX (plugin->layers, 1);
}

static inline ParlorSide
other_side (ParlorSide side)
{
  return side == PARLOR_FIRST ? PARLOR_SECOND : PARLOR_FIRST;
}

static inline const Prospects *
lines_get_prospects (const Lines *lines, ParlorSide side)
{
  return &lines->prospects[side == PARLOR_SECOND];
}

/* The cell that a legal move fills. */
static inline ParlorCell
lines_find_cell (const Lines *lines, ParlorMove move)
{
  const ParlorPlugin *plugin = lines->plugin;
  ParlorCell cell = move;

  if (plugin->has_gravity)
    while (lines->owners[cell] != PARLOR_NOBODY &&
           cell + plugin->columns < plugin->columns * plugin->rows)
      cell += plugin->columns;
  return cell;
}

/* How much a piece in the cell would build up for the side, and spoil for the other. */
static inline int32_t
lines_get_promise (const Lines *lines, ParlorSide side, ParlorCell cell)
{
  return 5 * lines_get_prospects (lines, side)->cell_worth[cell] +
         4 * lines_get_prospects (lines, other_side (side))->cell_worth[cell];
}
