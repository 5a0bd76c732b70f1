/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Reads a position that is given as a board, the way match runners keep their openings. */

#pragma once

#include "notation.h"

typedef struct {
  guint *owners; /* of each cell: 1 for the side that started, 2 for the other, or 0 */
  guint n_pieces;
  int last_cell;  /* or -1 */
  int next_block; /* or -1, for a free choice or one that follows from the last cell */
} Fen;

/* An empty board. */
Fen *fen_new (guint n_cells);
/* The text is the rows, such as "3/1x1/o2", then any of: the side to move, the cell of the last
 * move, the block to play in, and counters. Errors are for programs, and are not translated. */
Fen *fen_read (const Notation *notation, const char *text, GError **error);
void fen_free (Fen *fen);

/* Whether a word is the rows of some board, with a piece on it. */
gboolean fen_is_board (const char *word);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Fen, fen_free)
