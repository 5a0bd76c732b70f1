/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Tells a drawing of a board from a move list. */

#include "list-shape.h"

#include <glib/gi18n.h>

#define BOX_DRAWING_FIRST 0x2500
#define BOX_DRAWING_LAST 0x257f
#define MARGINS 2 /* a frame or a label on each side */
/* "2. 1 2" and "1-2-1-2" have no empty cells. */
#define PLAIN_LIST "^\\s*(\\d+\\.+\\s+\\d(\\s|$)|\\d(-\\d)+\\s*$)"
/* Empty cells, whatever stands around them. */
#define DOTS "[.·•] +[.·•] +[.·•]"

/* A line is sketched as one of these for each cell. */
#define BLANK ' ' /* nothing between two bars or commas */
#define EMPTY '.'
#define DIGIT '1' /* a piece that could be a move too */
#define PIECE 'x'
#define OTHER '?'

static gboolean
is_bar (gunichar character)
{
  return character == '|' || character == ',' || character == ';' || character == '\t' ||
         (character >= BOX_DRAWING_FIRST && character <= BOX_DRAWING_LAST);
}

static char
sketch_cell (gunichar character)
{
  if (character >= 0x80)
    return g_unichar_isalnum (character) || character == 0xfffd ? OTHER : PIECE;
  if (strchr ("._-0", (int) character) != NULL)
    return EMPTY;
  if (strchr ("12", (int) character) != NULL)
    return DIGIT;
  return strchr ("xoryXORY", (int) character) != NULL ? PIECE : OTHER;
}

static char *
sketch (const char *text)
{
  GString *cells = g_string_new (NULL);
  gboolean is_filled = FALSE;
  gboolean has_bars = FALSE;

  for (const char *p = text; *p != '\0'; p = g_utf8_next_char (p)) {
    gunichar character = g_utf8_get_char (p);

    if (is_bar (character)) {
      if (!is_filled)
        g_string_append_c (cells, BLANK);
      is_filled = FALSE;
      has_bars = TRUE;
    } else if (!g_unichar_isspace (character) && !g_unichar_iszerowidth (character) &&
               strchr ("[]()\"'", *p) == NULL) {
      g_string_append_c (cells, sketch_cell (character));
      is_filled = TRUE;
    }
  }
  if (has_bars && !is_filled)
    g_string_append_c (cells, BLANK);
  return g_string_free (cells, FALSE);
}

/* The sketch without its margins, if it could be a row of the board. */
static char *
find_row (const Notation *notation, const ListLine *line)
{
  g_autofree char *cells = sketch (line->text);
  gsize length = strlen (cells);
  gsize start = length > notation->columns;

  if (length < notation->columns || length > notation->columns + MARGINS ||
      memchr (cells + start, OTHER, notation->columns) != NULL ||
      g_regex_match_simple (PLAIN_LIST, line->text, 0, 0))
    return NULL;
  return g_strndup (cells + start, notation->columns);
}

static gboolean
has (const char *row, char cell)
{
  return strchr (row, cell) != NULL;
}

/* Whether a text has two different signs. */
static gboolean
varies (const char *text)
{
  gunichar first = 0;

  for (const char *p = text; *p != '\0'; p = g_utf8_next_char (p)) {
    gunichar character = g_utf8_get_char (p);

    if (g_unichar_isspace (character))
      continue;
    if (first != 0 && character != first)
      return TRUE;
    first = character;
  }
  return FALSE;
}

/* Each of these gives the first line of a picture, or 0. */

static guint
find_dots (GPtrArray *lines)
{
  g_autoptr (GRegex) dots = g_regex_new (DOTS, 0, 0, NULL);
  guint first = 0;

  for (guint i = 0; i < lines->len; i++) {
    const ListLine *line = lines->pdata[i];

    if (!g_regex_match (dots, line->text, 0, NULL))
      continue;
    if (first != 0)
      return first;
    first = line->number;
  }
  return 0;
}

static guint
find_rows (const Notation *notation, GPtrArray *lines)
{
  gboolean has_pieces = FALSE;
  gboolean has_blanks = FALSE;
  guint n_rows = 0;
  guint first = 0;

  for (guint i = 0; i < lines->len; i++) {
    const ListLine *line = lines->pdata[i];
    g_autofree char *row = find_row (notation, line);
    gboolean is_telling;

    if (row == NULL)
      continue;
    if (n_rows++ == 0)
      first = line->number;

    /* A row of one sign alone is a rule under a title, and one of digits alone is a list. */
    has_blanks |= has (row, BLANK);
    has_pieces |=
        has (row, DIGIT) ? has_blanks || has (row, EMPTY) : has (row, PIECE) && varies (line->text);
    /* One row is enough where its pieces stand off from the left, or lie among empty cells. */
    is_telling = (row[0] == BLANK && row[1] == BLANK) || (has (row, PIECE) && has (row, EMPTY));
    if (has_pieces && (n_rows > 1 || is_telling))
      return first;
  }
  return 0;
}

gboolean
list_check_picture (const Notation *notation, GPtrArray *lines, GError **error)
{
  guint line = find_dots (lines);

  if (line == 0)
    line = find_rows (notation, lines);
  return line == 0 ||
         list_fail (error, line,
                    _ ("This is a picture of a board, which does not tell the order of the "
                       "moves. Give the moves as a list."));
}
