/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Draws black and white stones, and the marks that go with them. */

#include "painter-private.h"

#define BLACK 0x17171a
#define WHITE 0xffffff
#define LAST_MOVE 0xf5402c
#define GOLD 0xffc61a

/* From where the light falls on a stone to its far edge. */
typedef struct {
  PainterColor glint, body, shade;
} Shading;

static const Shading slate = { 0x74767e, 0x2a2b30, 0x0b0b0d };
static const Shading shell = { 0xffffff, 0xf6f5f1, 0xc9c7c0 };

static gboolean
is_black (const Painter *self, guint player)
{
  return (player == 2) == self->second_starts;
}

PainterColor
painter_get_stone_ink (const Painter *self, guint player)
{
  return is_black (self, player) ? WHITE : BLACK;
}

static void
draw_shadow (cairo_t *cr, double lift)
{
  const double reach = STONE_RADIUS + 0.06;
  double x = 0.025 + lift * 0.05, y = 0.055 + lift * 0.1;
  cairo_pattern_t *blur = cairo_pattern_create_radial (x, y, reach - 0.16, x, y, reach);

  painter_add_stop (blur, 0, 0x1e1000, 0.5);
  painter_add_stop (blur, 1, 0x1e1000, 0);
  painter_take_pattern (cr, blur);
  painter_add_circle (cr, x, y, reach);
  cairo_fill (cr);
}

static void
set_shading (cairo_t *cr, const Shading *shading)
{
  cairo_pattern_t *dome = cairo_pattern_create_radial (-0.16, -0.19, 0.01, -0.05, -0.06, 0.58);

  painter_add_stop (dome, 0, shading->glint, 1);
  painter_add_stop (dome, 0.48, shading->body, 1);
  painter_add_stop (dome, 1, shading->shade, 1);
  painter_take_pattern (cr, dome);
}

static void
draw_stone (const Painter *self, cairo_t *cr, guint player, double lift)
{
  const Shading *shading = is_black (self, player) ? &slate : &shell;
  gboolean is_flat = self->palette->is_high_contrast;
  gboolean is_on_wood = self->geometry.has_crossings;
  double pixel = 1 / self->geometry.unit;

  if (!is_flat && is_on_wood)
    draw_shadow (cr, lift);

  painter_add_circle (cr, 0, 0, STONE_RADIUS);
  if (is_flat)
    painter_set_color (cr, is_black (self, player) ? BLACK : WHITE, 1);
  else
    set_shading (cr, shading);
  cairo_fill (cr);

  /* Off the wood, the ground may have the stone's own colour. */
  if (!is_on_wood || self->palette->is_high_contrast) {
    painter_add_circle (cr, 0, 0, STONE_RADIUS - pixel / 2);
    painter_set_color (cr, is_on_wood ? 0x000000 : self->palette->ink,
                       self->palette->is_high_contrast ? 1 : 0.4);
    cairo_set_line_width (cr, pixel);
    cairo_stroke (cr);
  }
}

/* It is set down from above: nearer the eye at first, and so larger. */
void
painter_stones_draw_piece (const Painter *self, cairo_t *cr, guint player, double progress)
{
  double lift = 1 - MIN (progress, 1);

  if (lift == 0) {
    draw_stone (self, cr, player, 0);
    return;
  }
  cairo_scale (cr, 1 + 0.12 * lift, 1 + 0.12 * lift);
  cairo_push_group (cr);
  draw_stone (self, cr, player, lift);
  cairo_pop_group_to_source (cr);
  cairo_paint_with_alpha (cr, MIN (progress * 1.5, 1));
}

static void
draw_ring (cairo_t *cr, PainterColor color, double width, double opacity)
{
  painter_add_circle (cr, 0, 0, STONE_RADIUS + 0.03 - width / 2);
  painter_set_color (cr, color, opacity);
  cairo_set_line_width (cr, width);
  cairo_stroke (cr);
}

void
painter_stones_draw_last_move (const Painter *self, cairo_t *cr)
{
  if (self->has_numbers) {
    draw_ring (cr, LAST_MOVE, 0.09, 1);
    return;
  }
  painter_add_circle (cr, 0, 0, 0.14);
  painter_set_color (cr, LAST_MOVE, 1);
  cairo_fill (cr);
}

void
painter_stones_draw_win (const Painter *self, cairo_t *cr, double progress)
{
  if (self->has_numbers) {
    painter_add_circle (cr, 0, 0, STONE_RADIUS + 0.04);
    painter_set_color (cr, 0x5e3d00, 0.8 * progress);
    cairo_set_line_width (cr, 0.035);
    cairo_stroke (cr);
    draw_ring (cr, GOLD, 0.09, progress);
    return;
  }

  cairo_rotate (cr, progress - 1);
  painter_add_star (cr, 0.27 * progress);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_width (cr, 0.06 * progress);
  painter_set_color (cr, 0x5e3d00, 0.8);
  cairo_stroke_preserve (cr);
  painter_set_color (cr, GOLD, 1);
  cairo_fill (cr);
}

static PainterColor
get_mark_color (const Painter *self, guint player)
{
  const PainterWoodColors *wood = &self->palette->wood;

  return player != 0 && !is_black (self, player) ? wood->for_white : wood->accent;
}

static void
stroke_band (const Painter *self, cairo_t *cr, double width, PainterColor color, double opacity)
{
  cairo_set_line_width (cr, width * self->geometry.unit);
  painter_set_color (cr, color, opacity);
  cairo_stroke_preserve (cr);
}

void
painter_stones_ring_line (const Painter *self, cairo_t *cr, guint player)
{
  cairo_push_group (cr);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);

  /* Each band takes the place of the middle of the one before. */
  cairo_set_operator (cr, CAIRO_OPERATOR_SOURCE);
  stroke_band (self, cr, 1.2, WHITE, 0.8);
  stroke_band (self, cr, 1.13, get_mark_color (self, player), 1);
  stroke_band (self, cr, 0.96, get_mark_color (self, player), 0.1);
  cairo_new_path (cr);
  cairo_pop_group_to_source (cr);
  cairo_paint (cr);
}

/* An empty point gets a pale plate, as the lines would run through its label. The black side's is
 * round, and the white side's is square. */
void
painter_stones_draw_mark (
    const Painter *self, cairo_t *cr, ParlorShape shape, guint player, gboolean is_taken)
{
  gboolean is_white = player != 0 && !is_black (self, player);

  if (is_taken)
    painter_add_circle (cr, 0, 0, STONE_RADIUS);
  else
    painter_add_square (cr, is_white ? 0.35 : 0.38, is_white ? 0.1 : 0.38);
  if (!is_taken) {
    painter_set_color (cr, self->palette->wood.light, 1);
    cairo_fill_preserve (cr);
  }
  if (shape == PARLOR_SHAPE_DANGER)
    painter_add_cross (cr, 0.13);
  painter_stroke_with_halo (cr, 0.085, get_mark_color (self, player), WHITE);
}

void
painter_stones_draw_forbidden (const Painter *self, cairo_t *cr)
{
  painter_add_cross (cr, 0.18);
  painter_stroke_with_halo (cr, 0.11, self->palette->wood.danger, self->palette->wood.light);
}
