/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Moves a cairo context to cells, for every layer that draws on them. */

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
  return parlor_game_get_piece_style (self->game) != PARLOR_PIECE_STYLE_STROKES;
}

gboolean
painter_has_stones (const Painter *self)
{
  return parlor_game_get_piece_style (self->game) == PARLOR_PIECE_STYLE_STONES;
}

PainterColor
painter_get_board_ink (const Painter *self)
{
  if (self->geometry.has_crossings)
    return self->palette->wood.ink;
  return self->geometry.style == PARLOR_BOARD_STYLE_DROP ? self->palette->on_face
                                                         : self->palette->ink;
}

gboolean
painter_shows_straight (const Painter *self, const char *const *line)
{
  int layer_size = self->geometry.columns * self->geometry.rows;

  for (const char *const *cell = line; *cell != NULL && !self->geometry.is_stacked; cell++)
    if (parlor_game_find_cell (self->game, *cell) / layer_size !=
        parlor_game_find_cell (self->game, *line) / layer_size)
      return FALSE;
  return TRUE;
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
