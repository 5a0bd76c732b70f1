/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Puts a board together from its layers. */

#include "painter-private.h"

/* Of a board with crossings, a thumbnail shows no more lines than this. */
#define THUMBNAIL_LINES 5

void
painter_draw_back (const Painter *self, cairo_t *cr, const PainterScene *scene)
{
  if (self->geometry.style == PARLOR_BOARD_STYLE_DROP)
    painter_upright_draw_back (self, cr);
  else if (self->geometry.has_crossings)
    painter_wood_draw (self, cr);
  else
    painter_flat_draw_back (self, cr, scene);
}

void
painter_draw_pieces (const Painter *self, cairo_t *cr, const PainterScene *scene)
{
  for (int cell = 0; cell < scene->n_cells; cell++) {
    if (scene->cells[cell].owner == 0)
      continue;
    painter_enter_piece (self, cr, cell);
    painter_draw_piece (self, cr, scene->cells[cell].owner, 1);
    cairo_restore (cr);
  }
}

void
painter_draw_front (const Painter *self, cairo_t *cr, const PainterScene *scene)
{
  if (self->geometry.style == PARLOR_BOARD_STYLE_DROP)
    painter_upright_draw_face (self, cr);
  else
    painter_flat_draw_decided (self, cr, scene);
}

void
painter_draw (const Painter *self, cairo_t *cr, const PainterScene *scene)
{
  painter_draw_back (self, cr, scene);
  painter_draw_pieces (self, cr, scene);
  painter_draw_front (self, cr, scene);
  painter_draw_outcome (self, cr, scene, 1);
}

/* The middle of the winning line, or else the last move, or else the middle of the board. */
static int
find_focus (const Painter *self, const PainterScene *scene)
{
  const PainterGeometry *geometry = &self->geometry;

  if (parlor_position_get_n_winning_lines (scene->position) > 0) {
    const char *const *line = parlor_position_get_winning_line (scene->position, 0);
    int cell = parlor_game_find_cell (self->game, line[g_strv_length ((GStrv) line) / 2]);

    if (cell != PAINTER_NO_CELL)
      return cell;
  }
  if (scene->last != PAINTER_NO_CELL)
    return scene->last;
  return geometry->rows / 2 * geometry->columns + geometry->columns / 2;
}

gboolean
painter_zoom_in (Painter *self, const PainterScene *scene, double size, int n_lines)
{
  PainterGeometry *geometry = &self->geometry;
  double whole = size * MAX (geometry->columns, geometry->rows) / n_lines;
  cairo_matrix_t focus;

  if (!geometry->has_crossings || geometry->unit >= SMALLEST_DETAILED_UNIT || whole <= size)
    return FALSE;

  painter_geometry_init (geometry, self->game, PAINTER_TRIM_BARE, whole, whole);
  focus = painter_geometry_get_cell_matrix (geometry, find_focus (self, scene));
  geometry->bounds.x -= round (CLAMP (focus.x0 - size / 2, 0, whole - size));
  geometry->bounds.y -= round (CLAMP (focus.y0 - size / 2, 0, whole - size));
  return TRUE;
}

cairo_surface_t *
painter_create_thumbnail (ParlorGame *game, ParlorPosition *position, int size)
{
  g_autoptr (PainterScene) scene = painter_scene_new (game, position);
  Painter painter = { .game = game,
                      .palette = painter_palette_get (PAINTER_THEME_CLASSIC, FALSE, FALSE),
                      .second_starts = parlor_position_get_starter (position) == 2 };
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, size, size);
  cairo_t *cr = cairo_create (surface);

  painter_geometry_init (&painter.geometry, game, PAINTER_TRIM_BARE, size, size);
  if (painter_zoom_in (&painter, scene, size, THUMBNAIL_LINES)) {
    painter_add_rounded_rectangle (cr, (cairo_rectangle_t) { 0, 0, size, size }, size / 8.0);
    cairo_clip (cr);
  }
  painter_draw (&painter, cr, scene);
  cairo_destroy (cr);
  cairo_surface_flush (surface);
  return surface;
}
