/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Where the parts of a board lie, at the largest scale that fits. */

#pragma once

#include "canvas.h"

#include <parlor/parlor.h>

typedef struct {
  int width; /* of a cell, with a column on each side for brackets */
  int height;
  int gap; /* between cells */
  int piece_height;
  int overlap; /* columns that neighbors share for their brackets */
} Scale;

/* A board is a sheet of framed panes: one for each layer and block, or else a single one. */
typedef struct {
  ParlorGame *game;
  ParlorBoardStyle style;
  gboolean has_crossings; /* the pieces lie on the lines, and the labels take the frame's place */
  Scale scale;
  int pane_columns; /* cells in a pane */
  int pane_rows;
  int left; /* of the first pane */
  int top;
  int width;
  int height;
} Layout;

/* The largest layout within the size. If none fits, this gives the smallest and returns FALSE.
 * With has_chute, a board with gravity has room above it for the waiting piece. */
gboolean layout_fit (Layout *layout, ParlorGame *game, int width, int height, gboolean has_chute);

/* One character a piece, for a board in running text. Labels get more room. */
Layout layout_compact (ParlorGame *game, int width, gboolean has_labels);

/* From one cell to the next. */
int layout_get_pitch (const Layout *layout);

Rect layout_cell (const Layout *layout, const char *cell);

/* The pane that holds a cell, with its frame. */
Rect layout_pane (const Layout *layout, const char *cell);
