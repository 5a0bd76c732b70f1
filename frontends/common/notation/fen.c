/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "fen.h"

#include "echo.h"
#include "list-words.h"

/* Crosses and noughts, or red and yellow. */
static guint
read_side (char letter)
{
  letter = g_ascii_tolower (letter);
  if (letter == 'x' || letter == 'r')
    return 1;
  return letter == 'o' || letter == 'y' ? 2 : 0;
}

static gboolean
read_row (const char *row, guint *owners, guint columns)
{
  guint64 column = 0;

  while (*row != '\0' && column < columns) {
    char *end;

    if (g_ascii_isdigit (*row)) {
      guint64 n_empty = g_ascii_strtoull (row, &end, 10);

      column += MIN (n_empty, columns + 1);
      row = end;
    } else if (read_side (*row) != 0) {
      owners[column++] = read_side (*row++);
    } else {
      return FALSE;
    }
  }
  return *row == '\0' && column == columns;
}

static gboolean
read_board (Fen *fen, const Notation *notation, const char *text, GError **error)
{
  guint columns = notation->columns;
  guint n_cells = g_strv_length ((GStrv) notation->cells);
  g_auto (GStrv) rows = g_strsplit (text, "/", -1);
  guint counts[3] = { 0 };

  if (g_strv_length (rows) != n_cells / columns)
    return list_fail (error, 0, "the board needs %u rows", n_cells / columns);
  for (gsize i = 0; rows[i] != NULL; i++)
    if (!read_row (rows[i], fen->owners + i * columns, columns))
      return list_fail (error, 0, "each row needs %u cells: x, o, or a number of empty ones",
                        columns);

  for (guint i = 0; i < n_cells; i++)
    counts[fen->owners[i]]++;
  fen->n_pieces = counts[1] + counts[2];
  return counts[2] == fen->n_pieces / 2 ||
         list_fail (error, 0, "x moves first, so it has as many pieces as o or one more");
}

static gboolean
read_field (Fen *fen, const Notation *notation, const char *field, GError **error)
{
  g_autofree char *name = g_ascii_strdown (field, -1);
  g_autofree char *echo = echo_shorten (field);
  guint to_move = fen->n_pieces % 2 + 1;

  for (int cell = 0; notation->cells[cell] != NULL; cell++) {
    if (g_str_equal (name, notation->cells[cell])) {
      fen->last_cell = cell;
      return fen->owners[cell] == 3 - to_move ||
             list_fail (error, 0, "the side that moved last has no piece on '%s'", echo);
    }
  }
  if (strlen (name) == 1 && read_side (*name) != 0)
    return read_side (*name) == to_move ||
           list_fail (error, 0, "by the number of pieces, '%s' is not to move", echo);
  return name[strspn (name, DIGITS "-")] == '\0' ||
         list_fail (error, 0, "'%s' is neither a side, a cell nor a counter", echo);
}

Fen *
fen_new (guint n_cells)
{
  Fen *fen = g_new (Fen, 1);

  *fen = (Fen) { .owners = g_new0 (guint, n_cells), .last_cell = -1, .next_block = -1 };
  return fen;
}

Fen *
fen_read (const Notation *notation, const char *text, GError **error)
{
  g_autoptr (Fen) fen = fen_new (g_strv_length ((GStrv) notation->cells));
  g_auto (GStrv) fields = g_regex_split_simple ("\\s+", text, 0, 0);
  guint64 block = 0;

  if (!read_board (fen, notation, fields[0] != NULL ? fields[0] : "", error))
    return NULL;
  for (char **field = fields + 1; *field != NULL; field++)
    if (!read_field (fen, notation, *field, error))
      return NULL;

  /* Only as the one field after the side is a number a block. Among more, it is a counter. */
  if (g_strv_length (fields) == 3 && fen->last_cell < 0 && fen->n_pieces > 0)
    g_ascii_string_to_unsigned (fields[2], 10, 0, notation->n_blocks, &block, NULL);
  fen->next_block = (int) block - 1;
  return g_steal_pointer (&fen);
}

void
fen_free (Fen *fen)
{
  g_free (fen->owners);
  g_free (fen);
}

gboolean
fen_is_board (const char *word)
{
  return word[strspn (word, DIGITS "/xoryXORY")] == '\0' && strpbrk (word, "xoryXORY") != NULL &&
         strchr (word, '/') != strrchr (word, '/');
}
