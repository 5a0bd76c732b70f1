/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Draws a flat board: one ruled card for the grid, for each block, or for each layer. */

#include "painter-private.h"

cairo_rectangle_t
painter_flat_get_card (const PainterGeometry *geometry)
{
  return painter_grow (
      (cairo_rectangle_t) { -0.5, -0.5, geometry->block_columns, geometry->block_rows },
      CARD_PADDING);
}

static ParlorState
get_block_state (const Painter *self, const PainterScene *scene, int block)
{
  if (self->geometry.style != PARLOR_BOARD_STYLE_BLOCKS ||
      block >= (int) parlor_position_get_n_blocks (scene->position))
    return PARLOR_STATE_PLAYING;
  return parlor_position_get_block_state (scene->position, block);
}

static gboolean
has_legal_cell (const Painter *self, const PainterScene *scene, int block)
{
  for (int cell = 0; cell < scene->n_cells; cell++)
    if (scene->cells[cell].is_legal && painter_geometry_get_block (&self->geometry, cell) == block)
      return TRUE;
  return FALSE;
}

/* So many pixels wide, but no less than a share of the cell. */
static double
get_line_width (const Painter *self, double pixels, double share)
{
  return MAX (pixels / self->geometry.unit, share);
}

static void
draw_rules (const Painter *self, cairo_t *cr)
{
  const PainterGeometry *geometry = &self->geometry;
  const double end = 0.44;

  for (int column = 1; column < geometry->block_columns; column++) {
    cairo_move_to (cr, column - 0.5, -end);
    cairo_line_to (cr, column - 0.5, geometry->block_rows - 1 + end);
  }
  for (int row = 1; row < geometry->block_rows; row++) {
    cairo_move_to (cr, -end, row - 0.5);
    cairo_line_to (cr, geometry->block_columns - 1 + end, row - 0.5);
  }
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_width (
      cr, get_line_width (self, geometry->unit < 4 ? 0.3 : 1, geometry->is_stacked ? 0.02 : 0.026));
  painter_set_color (cr, self->palette->rule, 1);
  cairo_stroke (cr);
}

/* The edge that gives a layer of a stack its thickness. */
static void
draw_slab (const Painter *self, cairo_t *cr, cairo_rectangle_t card)
{
  card.x += 0.05;
  card.y += 0.16;
  painter_add_rounded_rectangle (cr, card, CARD_RADIUS);
  painter_set_color (cr, self->palette->rule, 1);
  cairo_fill (cr);
}

/* Among blocks, one that may be played in is bright and has a heavy edge. */
static void
draw_card (const Painter *self, cairo_t *cr, const PainterScene *scene, int block)
{
  const PainterPalette *palette = self->palette;
  cairo_rectangle_t card = painter_flat_get_card (&self->geometry);
  gboolean is_limited = self->geometry.style == PARLOR_BOARD_STYLE_BLOCKS &&
                        parlor_position_get_state (scene->position) == PARLOR_STATE_PLAYING;
  gboolean is_open = is_limited && has_legal_cell (self, scene, block);
  gboolean is_closed = is_limited && !is_open;
  gboolean is_detailed = self->geometry.unit >= SMALLEST_DETAILED_UNIT;

  if (self->geometry.is_stacked)
    draw_slab (self, cr, card);
  else if (!is_closed && is_detailed)
    painter_draw_shadow (cr, card, CARD_RADIUS, MIN (5 / self->geometry.unit, 0.04));

  painter_add_rounded_rectangle (cr, card, CARD_RADIUS);
  painter_set_color (cr, is_closed ? palette->closed_card : palette->card, 1);
  cairo_fill_preserve (cr);
  if (is_open && is_detailed) {
    painter_set_color (cr, palette->accent, 1);
    cairo_set_line_width (cr, get_line_width (self, 1.5, palette->is_high_contrast ? 0.12 : 0.06));
  } else {
    painter_set_color (cr, palette->card_edge, 1);
    cairo_set_line_width (cr, get_line_width (self, is_detailed ? 1 : 0.5, 0));
  }
  cairo_stroke (cr);
  draw_rules (self, cr);
}

void
painter_flat_draw_back (const Painter *self, cairo_t *cr, const PainterScene *scene)
{
  for (int block = 0; block < painter_geometry_get_n_blocks (&self->geometry); block++) {
    painter_enter_cell (self, cr, painter_geometry_get_first_cell (&self->geometry, block));
    draw_card (self, cr, scene, block);
    cairo_restore (cr);
  }
}

/* Veils the block, and puts its winner's piece over it, or a dash for a draw. */
static void
draw_decided_block (const Painter *self, cairo_t *cr, ParlorState state)
{
  const PainterGeometry *geometry = &self->geometry;
  cairo_rectangle_t card = painter_flat_get_card (geometry);
  double size = MIN (geometry->block_columns, geometry->block_rows) * 1.1;
  guint winner = state == PARLOR_STATE_PLAYER1_WON ? 1 : 2;
  Painter enlarged = *self;

  painter_add_rounded_rectangle (cr, card, CARD_RADIUS);
  painter_set_color (cr, self->palette->card, 0.88);
  cairo_fill_preserve (cr);
  if (state != PARLOR_STATE_DRAWN) {
    painter_set_color (cr, self->palette->players[winner - 1].stroke, 0.1);
    cairo_fill_preserve (cr);
  }
  cairo_new_path (cr);

  cairo_translate (cr, card.x + card.width / 2, card.y + card.height / 2);
  cairo_scale (cr, size, size);
  enlarged.geometry.unit *= size;
  if (state != PARLOR_STATE_DRAWN) {
    painter_draw_piece (&enlarged, cr, winner, 1);
    return;
  }
  painter_add_rounded_rectangle (cr, (cairo_rectangle_t) { -0.22, -0.045, 0.44, 0.09 }, 0.045);
  painter_set_color (cr, self->palette->ink, 0.55);
  cairo_fill (cr);
}

void
painter_flat_draw_decided (const Painter *self, cairo_t *cr, const PainterScene *scene)
{
  for (int block = 0; block < painter_geometry_get_n_blocks (&self->geometry); block++) {
    ParlorState state = get_block_state (self, scene, block);

    if (state == PARLOR_STATE_PLAYING)
      continue;
    painter_enter_cell (self, cr, painter_geometry_get_first_cell (&self->geometry, block));
    draw_decided_block (self, cr, state);
    cairo_restore (cr);
  }
}
