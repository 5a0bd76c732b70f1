/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The starter's winning strategy. Whatever the answer to a move of the book, the starter then has
 * a chain, or is in the book again. */

#pragma once

#include "cube.h"

typedef struct {
  Cube cube; /* canonical, with the starter to move */
  uint8_t move;
  uint8_t plies; /* the win takes no more, counting the move */
} BookEntry;

typedef struct {
  Cells moves; /* all alike by symmetry; none where the book lacks the position */
  int plies;
} BookMoves;

/* Sorted by cube_compare(). */
extern const BookEntry book_entries[];
extern const size_t book_length;

BookMoves book_look_up (Cube cube);
