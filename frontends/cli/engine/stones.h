/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* A board as Gomocup gives it: each side's stones, which need not be in the order of play. The
 * service knows a position only by its moves, so this turns them into some. */

#pragma once

#include <parlor/parlor.h>

typedef enum {
  SIDE_OWN,
  SIDE_OTHER,
} Side;

/* Each side's cells, as indices into the game's. */
typedef struct {
  GArray *cells[2];
} Stones;

void stones_init (Stones *stones);
void stones_clear (Stones *stones);

void stones_remove_all (Stones *stones);
/* FALSE if the cell is taken; and if it is empty. */
gboolean stones_add (Stones *stones, Side side, guint cell);
gboolean stones_remove (Stones *stones, guint cell);

/* The stones as moves in turn, after which the engine is to move; NULL if their numbers don't allow
 * that. The game may yet refuse the order. */
GStrv stones_list (const Stones *stones, ParlorGame *game, GError **error);

/* Looks for an order that the game takes, for stones that can be listed. */
gboolean stones_reorder (Stones *stones, ParlorGame *game);
