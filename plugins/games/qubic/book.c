/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Looks positions up in the book, which lies in the plugin's read-only data. */

#include "book.h"

#include <glib.h>
#include <stdlib.h>

const BookEntry book_entries[] = {
#include "book.inc"
};

const size_t book_length = G_N_ELEMENTS (book_entries);

static int
compare_to_entry (const void *cube, const void *entry)
{
  return cube_compare (*(const Cube *) cube, ((const BookEntry *) entry)->cube);
}

static int
cell_transform_back (int image, int symmetry)
{
  int cell = 0;

  while (cell_transform (cell, symmetry) != image)
    cell++;
  return cell;
}

BookMoves
book_look_up (Cube cube)
{
  Cube canonical = cube_canonical (cube);
  const BookEntry *entry =
      bsearch (&canonical, book_entries, book_length, sizeof (BookEntry), compare_to_entry);
  BookMoves found = { 0 };

  if (entry == NULL)
    return found;

  found.plies = entry->plies;
  for (int symmetry = 0; symmetry < N_SYMMETRIES; symmetry++) {
    if (cube_compare (cube_transform (cube, symmetry), canonical) == 0)
      found.moves |= cell_bit (cell_transform_back (entry->move, symmetry));
  }
  return found;
}
