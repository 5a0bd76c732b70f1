/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Bounds on the scores of early boards, used straight from their file. Only 7 by 6 has a book.
 *
 * The file is a rising list of little-endian 64-bit entries. From the top, each has 49 bits of the
 * board's key (or its mirror image's, if that is less), 3 of rank and 6 for each bound. */

#pragma once

#include "bounds.h"

#include <stddef.h>

enum {
  /* No entry has more discs, so a search need not ask about later boards. */
  BOOK_MAX_PLY = 14,
  BOOK_MAX_RANK = 7,
};

typedef struct {
  const uint64_t *entries;
  size_t n_entries;
} Book;

typedef struct {
  Board board;
  Bounds bounds;
  int rank; /* a full book gives up its lowest ranks first */
} BookEntry;

uint64_t book_entry_pack (BookEntry entry);
BookEntry book_entry_unpack (uint64_t packed);

/* Orders packed entries by their boards, for qsort(). */
int book_entry_compare (const void *a, const void *b);

#if HAS_BOOK
Bounds book_look_up (const Book *book, Board board);
#else
static inline Bounds
book_look_up (const Book *book, Board board)
{
  return BOUNDS_UNKNOWN;
}
#endif

/* Whether the entries rise, and each is a board with bounds that it could have. */
bool book_is_sound (Book book);
