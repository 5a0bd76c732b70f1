/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The list is the first word, unless that is only the start of one with spaces in it. */

#include "solver-line.h"

#include "echo.h"
#include "list-shape.h"

#include <glib/gi18n.h>

void
solver_line_clear (SolverLine *line)
{
  g_clear_pointer (&line->list, move_list_free);
  g_clear_pointer (&line->word, g_free);
}

gboolean
solver_line_fail (const SolverLine *line, GError **error)
{
  g_autofree char *echo = echo_shorten (line->word);

  return list_fail (error, 0,
                    _ ("What follows “%s” may be more moves. Write the moves without spaces, and "
                       "put # before anything else."),
                    echo);
}

static const char *
skip (const char *text, gboolean spaces)
{
  while (*text != '\0' && !!g_unichar_isspace (g_utf8_get_char (text)) == spaces)
    text = g_utf8_next_char (text);
  return text;
}

/* The words of a text that could go on a list. A dash alone only parts moves. */
static GStrv
find_words (const char *text)
{
  g_autoptr (GPtrArray) lines = list_split (text);
  g_autoptr (GStrvBuilder) words = g_strv_builder_new ();

  for (guint i = 0; i < lines->len; i++)
    for (char **word = ((ListLine *) lines->pdata[i])->words; *word != NULL; word++)
      if (!g_str_equal (*word, "-"))
        g_strv_builder_add (words, *word);
  return g_strv_builder_end (words);
}

/* "Bad" is a remark, although its letters are columns. */
static gboolean
could_go_on (const Notation *notation, const char *first, const char *next)
{
  return next != NULL && *next != '-' && list_is_moves (notation, next) &&
         (strpbrk (next, DIGITS) != NULL || strpbrk (first, DIGITS) == NULL);
}

/* As in "4 0 3", whose 0 is a wrong column and no score. */
static gboolean
starts_with_digits (char **rest)
{
  return g_strv_length (rest) > 1 && strlen (rest[0]) == 1 && strlen (rest[1]) == 1 &&
         g_ascii_isdigit (*rest[0]) && g_ascii_isdigit (*rest[1]);
}

/* A letter for a column would join the digit after it. */
static char *
spell (const MoveList *list)
{
  GString *word = g_string_new (NULL);

  for (guint i = 0; i < list->moves->len; i++) {
    const char *move = move_list_get (list, i)->text;

    if (i > 0 && g_ascii_isalpha (word->str[word->len - 1]) && g_ascii_isdigit (*move))
      g_string_append_c (word, ',');
    g_string_append (word, move);
  }
  return g_string_free (word, FALSE);
}

static gboolean
read_whole (SolverLine *line, const char *text, const Notation *notation, GError **error)
{
  solver_line_clear (line);
  line->list = move_list_read (text, strlen (text), notation, MOVE_LIST_ARGUMENT, error);
  line->word = line->list != NULL ? spell (line->list) : NULL;
  return line->list != NULL;
}

gboolean
solver_line_read (SolverLine *line, const char *text, const Notation *notation, GError **error)
{
  const char *start = skip (text, TRUE);
  const char *end = skip (start, FALSE);
  g_auto (GStrv) rest = find_words (end);
  guint n_moves;

  if (*start == '\0' || *start == '#')
    return TRUE;
  line->word = g_strndup (start, end - start);
  line->list = move_list_read (start, end - start, notation, MOVE_LIST_ARGUMENT, NULL);
  if (line->list == NULL)
    return read_whole (line, start, notation, error);

  n_moves = line->list->moves->len;
  if (strchr (line->word, '#') != NULL || rest[0] == NULL)
    return TRUE;
  if (n_moves == 1 && starts_with_digits (rest))
    return read_whole (line, start, notation, error);
  if (!could_go_on (notation, line->word, rest[0]))
    return TRUE;

  if (list_is_score (notation, rest[0]) && (n_moves >= LIST_MIN_RUN || *line->word == '-'))
    return TRUE;
  if (n_moves >= LIST_MIN_RUN)
    return solver_line_fail (line, error);
  /* "1 2" is what a solver prints for the move 1, perhaps with a count of its work after it, and
   * "4 4" is two moves. */
  if (list_is_score (notation, rest[0]) && n_moves > 0 &&
      (!could_go_on (notation, line->word, rest[1]) ||
       list_count_moves (notation, rest[1]) >= LIST_MIN_RUN)) {
    line->doubtful = (int) g_ascii_strtoll (rest[0], NULL, 10);
    return TRUE;
  }
  return read_whole (line, start, notation, error);
}
