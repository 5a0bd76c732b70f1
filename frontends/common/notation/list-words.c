/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "list-words.h"

#include <glib/gi18n.h>

#define SEPARATORS " ,;|\"'`[]"
#define MIN_TITLE_LETTERS 3
#define MAX_MARKS 2

/* The marks judge a move, as in "c1!" or "d?!". "Bad!" is no move, and a lone "?" may be a gap. */
static void
drop_marks (char *word)
{
  gsize length = strcspn (word, "!?");
  gsize n_marks = strspn (word + length, "!?");

  if (length > 0 && n_marks <= MAX_MARKS && word[length + n_marks] == '\0' &&
      (length == 1 || g_ascii_isdigit (word[length - 1])))
    word[length] = '\0';
}

static GStrv
split_words (const char *line)
{
  g_autofree char *folded = notation_fold (line);
  g_autoptr (GStrvBuilder) words = g_strv_builder_new ();
  g_auto (GStrv) fields = NULL;

  /* A fence of Markdown may carry the name of a language. */
  if (g_str_has_prefix (g_strchug (folded), "```") && strstr (folded + 3, "```") == NULL)
    *folded = '\0';
  folded[strcspn (folded, "#")] = '\0';

  fields = g_strsplit_set (folded, SEPARATORS, -1);
  for (char **field = fields; *field != NULL; field++) {
    drop_marks (*field);
    if (**field != '\0')
      g_strv_builder_add (words, *field);
  }
  return g_strv_builder_end (words);
}

static void
line_free (gpointer data)
{
  g_autofree ListLine *line = data;

  g_free (line->text);
  g_strfreev (line->words);
}

GPtrArray *
list_split (const char *text)
{
  g_auto (GStrv) texts = g_strsplit_set (text, "\n", -1);
  GPtrArray *lines = g_ptr_array_new_with_free_func (line_free);

  for (guint i = 0; texts[i] != NULL; i++) {
    ListLine line = { i + 1, g_strndup (texts[i], strcspn (texts[i], "#")),
                      split_words (texts[i]) };

    g_ptr_array_add (lines, g_memdup2 (&line, sizeof line));
  }
  return lines;
}

gsize
list_measure_number (const char *word)
{
  gsize digits = strspn (word, DIGITS);
  gsize marks = strspn (word + digits, ".):");

  return digits > 0 && marks > 0 ? digits + marks : 0;
}

gboolean
list_is_moves (const Notation *notation, const char *word)
{
  word += list_measure_number (word);
  while (*word != '\0') {
    gsize length = *word == '-' ? 1 : notation_measure_move (notation, word);

    if (length == 0)
      return FALSE;
    word += length;
  }
  return TRUE;
}

guint
list_count_moves (const Notation *notation, const char *word)
{
  guint n_moves = 0;

  for (gsize length; (length = notation_measure_move (notation, word)) > 0; word += length)
    n_moves++;
  return *word == '\0' ? n_moves : 0;
}

/* A letter outside ASCII is seldom a slip of the finger, so it weighs more. */
gboolean
list_is_prose (const char *word)
{
  guint weight = 0;

  /* "h8i9p16" has letters enough, but is a row of cells, perhaps of another board. */
  if (g_regex_match_simple ("^(\\d+[.):]+)?([a-z]\\d\\d?-?)+[a-z]?$", word, 0, 0))
    return FALSE;

  for (const char *p = word; *p != '\0'; p = g_utf8_next_char (p))
    if (g_unichar_isalpha (g_utf8_get_char (p)) || g_str_has_prefix (p, REPLACEMENT_CHARACTER))
      weight += g_ascii_isalpha (*p) ? 1 : 2;
  return weight >= MIN_TITLE_LETTERS;
}

/* "Game 12" and "4 in a row" are titles. "4 4 oops 5" and "Moves: 4453" are not: to skip them
 * would lose moves. */
gboolean
list_is_title (const Notation *notation, char **words)
{
  guint n_moves = 0;
  guint n_others = 0;
  gboolean has_prose = FALSE;

  for (char **word = words; *word != NULL; word++) {
    if (list_is_moves (notation, *word)) {
      n_moves++;
    } else {
      n_others++;
      has_prose |= list_is_prose (*word);
    }
  }

  if (!has_prose || n_moves > n_others)
    return FALSE;
  if (n_moves > 0 && n_others == 1)
    return !list_is_moves (notation, words[0]) && !g_str_has_suffix (words[0], ":");
  return TRUE;
}

gboolean
list_fail (GError **error, guint line, const char *format, ...)
{
  g_autofree char *cause = NULL;
  va_list arguments;

  va_start (arguments, format);
  cause = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  if (line == 0)
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, cause);
  else
    /* Translators: A line of the input, and a sentence on what is wrong with it. */
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, _ ("Line %1$u: %2$s"), line, cause);
  return FALSE;
}
