/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Paths and paints that cairo has no single call for. Without a place, a shape is at the origin. */

#pragma once

#include "painter-palette.h"

#include <cairo.h>

void painter_set_color (cairo_t *cr, PainterColor color, double opacity);
void painter_add_rounded_rectangle (cairo_t *cr, cairo_rectangle_t area, double radius);
void painter_set_gradient (
    cairo_t *cr, double top, PainterColor top_color, double bottom, PainterColor bottom_color);
void
painter_add_stop (cairo_pattern_t *gradient, double offset, PainterColor color, double opacity);
/* Makes the pattern the source, and lets go of it. */
void painter_take_pattern (cairo_t *cr, cairo_pattern_t *pattern);
void painter_add_circle (cairo_t *cr, double x, double y, double radius);
void painter_add_square (cairo_t *cr, double half_side, double radius);
void painter_add_cross (cairo_t *cr, double reach);
void painter_add_star (cairo_t *cr, double radius);
cairo_rectangle_t painter_grow (cairo_rectangle_t area, double margin);
void painter_draw_shadow (cairo_t *cr, cairo_rectangle_t area, double radius, double blur);
void painter_stroke_with_halo (cairo_t *cr, double width, PainterColor color, PainterColor halo);
