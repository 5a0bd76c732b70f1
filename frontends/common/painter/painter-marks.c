/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Draws what comes and goes over a position: the cursor, what it points at, and the coach's marks.
 * Player 2's marks are dashed, as its discs are striped. */

#include "painter-private.h"

static gboolean
is_upright (const Painter *self)
{
  return self->geometry.style == PARLOR_BOARD_STYLE_DROP;
}

static void
stroke_mark (const Painter *self, cairo_t *cr, double width, guint player)
{
  const PainterPalette *palette = self->palette;
  PainterColor color = is_upright (self) ? palette->on_face : palette->ink;
  double dashes[] = { width * 1.1, width * 2.1 };

  /* Red is too dark against an upright board, so there player 2 keeps the white of its stripes. */
  if (is_upright (self) && player == 1)
    color = palette->players[0].light;
  else if (!is_upright (self) && (player == 1 || player == 2))
    color = palette->players[player - 1].stroke;

  cairo_save (cr);
  if (player == 2)
    cairo_set_dash (cr, dashes, 2, 0);
  painter_stroke_with_halo (cr, width, color, is_upright (self) ? palette->hole : palette->card);
  cairo_restore (cr);
}

/* Among signs a ring would be taken for an O and a cross for an X, so both get a square frame. */
static void
draw_cell_mark (
    const Painter *self, cairo_t *cr, ParlorShape shape, guint player, gboolean is_taken)
{
  gboolean is_round = painter_has_discs (self);
  double width = self->geometry.unit > LARGE_UNIT && !is_round ? 0.035 : 0.06;

  /* Both players' targets fit in one empty cell, and either goes around a piece. */
  double reach = player == 2 ? 0.29 : 0.39;

  if (is_taken)
    reach = 0.45;

  if (shape == PARLOR_SHAPE_DANGER)
    painter_add_cross (cr, is_round ? 0.17 : reach - 0.04);
  if (!is_round)
    painter_add_square (cr, reach, 0.1);
  else if (shape != PARLOR_SHAPE_DANGER)
    painter_add_circle (cr, 0, 0, reach);
  stroke_mark (self, cr, width, shape == PARLOR_SHAPE_DANGER ? 0 : player);
}

/* All but the one to spare, which may be PAINTER_NO_CELL. */
static void
light_cells (
    const Painter *self, cairo_t *cr, const char *const *cells, int spared, PainterColor color)
{
  for (; *cells != NULL; cells++) {
    int cell = parlor_game_find_cell (self->game, *cells);

    if (cell == spared || cell == PAINTER_NO_CELL)
      continue;
    painter_enter_cell (self, cr, cell);
    painter_add_square (cr, 0.44, 0.1);
    cairo_restore (cr);
  }
  painter_set_color (cr, color, 0.2);
  cairo_fill (cr);
}

void
painter_draw_mark (const Painter *self,
                   cairo_t *cr,
                   ParlorPosition *position,
                   ParlorShape shape,
                   guint player,
                   const char *const *cells)
{
  if (shape == PARLOR_SHAPE_LINE && !painter_shows_straight (self, cells)) {
    light_cells (self, cr, cells, PAINTER_NO_CELL, self->palette->players[player == 2].stroke);
    return;
  }
  if (shape == PARLOR_SHAPE_LINE) {
    painter_add_polyline (self, cr, cells);
    if (self->geometry.has_crossings)
      painter_stones_ring_line (self, cr, player);
    else
      stroke_mark (self, cr, 0.06 * MIN (self->geometry.unit, LARGE_UNIT), player);
    return;
  }

  for (; *cells != NULL; cells++) {
    int cell = parlor_game_find_cell (self->game, *cells);

    if (cell == PAINTER_NO_CELL)
      continue;

    /* A mark goes around a forbidden cell's cross as it does around a piece. */
    gboolean is_taken = parlor_position_get_owner (position, cell) != 0 ||
                        parlor_position_get_why_forbidden (position, *cells) != NULL;

    painter_enter_cell (self, cr, cell);
    if (self->geometry.has_crossings)
      painter_stones_draw_mark (self, cr, shape, player, is_taken);
    else
      draw_cell_mark (self, cr, shape, player, is_taken);
    cairo_restore (cr);
  }
}

void
painter_draw_ghost (const Painter *self, cairo_t *cr, int cell, guint player)
{
  painter_enter_piece (self, cr, cell);
  painter_add_square (cr, 0.5, painter_has_stones (self) ? 0.5 : 0);
  cairo_clip (cr);
  if (is_upright (self)) {
    /* Half a disc's colour over the dark wall would be mud; a dot of it stays bright. */
    painter_add_circle (cr, 0, 0, 0.1);
    painter_set_color (cr, self->palette->players[player == 2].light, 0.9);
    cairo_fill (cr);
  } else {
    cairo_push_group (cr);
    painter_draw_piece (self, cr, player, 1);
    cairo_pop_group_to_source (cr);
    if (painter_has_stones (self))
      cairo_paint_with_alpha (cr, 0.62);
    else
      cairo_paint_with_alpha (cr, self->palette->is_high_contrast ? 0.5 : 0.28);
  }
  cairo_restore (cr);
}

void
painter_draw_cursor (const Painter *self, cairo_t *cr, int cell)
{
  painter_enter_cell (self, cr, cell);
  if (self->geometry.has_crossings) {
    painter_add_square (cr, 0.54, 0.22);
    painter_stroke_with_halo (cr, 0.08, self->palette->wood.accent, 0xffffff);
    cairo_restore (cr);
    return;
  }
  painter_add_square (cr, 0.47, is_upright (self) ? 0.2 : 0.1);
  cairo_restore (cr);

  cairo_set_line_width (cr, CLAMP (self->geometry.unit * 0.05, 2, 4));
  painter_set_color (cr, is_upright (self) ? self->palette->on_face : self->palette->ink, 0.9);
  cairo_stroke (cr);
}

static void
draw_lines_through (const Painter *self, cairo_t *cr, int cell)
{
  const char *name = parlor_game_get_cells (self->game)[cell];

  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_width (cr, MAX (self->geometry.unit * 0.022, 1.2));

  for (guint i = 0; i < parlor_game_get_n_lines (self->game); i++) {
    const char *const *line = parlor_game_get_line (self->game, i);

    if (!g_strv_contains (line, name))
      continue;

    light_cells (self, cr, line, cell, self->palette->accent);
    if (painter_shows_straight (self, line)) {
      painter_add_polyline (self, cr, line);
      painter_set_color (cr, self->palette->accent, self->palette->is_high_contrast ? 1 : 0.6);
      cairo_stroke (cr);
    }
  }
}

static void
draw_next_blocks (const Painter *self, cairo_t *cr, const PainterScene *scene, int cell)
{
  const char *name = parlor_game_get_cells (self->game)[cell];
  const char *move = parlor_position_get_move_for_cell (scene->position, name);
  const double dashes[] = { 0.16, 0.2 };
  const guint *blocks;
  gsize n_blocks = 0;

  if (move == NULL)
    return;

  blocks = parlor_position_get_next_blocks (scene->position, move, &n_blocks);
  for (gsize i = 0; i < n_blocks; i++) {
    painter_enter_cell (self, cr, painter_geometry_get_first_cell (&self->geometry, blocks[i]));
    painter_add_rounded_rectangle (cr, painter_grow (painter_flat_get_card (&self->geometry), 0.02),
                                   CARD_RADIUS);
    cairo_set_dash (cr, dashes, 2, 0);
    painter_stroke_with_halo (
        cr, 0.065,
        self->palette->players[parlor_position_get_to_move (scene->position) == 1].stroke,
        self->palette->card);
    cairo_restore (cr);
  }
}

void
painter_draw_prospects (const Painter *self, cairo_t *cr, const PainterScene *scene, int cell)
{
  if (self->geometry.style == PARLOR_BOARD_STYLE_LAYERS)
    draw_lines_through (self, cr, cell);
  else if (self->geometry.style == PARLOR_BOARD_STYLE_BLOCKS)
    draw_next_blocks (self, cr, scene, cell);
}

void
painter_draw_refusal (const Painter *self, cairo_t *cr, int cell)
{
  painter_enter_cell (self, cr, cell);
  if (self->geometry.unit > LARGE_UNIT)
    cairo_scale (cr, 0.6, 0.6);
  painter_add_circle (cr, 0, 0, 0.3);
  painter_set_color (cr, 0xffffff, 1);
  cairo_fill (cr);
  painter_add_circle (cr, 0, 0, 0.26);
  cairo_rectangle (cr, -0.16, -0.045, 0.32, 0.09);
  cairo_set_fill_rule (cr, CAIRO_FILL_RULE_EVEN_ODD);
  painter_set_color (cr, 0x241f31, 1);
  cairo_fill (cr);
  cairo_restore (cr);
}

PainterColor
painter_draw_badge (const Painter *self, cairo_t *cr, cairo_rectangle_t area, ParlorOutcome outcome)
{
  const PainterPalette *palette = self->palette;
  const double dots[] = { 2, 3 };
  PainterColor ground = outcome == PARLOR_OUTCOME_DRAW ? palette->rule : palette->card;
  PainterColor ink = outcome == PARLOR_OUTCOME_LOSS ? palette->loss : palette->ink;

  if (outcome == PARLOR_OUTCOME_WIN ||
      (outcome == PARLOR_OUTCOME_DRAW && palette->is_high_contrast)) {
    ground = outcome == PARLOR_OUTCOME_WIN ? palette->win : palette->rule;
    ink = palette->card;
  }

  cairo_save (cr);
  painter_add_rounded_rectangle (cr, painter_grow (area, -1), area.height * 0.2);
  painter_set_color (cr, ground, 1);
  cairo_fill_preserve (cr);
  if (outcome == PARLOR_OUTCOME_UNKNOWN)
    cairo_set_dash (cr, dots, 2, 0);
  if (outcome == PARLOR_OUTCOME_UNKNOWN || outcome == PARLOR_OUTCOME_LOSS)
    painter_set_color (cr, ink, palette->is_high_contrast ? 1 : 0.5);
  cairo_set_line_width (cr, 1.25);
  cairo_stroke (cr);
  cairo_restore (cr);
  return ink;
}

void
painter_draw_best_badge (const Painter *self, cairo_t *cr, cairo_rectangle_t area)
{
  painter_add_rounded_rectangle (cr, painter_grow (area, 1), area.height * 0.2 + 2);
  painter_stroke_with_halo (cr, CLAMP (area.height * 0.07, 2, 4),
                            is_upright (self) ? self->palette->on_face : self->palette->accent,
                            is_upright (self) ? self->palette->hole : self->palette->card);
}

PainterColor
painter_draw_number_plate (
    const Painter *self, cairo_t *cr, double x, double y, double radius, guint player)
{
  const PainterPlayerColors *colors = &self->palette->players[player == 2];

  if (painter_has_stones (self))
    return painter_get_stone_ink (self, player);

  painter_add_circle (cr, x, y, radius);
  painter_set_color (cr, self->palette->card, 1);
  cairo_fill_preserve (cr);
  painter_set_color (cr, painter_has_discs (self) ? colors->dark : colors->stroke, 1);
  cairo_set_line_width (cr, MAX (radius * 0.14, 1.25));
  cairo_stroke (cr);
  return self->palette->ink;
}
