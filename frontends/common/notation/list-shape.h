/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Refuses what could pass for a move list, and is something else. Lines are ListLine, and rows are
 * the lines that would be read as moves. */

#pragma once

#include "list-words.h"

/* So many moves in one word may be a whole list. People do group moves in pairs: "44 53 2". */
#define LIST_MIN_RUN 3

/* A drawing of a board, whose pieces or labels may be digits. */
gboolean list_check_picture (const Notation *notation, GPtrArray *lines, GError **error);

/* A table that has more than moves. The heading may be NULL. */
gboolean list_check_table (const Notation *notation,
                           const ListLine *heading,
                           GPtrArray *rows,
                           GError **error);

/* A list with a score beside it. */
gboolean
list_check_score (const Notation *notation, GPtrArray *rows, gboolean is_file, GError **error);
/* Whether a word is a number that a solver could give as a score. */
gboolean list_is_score (const Notation *notation, const char *word);

/* A title that holds moves or a position, other than in a link to a solver. */
gboolean list_check_title (const Notation *notation, const ListLine *title, GError **error);
/* The moves in such a link, or NULL. */
char *list_find_link (const char *title);
