/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Tells a title that can be skipped from one that holds a part of the round. */

#include "echo.h"
#include "fen.h"
#include "list-shape.h"

#include <glib/gi18n.h>

/* So many moves in a row are no longer a day, a score or a game's number. */
#define MIN_RUN 4

/* A link to a solver on the web carries the moves as "?pos=4453". */
#define LINK "[?&]pos=([^\\s&)>\\]\"]*)"
#define DAY "\\b\\d\\d? (?:jan|feb|mar|apr|may|ju[nl]|aug|sep|oct|nov|dec)"
/* What parts the words of a title. A colon within a time of day parts nothing. */
#define GAPS "[?&]pos=\\S*|" DAY "|[][ ,;|\"'`{}=]|(?<!\\d):"

/* What a number is, by the words before it. "Position 1" is a title, and "Position 44" may not be.
 */
static const char *const of_moves[] = {
  "columns", "moves", "opened", "opening", "pos", "position", "setup", NULL,
};
static const char *const before_moves[] = {
  "after", "col",    "column", "first", "from", "move",
  "moves", "played", "plays",  "start", "then", NULL,
};
static const char *const before_counts[] = {
  "game", "id", "match", "no.", "number", "problem", "puzzle", "round", "table", NULL,
};

/* "Face" and "a" are words, although their letters are columns. */
static guint
count_moves (const Notation *notation, const char *word)
{
  return word != NULL && strpbrk (word, DIGITS) != NULL ? list_count_moves (notation, word) : 0;
}

/* "1. d1 the best" and "4 (the centre)", but not "4 in a row". */
static gboolean
starts_with_move (const Notation *notation, char **words)
{
  const char *rest = words[0] + list_measure_number (words[0]);

  if (rest != words[0])
    return g_ascii_strtoull (words[0], NULL, 10) == 1 &&
           count_moves (notation, *rest != '\0' ? rest : words[1]) == 1;
  return count_moves (notation, rest) > 0 && words[1] != NULL &&
         (strpbrk (rest, "abcdefghijklmnopqrstuvwxyz") != NULL || g_ascii_ispunct (*words[1]));
}

static gboolean
holds_moves (const Notation *notation, const ListLine *title)
{
  g_autofree char *folded = notation_fold (title->text);
  g_auto (GStrv) words = g_regex_split_simple (GAPS, folded, 0, 0);
  const char *label = "";
  /* As in "NaN,4", a row of a table in which one move is spoiled. */
  gboolean is_row = strchr (g_strstrip (folded), ' ') == NULL && strpbrk (folded, ",;") != NULL;
  guint least = is_row ? 1 : MIN_RUN; /* so many moves in a row are taken for moves */
  guint run = 0;

  for (char **word = words; *word != NULL; word++) {
    guint n_moves = count_moves (notation, *word);
    gboolean has_cells = n_moves > 0 && (*word)[strspn (*word, DIGITS)] != '\0';

    if (**word == '\0')
      continue;
    if (fen_is_board (*word))
      return TRUE;

    run = n_moves > 0 ? run + n_moves : 0;
    if (run == 0) {
      label = *word;
      least = g_strv_contains (of_moves, label) ? MIN (least, 2) : least;
    } else if (g_strv_contains (before_moves, label) ||
               (has_cells && (run > 1 || !notation->gravity)) ||
               (run >= least && !g_strv_contains (before_counts, label))) {
      return TRUE;
    }
  }
  return starts_with_move (notation, title->words);
}

gboolean
list_check_title (const Notation *notation, const ListLine *title, GError **error)
{
  g_autofree char *echo = echo_shorten (title->text);

  return !holds_moves (notation, title) ||
         list_fail (error, title->number,
                    _ ("“%s” may hold moves or a position, so it can’t be skipped as a title. Keep "
                       "only its moves, or put # before it."),
                    echo);
}

char *
list_find_link (const char *title)
{
  g_auto (GStrv) parts = g_regex_split_simple (LINK, title, G_REGEX_CASELESS, 0);

  return parts[0] != NULL ? g_strdup (parts[1]) : NULL;
}
