/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Builds shapes from cairo's arcs and lines. */

#include "painter-shapes.h"

#include <math.h>

#define RED(color) (((color) >> 16 & 0xff) / 255.0)
#define GREEN(color) (((color) >> 8 & 0xff) / 255.0)
#define BLUE(color) (((color) & 0xff) / 255.0)

void
painter_set_color (cairo_t *cr, PainterColor color, double opacity)
{
  cairo_set_source_rgba (cr, RED (color), GREEN (color), BLUE (color), opacity);
}

void
painter_add_stop (cairo_pattern_t *gradient, double offset, PainterColor color, double opacity)
{
  cairo_pattern_add_color_stop_rgba (gradient, offset, RED (color), GREEN (color), BLUE (color),
                                     opacity);
}

void
painter_take_pattern (cairo_t *cr, cairo_pattern_t *pattern)
{
  cairo_set_source (cr, pattern);
  cairo_pattern_destroy (pattern);
}

void
painter_set_gradient (
    cairo_t *cr, double top, PainterColor top_color, double bottom, PainterColor bottom_color)
{
  cairo_pattern_t *pattern = cairo_pattern_create_linear (0, top, 0, bottom);

  painter_add_stop (pattern, 0, top_color, 1);
  painter_add_stop (pattern, 1, bottom_color, 1);
  painter_take_pattern (cr, pattern);
}

void
painter_add_circle (cairo_t *cr, double x, double y, double radius)
{
  cairo_new_sub_path (cr);
  cairo_arc (cr, x, y, radius, 0, 2 * G_PI);
  cairo_close_path (cr);
}

void
painter_add_rounded_rectangle (cairo_t *cr, cairo_rectangle_t area, double radius)
{
  cairo_rectangle_t inner = painter_grow (area, -radius);

  cairo_new_sub_path (cr);
  cairo_arc (cr, inner.x + inner.width, inner.y, radius, -G_PI_2, 0);
  cairo_arc (cr, inner.x + inner.width, inner.y + inner.height, radius, 0, G_PI_2);
  cairo_arc (cr, inner.x, inner.y + inner.height, radius, G_PI_2, G_PI);
  cairo_arc (cr, inner.x, inner.y, radius, G_PI, 3 * G_PI_2);
  cairo_close_path (cr);
}

void
painter_add_square (cairo_t *cr, double half_side, double radius)
{
  painter_add_rounded_rectangle (cr, painter_grow ((cairo_rectangle_t) { 0 }, half_side), radius);
}

void
painter_add_cross (cairo_t *cr, double reach)
{
  cairo_move_to (cr, -reach, -reach);
  cairo_line_to (cr, reach, reach);
  cairo_move_to (cr, reach, -reach);
  cairo_line_to (cr, -reach, reach);
}

void
painter_add_star (cairo_t *cr, double radius)
{
  cairo_new_sub_path (cr);
  for (int corner = 0; corner < 10; corner++) {
    double reach = corner % 2 == 0 ? radius : radius * 0.48;

    cairo_line_to (cr, reach * sin (corner * G_PI / 5), -reach * cos (corner * G_PI / 5));
  }
  cairo_close_path (cr);
}

cairo_rectangle_t
painter_grow (cairo_rectangle_t area, double margin)
{
  return (cairo_rectangle_t) { area.x - margin, area.y - margin, area.width + 2 * margin,
                               area.height + 2 * margin };
}

/* A few faint outlines of growing width pass for a blur, at a fraction of its cost. */
void
painter_draw_shadow (cairo_t *cr, cairo_rectangle_t area, double radius, double blur)
{
  area.y += blur * 0.4;
  painter_set_color (cr, 0x000000, 0.022);
  painter_add_rounded_rectangle (cr, area, radius);
  for (int step = 1; step <= 4; step++) {
    cairo_set_line_width (cr, blur * step / 2);
    cairo_stroke_preserve (cr);
  }
  cairo_new_path (cr);
}

/* The halo keeps the stroke apart from whatever lies under it. */
void
painter_stroke_with_halo (cairo_t *cr, double width, PainterColor color, PainterColor halo)
{
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_width (cr, width * 1.7);
  painter_set_color (cr, halo, 0.9);
  cairo_stroke_preserve (cr);
  cairo_set_line_width (cr, width);
  painter_set_color (cr, color, 1);
  cairo_stroke (cr);
}
