/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The shapes of the pieces, and of the brackets that single a cell out. */

#pragma once

#include "canvas.h"

#include <parlor/parlor.h>

/* In rising order of precedence. */
typedef enum {
  BRACKETS_NONE,
  BRACKETS_LAST_MOVE,
  BRACKETS_LINE,
  BRACKETS_DOUBLE_LINE, /* the same, where a board's own lines run through its cells */
  BRACKETS_WIN,
  BRACKETS_TARGET,
  BRACKETS_CURSOR,
} Brackets;

/* One character. The starter has the black stones. */
const char *piece_sign (ParlorGame *game, guint starter, guint player);
Style piece_ink (ParlorGame *game, guint starter, guint player);

/* In the middle of the area, 1 to 3 rows high. Flags are added to the player's style. */
void piece_draw (Canvas *canvas,
                 Rect area,
                 int height,
                 ParlorGame *game,
                 guint starter,
                 guint player,
                 Style flags);

/* The opening in an upright board's painted face, 2 or 3 rows high. */
void piece_draw_hole (Canvas *canvas, Rect area, int height);

void brackets_draw (Canvas *canvas, Rect area, Brackets brackets, Style style);
