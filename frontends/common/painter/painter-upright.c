/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Draws an upright board: a back wall, and a face with holes that the discs fall behind. */

#include "painter-private.h"

#define CORNER_RADIUS 0.4
#define HOLE_RADIUS 0.405

/* In the space of the top left cell. */
static cairo_rectangle_t
get_frame (const PainterGeometry *geometry)
{
  return painter_grow ((cairo_rectangle_t) { -0.5, -0.5, geometry->columns, geometry->rows },
                       FRAME_WIDTH);
}

static void
add_holes (const PainterGeometry *geometry, cairo_t *cr, double radius, double drop)
{
  for (int row = 0; row < geometry->rows; row++)
    for (int column = 0; column < geometry->columns; column++)
      painter_add_circle (cr, column, row + drop, radius);
}

/* With a plinth, the frame's lower corners are hidden in it. */
static void
add_frame (const PainterGeometry *geometry, cairo_t *cr, double inset)
{
  cairo_rectangle_t frame = painter_grow (get_frame (geometry), -inset);

  if (geometry->trim != PAINTER_TRIM_BARE)
    frame.height += PLINTH_HEIGHT * 0.8;
  painter_add_rounded_rectangle (cr, frame, CORNER_RADIUS - inset);
}

void
painter_upright_draw_back (const Painter *self, cairo_t *cr)
{
  painter_enter_cell (self, cr, 0);
  add_frame (&self->geometry, cr, 0.02);
  painter_set_color (cr, self->palette->hole, 1);
  cairo_fill (cr);
  cairo_restore (cr);
}

/* The arc of each hole that is centred on an angle. */
static void
add_arcs (const PainterGeometry *geometry, cairo_t *cr, double angle, double radius, double shift)
{
  for (int row = 0; row < geometry->rows; row++) {
    for (int column = 0; column < geometry->columns; column++) {
      cairo_new_sub_path (cr);
      cairo_arc (cr, column, row, radius, angle - G_PI_2, angle + G_PI_2);
      cairo_arc_negative (cr, column, row + shift, radius, angle + G_PI_2, angle - G_PI_2);
      cairo_close_path (cr);
    }
  }
}

/* The face has a thickness: it shades the top of each hole, and catches light at the bottom. */
static void
draw_rims (const Painter *self, cairo_t *cr)
{
  if (self->palette->is_high_contrast) {
    add_holes (&self->geometry, cr, HOLE_RADIUS + 0.012, 0);
    painter_set_color (cr, self->palette->on_face, 1);
    cairo_set_line_width (cr, 0.028);
    cairo_stroke (cr);
    return;
  }

  add_arcs (&self->geometry, cr, -G_PI_2, HOLE_RADIUS, 0.045);
  painter_set_color (cr, 0x000000, 0.24);
  cairo_fill (cr);
  add_arcs (&self->geometry, cr, G_PI_2, HOLE_RADIUS, 0.024);
  painter_set_color (cr, 0xffffff, 0.24);
  cairo_fill (cr);
}

static void
draw_plinth (const Painter *self, cairo_t *cr)
{
  cairo_rectangle_t frame = get_frame (&self->geometry);
  cairo_rectangle_t plinth = { frame.x - PLINTH_OVERHANG, frame.y + frame.height - 0.02,
                               frame.width + 2 * PLINTH_OVERHANG, PLINTH_HEIGHT };

  painter_draw_shadow (cr, painter_grow (plinth, -0.05), 0.12, 0.1);
  painter_add_rounded_rectangle (cr, plinth, 0.16);
  painter_set_color (cr, self->palette->plinth, 1);
  cairo_fill (cr);
}

void
painter_upright_draw_face (const Painter *self, cairo_t *cr)
{
  const PainterGeometry *geometry = &self->geometry;
  gboolean is_detailed = geometry->unit >= SMALLEST_DETAILED_UNIT;

  painter_enter_cell (self, cr, 0);
  add_frame (geometry, cr, 0);
  add_holes (geometry, cr, is_detailed ? HOLE_RADIUS : 0.46, 0);
  cairo_set_fill_rule (cr, CAIRO_FILL_RULE_EVEN_ODD);
  painter_set_gradient (cr, -0.5, self->palette->face_top, geometry->rows,
                        self->palette->face_bottom);
  cairo_fill (cr);
  cairo_set_fill_rule (cr, CAIRO_FILL_RULE_WINDING);

  if (is_detailed) {
    draw_rims (self, cr);
    add_frame (geometry, cr, 0.012);
    painter_set_color (cr, 0xffffff, self->palette->is_high_contrast ? 0.8 : 0.14);
    cairo_set_line_width (cr, 0.024);
    cairo_stroke (cr);
  }
  if (geometry->trim != PAINTER_TRIM_BARE)
    draw_plinth (self, cr);
  cairo_restore (cr);
}
