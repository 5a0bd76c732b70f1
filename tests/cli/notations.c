/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The spellings of three kinds of board, for the tests of the move-list reader. */

#include "notations.h"

static Notation
make_notation (guint columns, guint rows, guint layers, gboolean gravity)
{
  char **cells = g_new0 (char *, columns *rows *layers + 1);
  char **cell = cells;

  for (guint layer = 1; layer <= layers; layer++)
    for (guint row = rows; row > 0; row--)
      for (guint column = 0; column < columns; column++)
        *cell++ = layers > 1 ? g_strdup_printf ("%u%c%u", layer, 'a' + column, row)
                             : g_strdup_printf ("%c%u", 'a' + column, row);
  return (Notation) { (const char *const *) cells, columns, gravity };
}

const Notation *
notation_of (BoardKind kind)
{
  static Notation notations[N_BOARDS];

  if (notations[COLUMNS].cells == NULL) {
    notations[COLUMNS] = make_notation (7, 6, 1, TRUE);
    notations[CELLS] = make_notation (3, 3, 1, FALSE);
    notations[LAYERS] = make_notation (4, 4, 4, FALSE);
  }
  return &notations[kind];
}
