/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Tells a table with other columns from a move list. */

#include "list-shape.h"

#include <glib/gi18n.h>

#define FIELD_SEPARATORS ",;|\t"
#define N_PLAYERS 2
#define MIN_PATTERN_ROWS 3

/* Over one of several columns, each of these shows that they are not the players'. */
static const char *const headings[] = {
  "best",  "cell",    "col",  "color", "colour", "column", "depth",  "eval",   "line",
  "move",  "moves",   "ms",   "nodes", "player", "ply",    "rating", "result", "row",
  "score", "seconds", "side", "time",  "turn",   "value",  NULL,
};

static GStrv
split_fields (const ListLine *line)
{
  GStrv fields = g_strsplit_set (line->text, FIELD_SEPARATORS, -1);

  for (char **field = fields; *field != NULL; field++) {
    g_autofree char *raw = *field;

    *field = g_strstrip (g_strdelimit (notation_fold (raw), "\"'`", ' '));
  }
  return fields;
}

/* The row of dashes under a heading in Markdown has no data. */
static const ListLine *
find_data (GPtrArray *rows)
{
  for (guint i = 0; i < rows->len; i++)
    if (strpbrk (((const ListLine *) rows->pdata[i])->text, DIGITS) != NULL)
      return rows->pdata[i];
  return NULL;
}

static gboolean
is_headed_otherwise (const Notation *notation, const ListLine *heading, GPtrArray *rows)
{
  const ListLine *row = find_data (rows);
  gboolean is_spaced = strpbrk (heading->text, FIELD_SEPARATORS) == NULL;
  g_auto (GStrv) names = is_spaced ? g_strdupv (heading->words) : split_fields (heading);
  g_auto (GStrv) fields = NULL;
  guint n_columns = 0;
  guint n_known = 0;

  if (row == NULL)
    return FALSE;
  fields = is_spaced ? g_strdupv (row->words) : split_fields (row);
  if (g_strv_length (names) != g_strv_length (fields))
    return FALSE;

  for (guint i = 0; fields[i] != NULL; i++) {
    gboolean is_number = list_measure_number (fields[i]) == strlen (fields[i]) ||
                         (!notation->gravity && n_columns == 0 && g_str_equal (fields[i], "1"));

    if (*names[i] != '\0' && !is_number) {
      n_columns++;
      n_known += g_strv_contains (headings, names[i]);
    }
  }
  /* Words with only spaces between them are a title, unless all are headings. */
  if (is_spaced)
    return n_columns > 1 && n_known == n_columns;
  return (n_columns > 1 && n_known > 0) ||
         (n_columns > N_PLAYERS && row != rows->pdata[rows->len - 1]);
}

/* In a table of pairs, only the last may lack a move. */
static const ListLine *
find_gap (const ListLine *heading, GPtrArray *rows)
{
  g_auto (GStrv) names = split_fields (heading);

  for (guint i = 1; i < rows->len && g_strv_length (names) == N_PLAYERS; i++) {
    const ListLine *row = rows->pdata[i - 1];
    const ListLine *next = rows->pdata[i];
    g_auto (GStrv) fields = split_fields (row);

    if (g_strv_length (fields) == N_PLAYERS && row->words[1] == NULL && next->words[1] != NULL)
      return row;
  }
  return NULL;
}

/* The digit in one of a row's two fields, or -1. */
static int
get_digit (GPtrArray *rows, guint row, guint field)
{
  char **words = ((const ListLine *) rows->pdata[row])->words;

  return g_strv_length (words) == 2 && words[field][1] == '\0' ? g_ascii_digit_value (*words[field])
                                                               : -1;
}

/* Whether one of two fields gives the player, or the row in which the other's piece lands. */
static gboolean
follows_from_moves (GPtrArray *rows, guint field)
{
  int heights[sizeof DIGITS] = { 0 };
  gboolean is_player = TRUE;
  gboolean is_height = TRUE;

  for (guint i = 0; i < rows->len; i++) {
    int digit = get_digit (rows, i, field);
    int column = get_digit (rows, i, 1 - field);

    if (digit < 1 || column < 0)
      return FALSE;
    is_player &= digit <= N_PLAYERS && (i == 0 || digit != get_digit (rows, i - 1, field));
    is_height &= digit == ++heights[column];
  }
  return rows->len >= MIN_PATTERN_ROWS && (is_player || is_height);
}

gboolean
list_check_table (const Notation *notation,
                  const ListLine *heading,
                  GPtrArray *rows,
                  GError **error)
{
  const ListLine *gap = heading != NULL ? find_gap (heading, rows) : NULL;

  if (heading != NULL && is_headed_otherwise (notation, heading, rows))
    return list_fail (error, heading->number,
                      _ ("This is a table with more than moves in it. Keep only the moves."));
  if (gap != NULL)
    return list_fail (error, gap->number, _ ("A move is missing from this row of the table."));
  if (notation->gravity && (follows_from_moves (rows, 0) || follows_from_moves (rows, 1)))
    return list_fail (error, ((const ListLine *) rows->pdata[0])->number,
                      _ ("This may be a table with a player or a row beside each move. Write the "
                         "moves alone, on one line."));
  return TRUE;
}
