/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Where each part of a board lies in an area of a given size. */

#pragma once

#include <cairo.h>
#include <parlor/parlor.h>

#define PAINTER_NO_CELL (-1)

/* What there is room for around the cells. */
typedef enum {
  PAINTER_TRIM_BARE,   /* nothing: a thumbnail */
  PAINTER_TRIM_LABELS, /* the names of columns, rows and layers: a diagram */
  PAINTER_TRIM_PLAY,   /* those, and a row for the waiting piece above an upright board */
} PainterTrim;

/* A plain value. Cells and blocks are counted as libparlor counts them: top row first. */
typedef struct {
  ParlorBoardStyle style; /* the game's, unless its board can't be drawn that way */
  PainterTrim trim;
  int columns, rows, layers;
  int block_columns, block_rows; /* the whole layer, where there are no blocks */
  gboolean is_stacked;           /* layers lie above each other at a slant, not side by side */
  gboolean has_crossings;        /* a grid whose cells are the points where its lines cross */
  int layers_across;             /* of those that lie side by side */
  double unit;                   /* pixels across a cell */
  cairo_rectangle_t bounds;      /* the part of the area that is used, in pixels */
} PainterGeometry;

/* Fits the game's board into the middle of an area. */
void painter_geometry_init (
    PainterGeometry *self, ParlorGame *game, PainterTrim trim, double width, double height);

int painter_geometry_get_n_cells (const PainterGeometry *self);
int painter_geometry_get_n_blocks (const PainterGeometry *self);
int painter_geometry_get_block (const PainterGeometry *self, int cell);
int painter_geometry_get_first_cell (const PainterGeometry *self, int block);

/* Maps a cell's own space, in which it is a square of side 1 around the origin, to pixels. */
cairo_matrix_t painter_geometry_get_cell_matrix (const PainterGeometry *self, int cell);

/* The upright rectangle that a cell covers; of a slanted cell, one with the same area. */
cairo_rectangle_t painter_geometry_get_cell_area (const PainterGeometry *self, int cell);

/* A column of the first layer, with the waiting row above it. */
cairo_rectangle_t painter_geometry_get_column_area (const PainterGeometry *self, int column);

/* How many cells above the top row's middle the waiting piece hangs; 0 where there is none. */
double painter_geometry_get_waiting_height (const PainterGeometry *self);

/* The cell at a point, or PAINTER_NO_CELL. */
int painter_geometry_find_cell (const PainterGeometry *self, double x, double y);

/* Calls back with the text and the middle of each label around the board. */
typedef void (*PainterLabelFunc) (const char *text, double x, double y, gpointer user_data);
void painter_geometry_foreach_label (const PainterGeometry *self,
                                     gboolean has_gravity,
                                     PainterLabelFunc func,
                                     gpointer user_data);

/* The middle of the place for a layer's title. */
void
painter_geometry_get_layer_title (const PainterGeometry *self, int layer, double *x, double *y);

/* The height in pixels that a label may have. */
double painter_geometry_get_label_size (const PainterGeometry *self);
