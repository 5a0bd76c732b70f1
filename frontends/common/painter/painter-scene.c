/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Reads a position into a scene. */

#include "painter-scene.h"

#include "painter-geometry.h"

PainterScene *
painter_scene_new (ParlorGame *game, ParlorPosition *position)
{
  const char *const *names = parlor_game_get_cells (game);
  const char *const *legal = parlor_position_get_legal_cells (position);
  const char *const *winning = parlor_position_get_winning_cells (position);
  guint n_moves = parlor_position_get_n_moves (position);
  guint n_cells = parlor_game_get_n_cells (game);
  PainterScene *self = g_malloc0 (sizeof (PainterScene) + n_cells * sizeof (PainterCell));

  self->position = parlor_position_ref (position);
  self->n_cells = n_cells;
  self->last = PAINTER_NO_CELL;

  for (guint cell = 0; cell < n_cells; cell++) {
    self->cells[cell] = (PainterCell) {
      .owner = parlor_position_get_owner (position, cell),
      .is_legal = g_strv_contains (legal, names[cell]),
      .is_forbidden = parlor_position_get_why_forbidden (position, names[cell]) != NULL,
      .is_winning = g_strv_contains (winning, names[cell]),
    };
  }
  for (guint i = 0; i < n_moves; i++) {
    self->last = parlor_game_find_cell (game, parlor_position_get_move_cells (position)[i]);
    if (self->last != PAINTER_NO_CELL)
      self->cells[self->last].number = i + 1;
  }
  return self;
}

void
painter_scene_add_piece (PainterScene *self, int cell, guint player)
{
  g_return_if_fail (cell >= 0 && cell < self->n_cells);

  self->cells[cell].owner = player;
  self->cells[cell].number = self->last != PAINTER_NO_CELL ? self->cells[self->last].number + 1 : 1;
  self->last = cell;

  /* They were forbidden to the side that has just moved. */
  for (int each = 0; each < self->n_cells; each++)
    self->cells[each].is_forbidden = FALSE;
}

void
painter_scene_free (PainterScene *self)
{
  parlor_position_unref (self->position);
  g_free (self);
}

gboolean
painter_scene_has_win (const PainterScene *self)
{
  return parlor_position_get_winning_cells (self->position)[0] != NULL;
}
