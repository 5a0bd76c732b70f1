/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Reduces a text to the words that matter when comparing names. */

#pragma once

#include <glib.h>

/* Returns letters and digits only, in one case, without accents and decomposed, with one space
 * between words. The text need not be valid UTF-8. */
char *fold_text (const char *text);

typedef enum {
  FOLD_DIFFERS,
  FOLD_BEGINS, /* the name goes on */
  FOLD_EQUALS,
} FoldMatch;

/* Compares folded words with a folded name. Spaces don't count: "tictac" begins "tic tac toe". */
FoldMatch fold_compare (char *const *words, guint n_words, const char *name);

/* How much folded words say, in letters. */
guint fold_weigh (char *const *words, guint n_words);
