/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Tells a score beside a move list from one more move. */

#include "echo.h"
#include "list-shape.h"
#include "move-list.h"

#include <glib/gi18n.h>

gboolean
list_is_score (const Notation *notation, const char *word)
{
  gint64 most = (g_strv_length ((GStrv) notation->cells) + 1) / 2;

  return g_ascii_string_to_signed (word, 10, -most, most, NULL, NULL);
}

static gboolean
fail (guint line, const char *word, GError **error)
{
  g_autofree char *echo = echo_shorten (word);

  return list_fail (error, line,
                    _ ("“%s” may be a score and not a move. Leave it out, or write it like the "
                       "other moves."),
                    echo);
}

/* A dash may part moves, as in "4 -4 -5", but then it parts them all. */
static gboolean
check_signs (const Notation *notation, GPtrArray *rows, gboolean is_file, GError **error)
{
  const char *first = ((const ListLine *) rows->pdata[0])->words[0];
  const ListLine *place = NULL;
  const char *score = NULL;
  guint n_signed = 0;
  guint n_others = 0;

  for (guint i = 0; i < rows->len; i++) {
    const ListLine *row = rows->pdata[i];

    for (char **word = row->words; *word != NULL; word++) {
      if (strchr ("+-", **word) == NULL || !list_is_score (notation, *word)) {
        n_others += *word != first || list_count_moves (notation, first) != 1;
      } else if (n_signed++ == 0) {
        place = row;
        score = *word;
      }
    }
  }
  return place == NULL || (n_signed > 1 && n_others == 0) ||
         fail (is_file ? place->number : 0, score, error);
}

/* As a solver prints it: the list in one word, its score, and perhaps counts of its work. */
static gboolean
is_solver_line (const Notation *notation, char **words)
{
  guint n_cells = g_strv_length ((GStrv) notation->cells);
  guint n_moves = list_count_moves (notation, words[0]);

  return n_moves >= LIST_MIN_RUN && words[1] != NULL && list_is_score (notation, words[1]) &&
         n_moves + 2 * g_ascii_strtoll (words[1], NULL, 10) <= n_cells + 1 &&
         (words[2] == NULL || (strlen (words[1]) == 1 && strlen (words[2]) > 1));
}

/* As in "4 4 5 3 2-1", where no other move has a dash. */
static gboolean
ends_in_tally (const ListLine *row)
{
  guint n_words = g_strv_length (row->words);
  const char *last = row->words[n_words - 1];

  for (guint i = 0; i + 1 < n_words; i++)
    if (strchr (row->words[i], '-') != NULL)
      return FALSE;
  return n_words > LIST_MIN_RUN && move_list_read_result (last) == LIST_RESULT_NONE &&
         strlen (last) == 3 && g_ascii_isdigit (last[0]) && last[1] == '-' &&
         g_ascii_isdigit (last[2]);
}

gboolean
list_check_score (const Notation *notation, GPtrArray *rows, gboolean is_file, GError **error)
{
  const ListLine *row = rows->len > 0 ? rows->pdata[0] : NULL;

  if (row == NULL)
    return TRUE;
  /* On a command line, "4453 2" asks about one more move. */
  if ((is_file || strpbrk (row->text, ",;") != NULL) && is_solver_line (notation, row->words))
    return fail (is_file ? row->number : 0, row->words[1], error);
  if (is_file && ends_in_tally (row))
    return fail (row->number, row->words[g_strv_length (row->words) - 1], error);
  return check_signs (notation, rows, is_file, error);
}
