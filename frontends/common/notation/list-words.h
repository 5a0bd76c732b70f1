/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The lines and words of a move list, for its reader. */

#pragma once

#include "notation.h"

#include <gio/gio.h>

#define DIGITS "0123456789"
#define REPLACEMENT_CHARACTER "\xef\xbf\xbd"

typedef struct {
  guint number; /* from 1 */
  char *text;   /* without its comment */
  GStrv words;  /* folded, and without marks such as "!?"; there may be none */
} ListLine;

/* Of ListLine, one for each line. */
GPtrArray *list_split (const char *text);

/* The length of the move number that a word starts with, such as "12.", "3)" or "2...", or 0. */
gsize list_measure_number (const char *word);

/* Whether a word holds only a move number, moves and dashes. */
gboolean list_is_moves (const Notation *notation, const char *word);
/* How many moves a word holds, if it holds nothing else; or 0. */
guint list_count_moves (const Notation *notation, const char *word);

gboolean list_is_prose (const char *word);
gboolean list_is_title (const Notation *notation, char **words);

/* Sets an error that names a line, unless that is 0, and returns FALSE. */
gboolean list_fail (GError **error, guint line, const char *format, ...) G_GNUC_PRINTF (3, 4);
