/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Marks the last move, the forbidden cells, and a win. */

#include "painter-private.h"

/* A dot in the middle of a disc, or a dash under a sign. */
static void
draw_last_move (const Painter *self, cairo_t *cr, int cell, guint player)
{
  if (painter_has_stones (self)) {
    painter_enter_piece (self, cr, cell);
    painter_stones_draw_last_move (self, cr);
  } else if (painter_has_discs (self)) {
    painter_enter_piece (self, cr, cell);
    painter_clear_disc_face (self, cr, player);
    painter_add_circle (cr, 0, 0, 0.125);
    painter_set_color (cr, 0xffffff, 1);
    cairo_fill (cr);
    painter_add_circle (cr, 0, 0, 0.088);
    painter_set_color (cr, self->palette->hole, 1);
  } else {
    double thickness = self->geometry.unit > LARGE_UNIT ? 0.025 : 0.06;

    painter_enter_cell (self, cr, cell);
    painter_add_square (cr, 0.45, 0.1);
    painter_set_color (cr, self->palette->ink, 0.09);
    cairo_fill (cr);
    painter_add_rounded_rectangle (cr, (cairo_rectangle_t) { -0.12, 0.375, 0.24, thickness },
                                   thickness / 2);
    painter_set_color (cr, self->palette->ink, 0.75);
  }
  cairo_fill (cr);
  cairo_restore (cr);
}

static void
draw_forbidden_cells (const Painter *self, cairo_t *cr, const PainterScene *scene)
{
  for (int cell = 0; cell < scene->n_cells; cell++) {
    if (!scene->cells[cell].is_forbidden)
      continue;

    /* Among signs a cross would be taken for an X. */
    if (!self->geometry.has_crossings) {
      painter_draw_refusal (self, cr, cell);
      continue;
    }
    painter_enter_cell (self, cr, cell);
    painter_stones_draw_forbidden (self, cr);
    cairo_restore (cr);
  }
}

/* Only signs fade: a faded disc turns muddy, and the stars are enough. */
static void
veil_other_signs (const Painter *self, cairo_t *cr, const PainterScene *scene, double progress)
{
  for (int cell = 0; cell < scene->n_cells; cell++) {
    if (scene->cells[cell].owner == 0 || scene->cells[cell].is_winning)
      continue;
    painter_enter_piece (self, cr, cell);
    painter_add_square (cr, 0.35, 0.1);
    cairo_restore (cr);
  }
  painter_set_color (cr, self->palette->card, 0.45 * progress);
  cairo_fill (cr);
}

static void
draw_star (const Painter *self, cairo_t *cr, guint player, double progress)
{
  painter_clear_disc_face (self, cr, player);
  cairo_rotate (cr, progress - 1);
  painter_add_star (cr, 0.25 * progress);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_width (cr, 0.07 * progress);
  painter_set_color (cr, self->palette->hole, 1);
  cairo_stroke_preserve (cr);
  painter_set_color (cr, 0xffffff, 1);
  cairo_fill (cr);
}

static void
draw_stars (const Painter *self, cairo_t *cr, const PainterScene *scene, double progress)
{
  for (int cell = 0; cell < scene->n_cells; cell++) {
    if (!scene->cells[cell].is_winning)
      continue;
    painter_enter_piece (self, cr, cell);
    if (painter_has_stones (self))
      painter_stones_draw_win (self, cr, progress);
    else
      draw_star (self, cr, scene->cells[cell].owner, progress);
    cairo_restore (cr);
  }
}

/* Strokes the first part of the path, which is made of straight lines. */
static void
stroke_part (const Painter *self, cairo_t *cr, double width, double progress)
{
  cairo_path_t *path = cairo_copy_path (cr);
  double dashes[] = { 0, 1e5 };

  /* Each element is a header and one point. */
  for (int i = 3; i < path->num_data; i += 2)
    dashes[0] += progress * hypot (path->data[i].point.x - path->data[i - 2].point.x,
                                   path->data[i].point.y - path->data[i - 2].point.y);
  cairo_path_destroy (path);

  cairo_save (cr);
  if (progress < 1)
    cairo_set_dash (cr, dashes, 2, 0);
  painter_stroke_with_halo (cr, width * self->geometry.unit, self->palette->ink,
                            self->palette->card);
  cairo_restore (cr);
}

static void
strike_through_lines (const Painter *self, cairo_t *cr, const PainterScene *scene, double progress)
{
  for (guint i = 0; i < parlor_position_get_n_winning_lines (scene->position); i++) {
    const char *const *line = parlor_position_get_winning_line (scene->position, i);

    if (!painter_shows_straight (self, line))
      continue;
    painter_add_polyline (self, cr, line);
    stroke_part (self, cr,
                 self->geometry.unit > LARGE_UNIT || self->geometry.is_stacked ? 0.045 : 0.07,
                 progress);
  }
}

static void
frame_winning_cells (const Painter *self, cairo_t *cr, const PainterScene *scene, double progress)
{
  for (int cell = 0; cell < scene->n_cells; cell++) {
    if (!scene->cells[cell].is_winning || scene->cells[cell].owner == 0)
      continue;
    painter_enter_cell (self, cr, cell);
    painter_add_square (cr, 0.44, 0.1);
    cairo_restore (cr);
    painter_set_color (cr, self->palette->players[scene->cells[cell].owner - 1].stroke,
                       0.16 * progress);
    cairo_fill (cr);
  }
}

static gboolean
has_winning_cell (const Painter *self, const PainterScene *scene, int block)
{
  for (int cell = 0; cell < scene->n_cells; cell++)
    if (scene->cells[cell].is_winning &&
        painter_geometry_get_block (&self->geometry, cell) == block)
      return TRUE;
  return FALSE;
}

/* The win is made of blocks: each gets a frame, and one line runs through them all. */
static void
join_winning_blocks (const Painter *self, cairo_t *cr, const PainterScene *scene, double progress)
{
  cairo_rectangle_t card = painter_flat_get_card (&self->geometry);
  guint n_winning = 0;

  for (int block = 0; block < painter_geometry_get_n_blocks (&self->geometry); block++) {
    if (!has_winning_cell (self, scene, block))
      continue;
    n_winning++;
    painter_enter_cell (self, cr, painter_geometry_get_first_cell (&self->geometry, block));
    painter_add_rounded_rectangle (cr, card, CARD_RADIUS);
    cairo_set_line_width (cr, 0.08);
    painter_set_color (cr, self->palette->ink, progress);
    cairo_stroke (cr);
    cairo_restore (cr);
  }

  /* More blocks than one line holds are two lines, and a path through them all would zigzag. */
  if ((int) n_winning > MAX (self->geometry.columns / self->geometry.block_columns,
                             self->geometry.rows / self->geometry.block_rows))
    return;

  for (int block = 0; block < painter_geometry_get_n_blocks (&self->geometry); block++) {
    if (!has_winning_cell (self, scene, block))
      continue;
    painter_enter_cell (self, cr, painter_geometry_get_first_cell (&self->geometry, block));
    cairo_line_to (cr, card.x + card.width / 2, card.y + card.height / 2);
    cairo_restore (cr);
  }
  stroke_part (self, cr, 0.16, progress);
}

void
painter_draw_outcome (const Painter *self, cairo_t *cr, const PainterScene *scene, double progress)
{
  if (!painter_scene_has_win (scene)) {
    if (self->geometry.trim == PAINTER_TRIM_BARE)
      return;
    if (scene->last != PAINTER_NO_CELL)
      draw_last_move (self, cr, scene->last, scene->cells[scene->last].owner);
    draw_forbidden_cells (self, cr, scene);
    return;
  }
  if (progress <= 0)
    return;

  if (self->geometry.style == PARLOR_BOARD_STYLE_BLOCKS) {
    join_winning_blocks (self, cr, scene, progress);
    return;
  }

  if (!painter_has_discs (self) && !self->palette->is_high_contrast)
    veil_other_signs (self, cr, scene, progress);
  if (!painter_has_discs (self))
    frame_winning_cells (self, cr, scene, progress);
  if (!painter_has_discs (self) || self->geometry.style == PARLOR_BOARD_STYLE_LAYERS)
    strike_through_lines (self, cr, scene, progress);
  if (painter_has_discs (self) && self->geometry.unit >= SMALLEST_DETAILED_UNIT)
    draw_stars (self, cr, scene, progress);
}
