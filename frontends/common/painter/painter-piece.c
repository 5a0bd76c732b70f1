/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Draws one piece: a plain or a striped disc, a stone, an O or an X. */

#include "painter-private.h"

#define WELL_RADIUS 0.285
#define STROKE_REACH 0.27

static void
draw_stripes (const Painter *self, cairo_t *cr)
{
  const double pitch = 0.15;
  const double half_width = 0.036;

  painter_add_circle (cr, 0, 0, WELL_RADIUS);
  painter_set_color (cr, self->palette->stripe_ground, 1);
  cairo_fill (cr);

  /* Each stripe ends in the ring, which has its colour, so it needs no clip. */
  cairo_save (cr);
  cairo_rotate (cr, -G_PI_4);
  for (int stripe = -1; stripe <= 1; stripe++)
    cairo_rectangle (cr, -0.3, stripe * pitch - half_width, 0.6, 2 * half_width);
  cairo_restore (cr);
}

static void
set_disc_paint (const Painter *self, cairo_t *cr, guint player)
{
  const PainterPlayerColors *colors = &self->palette->players[player - 1];

  painter_set_gradient (cr, -DISC_RADIUS, colors->light, DISC_RADIUS * 0.6, colors->body);
}

static void
draw_disc (const Painter *self, cairo_t *cr, guint player)
{
  const PainterPlayerColors *colors = &self->palette->players[player - 1];
  gboolean is_outlined = self->palette->is_high_contrast;
  double rim_in_frame = is_outlined ? 0.04 : 0.018;
  /* Only a rim sets a light disc off from a light card. */
  double rim = self->geometry.style == PARLOR_BOARD_STYLE_DROP ? rim_in_frame : 0.06;

  painter_add_circle (cr, 0, 0, DISC_RADIUS);
  painter_set_color (cr, colors->dark, 1);
  cairo_fill (cr);
  painter_add_circle (cr, 0, is_outlined ? 0 : -0.012, DISC_RADIUS - rim);
  set_disc_paint (self, cr, player);
  cairo_fill (cr);

  if (player == 2) {
    draw_stripes (self, cr);
    set_disc_paint (self, cr, player);
    cairo_fill (cr);
  } else if (!is_outlined) {
    /* Lit from the other side, the middle looks hollowed. */
    painter_add_circle (cr, 0, 0, WELL_RADIUS);
    painter_set_gradient (cr, -WELL_RADIUS, colors->body, WELL_RADIUS * 2, colors->light);
    cairo_fill_preserve (cr);
    painter_set_color (cr, colors->dark, 0.3);
    cairo_set_line_width (cr, 0.014);
    cairo_stroke (cr);
  }
}

void
painter_clear_disc_face (const Painter *self, cairo_t *cr, guint player)
{
  if (player != 2)
    return;
  painter_add_circle (cr, 0, 0, WELL_RADIUS + 0.02);
  set_disc_paint (self, cr, player);
  cairo_fill (cr);
}

static void
add_growing_cross (cairo_t *cr, double progress)
{
  const double reach = STROKE_REACH * 0.92;

  for (int stroke = 0; stroke < 2; stroke++) {
    double length = MIN (progress * 2 - stroke, 1) * 2 * reach;
    double direction = stroke == 0 ? 1 : -1;

    if (length > 0) {
      cairo_move_to (cr, -direction * reach, -reach);
      cairo_rel_line_to (cr, direction * length, length);
    }
  }
}

static void
draw_sign (const Painter *self, cairo_t *cr, guint player, double progress)
{
  if ((player == 1) != self->swaps_signs) {
    cairo_new_sub_path (cr);
    cairo_arc_negative (cr, 0, 0, STROKE_REACH, -G_PI_2, -G_PI_2 - 2 * G_PI * progress);
  } else {
    add_growing_cross (cr, progress);
  }

  /* Small signs need more weight. */
  cairo_set_line_width (cr, self->geometry.unit > LARGE_UNIT ? 0.1 : 0.125);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  painter_set_color (cr, self->palette->players[player - 1].stroke, 1);
  cairo_stroke (cr);
}

/* A few pixels can show a blob of colour, and no more. */
static void
draw_speck (const Painter *self, cairo_t *cr, guint player, gboolean is_disc)
{
  const PainterPlayerColors *colors = &self->palette->players[player - 1];

  painter_add_circle (cr, 0, 0, 0.48);
  painter_set_color (cr, is_disc ? colors->light : colors->stroke, 1);
  cairo_fill (cr);
}

void
painter_draw_piece (const Painter *self, cairo_t *cr, guint player, double progress)
{
  gboolean is_disc = painter_has_discs (self);

  if (player < 1 || player > 2 || progress <= 0)
    return;

  cairo_save (cr);
  if (painter_has_stones (self)) {
    painter_stones_draw_piece (self, cr, player, progress);
  } else if (self->geometry.unit <
             (is_disc ? SMALLEST_DETAILED_UNIT : SMALLEST_DETAILED_UNIT / 2.0)) {
    draw_speck (self, cr, player, is_disc);
  } else if (is_disc) {
    double scale =
        (0.5 + progress / 2) * (self->geometry.style == PARLOR_BOARD_STYLE_DROP ? 1 : 0.92);

    cairo_scale (cr, scale, scale);
    draw_disc (self, cr, player);
  } else {
    draw_sign (self, cr, player, MIN (progress, 1));
  }
  cairo_restore (cr);
}
