/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Puts a board together from its layers. */

#include "painter-private.h"

void
painter_enter_cell (const Painter *self, cairo_t *cr, int cell)
{
  cairo_matrix_t matrix = painter_geometry_get_cell_matrix (&self->geometry, cell);

  cairo_save (cr);
  cairo_transform (cr, &matrix);
}

void
painter_enter_piece (const Painter *self, cairo_t *cr, int cell)
{
  cairo_matrix_t matrix = painter_geometry_get_cell_matrix (&self->geometry, cell);

  /* A sign fills so little of its cell that it can be larger than the row is high. */
  if (self->geometry.is_stacked) {
    double size = matrix.yy * (painter_has_discs (self) ? 1.2 : 1.3);

    cairo_matrix_init (&matrix, size, 0, 0, size, matrix.x0, matrix.y0);
  }
  cairo_save (cr);
  cairo_transform (cr, &matrix);
}

gboolean
painter_has_discs (const Painter *self)
{
  return parlor_game_get_piece_style (self->game) == PARLOR_PIECE_STYLE_DISCS;
}

void
painter_add_polyline (const Painter *self, cairo_t *cr, const char *const *cells)
{
  cairo_new_sub_path (cr);
  for (; *cells != NULL; cells++) {
    int cell = parlor_game_find_cell (self->game, *cells);

    if (cell != PAINTER_NO_CELL) {
      cairo_matrix_t matrix = painter_geometry_get_cell_matrix (&self->geometry, cell);

      cairo_line_to (cr, matrix.x0, matrix.y0);
    }
  }
}

void
painter_draw_back (const Painter *self, cairo_t *cr, const PainterScene *scene)
{
  if (self->geometry.style == PARLOR_BOARD_STYLE_DROP)
    painter_upright_draw_back (self, cr);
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

cairo_surface_t *
painter_create_thumbnail (ParlorGame *game, ParlorPosition *position, int size)
{
  g_autoptr (PainterScene) scene = painter_scene_new (game, position);
  Painter painter = { .game = game, .palette = painter_palette_get (FALSE, FALSE) };
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, size, size);
  cairo_t *cr = cairo_create (surface);

  painter_geometry_init (&painter.geometry, game, PAINTER_TRIM_BARE, size, size);
  painter_draw (&painter, cr, scene);
  cairo_destroy (cr);
  cairo_surface_flush (surface);
  return surface;
}
