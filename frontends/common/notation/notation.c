/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "notation.h"

#include <string.h>

#define FULL_WIDTH_FIRST 0xff01
#define FULL_WIDTH_LAST 0xff5e
#define IDEOGRAPHIC_COMMA 0x3001
#define DIGITS "0123456789"
#define LONGEST_NUMBER 2

static gunichar
fold_character (gunichar character)
{
  if (character >= FULL_WIDTH_FIRST && character <= FULL_WIDTH_LAST)
    character = character - FULL_WIDTH_FIRST + '!';
  if (character == IDEOGRAPHIC_COMMA)
    return ',';
  if (g_unichar_isspace (character))
    return ' ';

  switch (g_unichar_type (character)) {
  case G_UNICODE_DECIMAL_NUMBER:
    return '0' + g_unichar_digit_value (character);
  case G_UNICODE_DASH_PUNCTUATION:
    return '-';
  case G_UNICODE_INITIAL_PUNCTUATION:
  case G_UNICODE_FINAL_PUNCTUATION:
    return '"';
  default:
    return character < 0x80 ? (gunichar) g_ascii_tolower (character) : character;
  }
}

char *
notation_fold (const char *text)
{
  g_autofree char *line = g_utf8_make_valid (text, -1);
  GString *out = g_string_new (NULL);

  for (const char *p = line; *p != '\0'; p = g_utf8_next_char (p)) {
    gunichar character = g_utf8_get_char (p);

    if (g_unichar_type (character) != G_UNICODE_FORMAT)
      g_string_append_unichar (out, fold_character (character));
  }
  return g_string_free (out, FALSE);
}

static int
read_column (const Notation *notation, char name)
{
  int column = g_ascii_isdigit (name) ? name - '1' : name - 'a';

  return notation->gravity && column >= 0 && column < (int) notation->columns ? column : -1;
}

gsize
notation_measure_move (const Notation *notation, const char *text)
{
  gsize longest = 0;

  for (const char *const *cell = notation->cells; *cell != NULL; cell++)
    if (**cell == *text && g_str_has_prefix (text, *cell))
      longest = MAX (longest, strlen (*cell));
  /* "h16" is a cell that the board lacks, and not h1 with more to come. */
  if (longest > 0 && !notation->gravity && g_ascii_isalpha (*text) &&
      g_ascii_isdigit (text[longest]))
    return 0;
  if (longest > 0 || read_column (notation, *text) < 0)
    return longest;
  /* A letter with a digit right after it is always one cell. */
  return g_ascii_isdigit (*text) || !g_ascii_isdigit (text[1]);
}

int
notation_find_column (const Notation *notation, const char *word)
{
  return strlen (word) == 1 ? read_column (notation, *word) : -1;
}

gboolean
notation_is_half_typed (const Notation *notation, const char *word)
{
  for (const char *const *cell = notation->cells; *cell != NULL; cell++)
    if (g_str_has_prefix (*cell, word))
      return !g_strv_contains (notation->cells, word);
  return FALSE;
}

gboolean
notation_has_move_shape (const char *word)
{
  size_t layer = strspn (word, DIGITS);

  if (word[layer] == '\0')
    return layer > 0 && layer <= LONGEST_NUMBER;
  if (layer > 1 || !g_ascii_islower (word[layer]))
    return FALSE;

  const char *row = word + layer + 1;
  return row[strspn (row, DIGITS)] == '\0' && strlen (row) <= LONGEST_NUMBER;
}

char *
notation_join (const char *const *moves, guint n_moves)
{
  GString *list = g_string_new (NULL);

  for (guint i = 0; i < n_moves && moves[i] != NULL; i++)
    g_string_append_printf (list, "%s%s", i > 0 ? " " : "", moves[i]);
  return g_string_free (list, FALSE);
}

gboolean
notation_continues (const char *const *earlier, const char *const *later)
{
  for (; *earlier != NULL; earlier++, later++)
    if (g_strcmp0 (*earlier, *later) != 0)
      return FALSE;
  return TRUE;
}
