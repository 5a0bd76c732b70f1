/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* A position by cell numbers, ready to draw. An animation may change it between two positions. */

#pragma once

#include <parlor/parlor.h>

typedef struct {
  guint owner;
  guint number; /* of the move that filled it, from 1 */
  gboolean is_legal;
  gboolean is_forbidden;
  gboolean is_winning;
} PainterCell;

typedef struct {
  ParlorPosition *position;
  int last; /* the cell of the last move, or PAINTER_NO_CELL */
  int n_cells;
  PainterCell cells[];
} PainterScene;

PainterScene *painter_scene_new (ParlorGame *game, ParlorPosition *position);
void painter_scene_free (PainterScene *self);

/* Adds the piece of the next move, ahead of the position that holds it. */
void painter_scene_add_piece (PainterScene *self, int cell, guint player);

/* The round ended with a line. */
gboolean painter_scene_has_win (const PainterScene *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PainterScene, painter_scene_free)
