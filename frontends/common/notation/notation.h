/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* How a move is spelled when a person types it. Every front end reads moves through this, which
 * knows no rules and needs no service. */

#pragma once

#include <glib.h>

typedef struct {
  const char *const *cells;
  guint columns;
  gboolean gravity; /* a column's number or letter is a move too */
  guint n_blocks;   /* the small boards; 0 if the board is not divided */
} Notation;

/* Spells a text in lower-case ASCII where a character has such a twin: full-width forms, other
 * scripts' digits, spaces and dashes. Invisible characters are dropped. */
char *notation_fold (const char *text);

/* The rest take folded text. */

/* The length of the move that the text starts with, or 0. */
gsize notation_measure_move (const Notation *notation, const char *text);

/* The column, counted from 0, that a lone digit or letter names on a board with gravity; or -1. */
int notation_find_column (const Notation *notation, const char *word);

/* Whether a word is the start of a cell's name, and not yet one itself. */
gboolean notation_is_half_typed (const Notation *notation, const char *word);

/* Whether a word could be a move, or the start of one, in some game: "4", "d", "b2", "2b3". */
gboolean notation_has_move_shape (const char *word);

/* The first moves of a round, as the service takes them. */
char *notation_join (const char *const *moves, guint n_moves);

/* Whether a round begins with all the moves of another. */
gboolean notation_continues (const char *const *earlier, const char *const *later);
