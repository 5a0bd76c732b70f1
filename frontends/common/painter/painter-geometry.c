/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Lays a board out. Lengths are in cells until they are multiplied by the unit. */

#include "painter-private.h"

#include "board-style.h"

#define WAITING_ROW 1.02
#define BLOCK_GAP 0.42
#define LAYER_GAP 0.55

/* A stack is an oblique view of the cube, so that a line through it is straight on the screen. */
#define STACK_ROW_HEIGHT 0.43
#define STACK_SLANT 0.34
#define STACK_GAP 0.3

/* In pixels: a flatter row is too hard to hit, and the layers go side by side. */
#define SMALLEST_STACK_ROW 24

/* In pixels: below this, rounding would change a board with crossings too much. */
#define SMALLEST_WHOLE_UNIT 6

typedef struct {
  double left, top, right, bottom;
} Margins;

/* Labels take a share of the board and not of a cell, so that they are alike on every board. */
static double
get_label_margin (const PainterGeometry *self)
{
  int across = self->columns * (self->is_stacked ? 2 : self->layers_across);

  return self->trim == PAINTER_TRIM_BARE ? 0 : 0.06 * MAX (across, self->rows);
}

static Margins
get_margins (const PainterGeometry *self)
{
  double side = FRAME_WIDTH + PLINTH_OVERHANG;
  double edge = CARD_PADDING + 0.04;
  double label = get_label_margin (self);

  if (self->has_crossings) {
    double rim = self->trim == PAINTER_TRIM_BARE ? BARE_RIM_WIDTH : RIM_WIDTH;

    return (Margins) { rim, rim, rim, rim + SLAB_FOOT };
  }
  if (self->style == PARLOR_BOARD_STYLE_DROP) {
    if (self->trim == PAINTER_TRIM_BARE)
      return (Margins) { FRAME_WIDTH, FRAME_WIDTH, FRAME_WIDTH, FRAME_WIDTH };
    return (Margins) { side, FRAME_WIDTH + (self->trim == PAINTER_TRIM_PLAY ? WAITING_ROW : 0),
                       side, FRAME_WIDTH + PLINTH_HEIGHT + 0.1 };
  }
  if (self->style == PARLOR_BOARD_STYLE_LAYERS && !self->is_stacked)
    return (Margins) { edge + label, edge + label, edge + label, edge + label };
  if (self->is_stacked)
    return (Margins) { edge + label * 0.7, edge * 0.5, edge + label * 0.7, edge + label * 0.6 };
  return (Margins) { edge + label, edge, edge + label * 0.4, edge + label };
}

/* The middle of a cell, from the top left of all cells. */
static void
locate (const PainterGeometry *self, int cell, double *x, double *y)
{
  int column = cell % self->columns;
  int row = cell / self->columns % self->rows;
  int layer = cell / (self->columns * self->rows);
  int blocks_before = column / self->block_columns;
  int blocks_above = row / self->block_rows;

  *x = column + 0.5 + blocks_before * BLOCK_GAP;
  *y = row + 0.5 + blocks_above * BLOCK_GAP;

  if (self->is_stacked) {
    *x += (self->rows - *y) * STACK_SLANT;
    *y = *y * STACK_ROW_HEIGHT + layer * (self->rows * STACK_ROW_HEIGHT + STACK_GAP);
  } else {
    int layers_before = layer % self->layers_across;
    int layers_above = layer / self->layers_across;

    *x += layers_before * (self->columns + LAYER_GAP);
    *y += layers_above * (self->rows + LAYER_GAP + get_label_margin (self) * 0.6);
  }
}

static void
fit (PainterGeometry *self, double width, double height)
{
  Margins margins = get_margins (self);
  double right, bottom, unused;

  locate (self, (self->layers_across - 1) * self->rows * self->columns + self->columns - 1, &right,
          &unused);
  locate (self, painter_geometry_get_n_cells (self) - 1, &unused, &bottom);
  right += (self->is_stacked ? 0.5 + STACK_SLANT / 2 : 0.5) + margins.left + margins.right;
  bottom += (self->is_stacked ? STACK_ROW_HEIGHT / 2 : 0.5) + margins.top + margins.bottom;

  /* A unit above 0 keeps every matrix invertible. */
  self->unit = MAX (MIN (width / right, height / bottom), 0.01);
  self->bounds.width = right * self->unit;
  self->bounds.height = bottom * self->unit;
  self->bounds.x = (width - self->bounds.width) / 2;
  self->bounds.y = (height - self->bounds.height) / 2;
}

static void
fit_layers (PainterGeometry *self, double width, double height)
{
  PainterGeometry trial = *self;

  self->is_stacked = TRUE;
  fit (self, width, height);
  if (self->unit * STACK_ROW_HEIGHT >= SMALLEST_STACK_ROW)
    return;

  self->unit = 0;
  for (trial.layers_across = 1; trial.layers_across <= trial.layers; trial.layers_across++) {
    fit (&trial, width, height);
    if (trial.unit > self->unit)
      *self = trial;
  }
}

/* Layers and blocks are part of the rules, so they show whatever the style says. */
void
painter_geometry_init (
    PainterGeometry *self, ParlorGame *game, PainterTrim trim, double width, double height)
{
  *self = (PainterGeometry) {
    .style = board_style_choose (game),
    .trim = trim,
    .columns = MAX (parlor_game_get_columns (game), 1),
    .rows = MAX (parlor_game_get_rows (game), 1),
    .layers = MAX (parlor_game_get_layers (game), 1),
    .has_crossings = board_style_has_crossings (game),
    .layers_across = 1,
  };
  self->block_columns = self->columns;
  self->block_rows = self->rows;

  if (self->style == PARLOR_BOARD_STYLE_BLOCKS) {
    self->block_columns = parlor_game_get_block_columns (game);
    self->block_rows = parlor_game_get_block_rows (game);
  }

  if (self->style == PARLOR_BOARD_STYLE_LAYERS)
    fit_layers (self, width, height);
  else
    fit (self, width, height);

  /* So many thin lines are even only if each lies on whole pixels. The rim takes what is left. */
  if (self->has_crossings && self->unit >= SMALLEST_WHOLE_UNIT)
    self->unit = floor (self->unit);
}

int
painter_geometry_get_n_cells (const PainterGeometry *self)
{
  return self->columns * self->rows * self->layers;
}

int
painter_geometry_get_n_blocks (const PainterGeometry *self)
{
  return painter_geometry_get_n_cells (self) / (self->block_columns * self->block_rows);
}

int
painter_geometry_get_block (const PainterGeometry *self, int cell)
{
  int across = self->columns / self->block_columns;

  return cell / self->columns / self->block_rows * across +
         cell % self->columns / self->block_columns;
}

int
painter_geometry_get_first_cell (const PainterGeometry *self, int block)
{
  int across = self->columns / self->block_columns;

  return block / across * self->block_rows * self->columns + block % across * self->block_columns;
}

static cairo_matrix_t
get_crossing_matrix (const PainterGeometry *self, double x, double y)
{
  cairo_rectangle_t area = self->bounds;
  double left = area.x + (area.width - self->columns * self->unit) / 2;
  double top = area.y + (area.height - (self->rows + SLAB_FOOT) * self->unit) / 2;
  cairo_matrix_t matrix = { self->unit,          0, 0, self->unit, left + x * self->unit,
                            top + y * self->unit };

  if (self->unit >= SMALLEST_WHOLE_UNIT) {
    matrix.x0 = floor (matrix.x0) + 0.5;
    matrix.y0 = floor (matrix.y0) + 0.5;
  }
  return matrix;
}

cairo_matrix_t
painter_geometry_get_cell_matrix (const PainterGeometry *self, int cell)
{
  Margins margins = get_margins (self);
  double x, y;

  locate (self, cell, &x, &y);
  if (self->has_crossings)
    return get_crossing_matrix (self, x, y);
  return (cairo_matrix_t) {
    .xx = self->unit,
    .xy = self->is_stacked ? -STACK_SLANT * self->unit : 0,
    .yy = self->is_stacked ? STACK_ROW_HEIGHT * self->unit : self->unit,
    .x0 = self->bounds.x + (margins.left + x) * self->unit,
    .y0 = self->bounds.y + (margins.top + y) * self->unit,
  };
}

cairo_rectangle_t
painter_geometry_get_cell_area (const PainterGeometry *self, int cell)
{
  cairo_matrix_t matrix = painter_geometry_get_cell_matrix (self, cell);

  return (cairo_rectangle_t) { matrix.x0 - matrix.xx / 2, matrix.y0 - matrix.yy / 2, matrix.xx,
                               matrix.yy };
}

cairo_rectangle_t
painter_geometry_get_column_area (const PainterGeometry *self, int column)
{
  cairo_rectangle_t area = painter_geometry_get_cell_area (self, column);

  area.y = self->bounds.y;
  area.height = self->bounds.height;
  return area;
}

double
painter_geometry_get_waiting_height (const PainterGeometry *self)
{
  if (self->style != PARLOR_BOARD_STYLE_DROP || self->trim != PAINTER_TRIM_PLAY)
    return 0;
  return 0.5 + FRAME_WIDTH + WAITING_ROW / 2;
}

int
painter_geometry_find_cell (const PainterGeometry *self, double x, double y)
{
  for (int cell = 0; cell < painter_geometry_get_n_cells (self); cell++) {
    cairo_matrix_t matrix = painter_geometry_get_cell_matrix (self, cell);
    double cell_x = x, cell_y = y;

    cairo_matrix_invert (&matrix);
    cairo_matrix_transform_point (&matrix, &cell_x, &cell_y);
    if (fabs (cell_x) <= 0.5 && fabs (cell_y) <= 0.5)
      return cell;
  }
  return PAINTER_NO_CELL;
}

typedef struct {
  const PainterGeometry *geometry;
  PainterLabelFunc func;
  gpointer user_data;
} Labeller;

/* Puts a label at a point of a cell's own space. */
static void
put_label (const Labeller *labeller, const char *text, int cell, double x, double y)
{
  cairo_matrix_t matrix = painter_geometry_get_cell_matrix (labeller->geometry, cell);

  cairo_matrix_transform_point (&matrix, &x, &y);
  labeller->func (text, x, y, labeller->user_data);
}

static void
label_layer (const Labeller *labeller, int layer, gboolean has_gravity)
{
  const PainterGeometry *self = labeller->geometry;
  gboolean is_upright = self->style == PARLOR_BOARD_STYLE_DROP;
  double away = 0.5 + CARD_PADDING + get_label_margin (self) * 0.55;
  double below = is_upright ? 0.5 + FRAME_WIDTH + PLINTH_HEIGHT / 2 - 0.02 : away;
  int first = layer * self->rows * self->columns;
  char text[16];

  if (self->is_stacked)
    below += 0.12;

  for (int column = 0; layer >= self->layers - self->layers_across && column < self->columns;
       column++) {
    if (has_gravity)
      g_snprintf (text, sizeof text, "%d", column + 1);
    else
      g_snprintf (text, sizeof text, "%c", 'a' + column);
    put_label (labeller, text, first + (self->rows - 1) * self->columns + column, 0, below);
  }

  /* An upright board has them on its frame. */
  if (is_upright)
    away = 0.46 + FRAME_WIDTH / 2;
  for (int row = 0; layer % self->layers_across == 0 && row < self->rows; row++) {
    g_snprintf (text, sizeof text, "%d", self->rows - row);
    put_label (labeller, text, first + row * self->columns, -away, 0);
  }
}

/* On all four sides, as a point may be far from any one, and a hand may hide another. */
static void
label_rim (const Labeller *labeller)
{
  const PainterGeometry *self = labeller->geometry;
  const double away = 0.5 + RIM_WIDTH * 0.46;
  char text[16];

  for (int column = 0; column < self->columns; column++) {
    g_snprintf (text, sizeof text, "%c", 'a' + column);
    put_label (labeller, text, column, 0, -away);
    put_label (labeller, text, column, 0, self->rows - 1 + away);
  }
  for (int row = 0; row < self->rows; row++) {
    g_snprintf (text, sizeof text, "%d", self->rows - row);
    put_label (labeller, text, row * self->columns, -away, 0);
    put_label (labeller, text, row * self->columns, self->columns - 1 + away, 0);
  }
}

void
painter_geometry_foreach_label (const PainterGeometry *self,
                                gboolean has_gravity,
                                PainterLabelFunc func,
                                gpointer user_data)
{
  Labeller labeller = { self, func, user_data };

  for (int layer = 0; self->trim != PAINTER_TRIM_BARE && layer < self->layers; layer++) {
    if (self->has_crossings)
      label_rim (&labeller);
    else
      label_layer (&labeller, layer, has_gravity);
  }
}

void
painter_geometry_get_layer_title (const PainterGeometry *self, int layer, double *x, double *y)
{
  cairo_matrix_t first =
      painter_geometry_get_cell_matrix (self, layer * self->rows * self->columns);

  if (self->is_stacked) {
    *x = self->columns + 0.4;
    *y = self->rows - 1.1;
  } else {
    *x = (self->columns - 1) / 2.0;
    *y = -0.5 - CARD_PADDING - get_label_margin (self) * 0.55;
  }
  cairo_matrix_transform_point (&first, x, y);
}

double
painter_geometry_get_label_size (const PainterGeometry *self)
{
  if (self->has_crossings)
    return MIN (0.5 * self->unit, 0.2 * self->unit + 6);
  if (self->style == PARLOR_BOARD_STYLE_DROP)
    return PLINTH_HEIGHT * 0.72 * self->unit;
  return MIN (get_label_margin (self) * 0.7, self->is_stacked ? STACK_ROW_HEIGHT * 0.8 : 0.6) *
         self->unit;
}
