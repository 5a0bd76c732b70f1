/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Draws any game's board from its description. */

#pragma once

#include "layout.h"

/* A position, and what is shown over it. All but the position may be left zero. */
typedef struct {
  ParlorPosition *position;
  gboolean is_painted; /* an upright or a wooden board may have a face of solid color */

  const char *cursor;   /* the cell in focus; the lines and blocks that it leads to are lit */
  gboolean is_walking;  /* with gravity: the cursor is on its cell, and not only over its column */
  guint waiting_player; /* with gravity: whose piece waits above the cursor */

  const char *const *targets; /* cells to point out */
  GPtrArray *marks;           /* of ParlorMark */
  GPtrArray *values;          /* of ParlorEvaluation, best first */
  gboolean has_move_numbers;  /* on stones, unless a few are numbered as follows */
  guint n_numbered;           /* the last moves, whose pieces are numbered from 1 */

  guint n_unlanded; /* the last moves that are not on the board yet; the first of them falls */
  guint fallen;     /* the rows that it has fallen */
} Scene;

Canvas *board_draw (const Layout *layout, const Scene *scene);

/* Adds the board below what is on a canvas, at the size of running text. */
void board_add_compact (Canvas *canvas, ParlorGame *game, const Scene *scene);
