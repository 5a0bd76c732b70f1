/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Packs, unpacks and finds the entries of an opening book. */

#include "book.h"

#include <endian.h>
#include <stdlib.h>

enum {
  BOUND_BITS = 6,
  RANK_SHIFT = 2 * BOUND_BITS,
  KEY_SHIFT = RANK_SHIFT + 3,
  /* Of the byte that a key has for each column. */
  COLUMN_BITS = ROWS + 1,
};

static uint64_t
bits_at (uint64_t word, int shift, int count)
{
  return (word >> shift) & ((1U << count) - 1);
}

uint64_t
book_entry_pack (BookEntry entry)
{
  uint64_t key = cells_least_image (board_key (entry.board));
  uint64_t word = (uint64_t) entry.rank << RANK_SHIFT |
                  (uint64_t) (entry.bounds.upper + MAX_SCORE) << BOUND_BITS |
                  (uint64_t) (entry.bounds.lower + MAX_SCORE);

  for (int column = 0; column < COLUMNS; column++)
    word |= bits_at (key, column * STEP_ACROSS, COLUMN_BITS) << (KEY_SHIFT + column * COLUMN_BITS);
  return htole64 (word);
}

BookEntry
book_entry_unpack (uint64_t packed)
{
  uint64_t word = le64toh (packed);
  uint64_t key = 0;

  for (int column = 0; column < COLUMNS; column++)
    key |= bits_at (word, KEY_SHIFT + column * COLUMN_BITS, COLUMN_BITS) << (column * STEP_ACROSS);
  return (BookEntry) {
    .board = board_from_key (key),
    .bounds = { (int) bits_at (word, 0, BOUND_BITS) - MAX_SCORE,
                (int) bits_at (word, BOUND_BITS, BOUND_BITS) - MAX_SCORE },
    .rank = (int) bits_at (word, RANK_SHIFT, KEY_SHIFT - RANK_SHIFT),
  };
}

int
book_entry_compare (const void *a, const void *b)
{
  uint64_t a_key = le64toh (*(const uint64_t *) a) >> KEY_SHIFT;
  uint64_t b_key = le64toh (*(const uint64_t *) b) >> KEY_SHIFT;

  return (a_key > b_key) - (a_key < b_key);
}

Bounds
book_look_up (const Book *book, Board board)
{
  const uint64_t *found;
  uint64_t wanted;

  if (book->n_entries == 0)
    return BOUNDS_UNKNOWN;
  wanted = book_entry_pack ((BookEntry) { .board = board });
  found = bsearch (&wanted, book->entries, book->n_entries, sizeof wanted, book_entry_compare);
  return found != NULL ? book_entry_unpack (*found).bounds : BOUNDS_UNKNOWN;
}

static bool
entry_is_sound (uint64_t packed)
{
  BookEntry entry = book_entry_unpack (packed);
  int ply = board_ply (entry.board);

  return book_entry_pack (entry) == packed && ply <= BOOK_MAX_PLY &&
         cells_count (entry.board.mover) == ply / 2 && entry.bounds.lower <= entry.bounds.upper &&
         entry.bounds.upper <= MAX_SCORE;
}

bool
book_is_sound (Book book)
{
  for (size_t i = 0; i < book.n_entries; i++) {
    if (!entry_is_sound (book.entries[i]) ||
        (i > 0 && book_entry_compare (&book.entries[i - 1], &book.entries[i]) >= 0))
      return false;
  }
  return true;
}
