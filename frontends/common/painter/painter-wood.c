/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Draws a board with crossings: a slab of wood with lines and star points, and what aims at it. */

#include "painter-private.h"

#include "board-style.h"

#define CORNER_RADIUS 0.36
#define EDGE_HEIGHT 0.17
#define N_GRAIN_STOPS 150

/* The top of the slab, in pixels. */
static cairo_rectangle_t
get_face (const PainterGeometry *geometry)
{
  cairo_rectangle_t face = painter_grow (geometry->bounds, -0.04 * geometry->unit);

  face.height -= SLAB_FOOT * geometry->unit;
  return face;
}

/* Boards are sawn for a straight grain, so one gradient from side to side draws all of it. */
static void
set_grain (const PainterWoodColors *wood, cairo_t *cr, cairo_rectangle_t face)
{
  cairo_pattern_t *grain = cairo_pattern_create_linear (face.x, 0, face.x + face.width, 0);

  for (int i = 0; i <= N_GRAIN_STOPS; i++) {
    /* Waves whose lengths have no common measure never repeat, and are the same in every frame. */
    double depth = 0.22 + 0.16 * sin (i * 2.399) * sin (i * 0.731) + 0.1 * sin (i * 0.173 + 1);

    painter_add_stop (grain, (i + 0.4 * sin (i * 1.7)) / N_GRAIN_STOPS, wood->grain, depth);
  }
  painter_take_pattern (cr, grain);
}

static void
draw_slab (const Painter *self, cairo_t *cr)
{
  const PainterWoodColors *wood = &self->palette->wood;
  double unit = self->geometry.unit, radius = CORNER_RADIUS * unit;
  gboolean is_detailed = !self->palette->is_high_contrast;
  cairo_rectangle_t face = get_face (&self->geometry), slab = face;

  slab.height += EDGE_HEIGHT * unit;
  if (is_detailed)
    painter_draw_shadow (cr, painter_grow (slab, -0.04 * unit), radius, 0.1 * unit);
  painter_add_rounded_rectangle (cr, slab, radius);
  painter_set_color (cr, wood->edge, 1);
  cairo_fill (cr);

  painter_add_rounded_rectangle (cr, face, radius);
  painter_set_gradient (cr, face.y, wood->light, face.y + face.height, wood->body);
  cairo_fill_preserve (cr);
  if (is_detailed) {
    set_grain (wood, cr, face);
    cairo_fill (cr);
    painter_add_rounded_rectangle (cr, painter_grow (face, -0.5), radius);
    painter_set_color (cr, 0xffffff, 0.22);
  } else {
    painter_set_color (cr, wood->edge, 1);
  }
  cairo_set_line_width (cr, 1);
  cairo_stroke (cr);
}

/* From the first crossing to the last, in pixels. */
static cairo_rectangle_t
get_grid (const PainterGeometry *geometry)
{
  cairo_matrix_t first = painter_geometry_get_cell_matrix (geometry, 0);

  return (cairo_rectangle_t) { first.x0, first.y0, (geometry->columns - 1) * geometry->unit,
                               (geometry->rows - 1) * geometry->unit };
}

static void
draw_lines (const Painter *self, cairo_t *cr)
{
  const PainterGeometry *geometry = &self->geometry;
  cairo_rectangle_t grid = get_grid (geometry);
  double width = CLAMP (geometry->unit / 12, 0.3, MAX (geometry->unit / 48, 1));
  double opacity = self->palette->is_high_contrast ? 1 : 0.62;

  for (int column = 1; column < geometry->columns - 1; column++) {
    cairo_move_to (cr, grid.x + column * geometry->unit, grid.y);
    cairo_rel_line_to (cr, 0, grid.height);
  }
  for (int row = 1; row < geometry->rows - 1; row++) {
    cairo_move_to (cr, grid.x, grid.y + row * geometry->unit);
    cairo_rel_line_to (cr, grid.width, 0);
  }
  cairo_set_line_width (cr, width);
  painter_set_color (cr, self->palette->wood.ink, opacity);
  cairo_stroke (cr);

  /* The outer line is twice as heavy, and grows outward. */
  grid = painter_grow (grid, width / 2);
  cairo_rectangle (cr, grid.x, grid.y, grid.width, grid.height);
  cairo_set_line_width (cr, 2 * width);
  painter_set_color (cr, self->palette->wood.ink, MIN (opacity + 0.12, 1));
  cairo_stroke (cr);
}

static void
draw_star_points (const Painter *self, cairo_t *cr)
{
  const PainterGeometry *geometry = &self->geometry;
  cairo_rectangle_t grid = get_grid (geometry);

  for (int row = 0; row < geometry->rows; row++)
    for (int column = 0; column < geometry->columns; column++)
      if (board_style_is_star_point (geometry->columns, geometry->rows, column, row))
        painter_add_circle (cr, grid.x + column * geometry->unit, grid.y + row * geometry->unit,
                            0.08 * geometry->unit + 0.8);
  painter_set_color (cr, self->palette->wood.ink, 1);
  cairo_fill (cr);
}

void
painter_wood_draw (const Painter *self, cairo_t *cr)
{
  cairo_save (cr);
  draw_slab (self, cr);
  draw_lines (self, cr);
  draw_star_points (self, cr);
  cairo_restore (cr);
}

void
painter_draw_crosshair (const Painter *self, cairo_t *cr, int cell)
{
  cairo_matrix_t point = painter_geometry_get_cell_matrix (&self->geometry, cell);
  cairo_rectangle_t face = painter_grow (get_face (&self->geometry), -0.06 * point.xx);
  double half = 0.4 * point.xx;

  painter_add_rounded_rectangle (
      cr, (cairo_rectangle_t) { face.x, point.y0 - half, face.width, 2 * half }, half);
  painter_add_rounded_rectangle (
      cr, (cairo_rectangle_t) { point.x0 - half, face.y, 2 * half, face.height }, half);
  painter_set_color (cr, 0xffffff, 0.42);
  cairo_fill (cr);

  face = get_grid (&self->geometry);
  cairo_move_to (cr, face.x, point.y0);
  cairo_rel_line_to (cr, face.width, 0);
  cairo_move_to (cr, point.x0, face.y);
  cairo_rel_line_to (cr, 0, face.height);
  cairo_set_line_width (cr, MAX (0.07 * point.xx, 2));
  painter_set_color (cr, self->palette->wood.accent, 1);
  cairo_stroke (cr);
}
