/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Reduces a text to the words that matter when comparing names. */

#include "fold.h"

/* An ideograph is a syllable or a whole word. */
#define IDEOGRAPH_WEIGHT 2

/* A size is written 8×7, and typed 8x7. */
#define MULTIPLICATION_SIGN 0xd7

static char *
decompose (const char *text)
{
  if (g_str_is_ascii (text))
    return g_ascii_strdown (text, -1);

  /* Decomposing can bring out capitals, as from "℡", and folding can bring out accents. */
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_autofree char *decomposed = g_utf8_normalize (valid, -1, G_NORMALIZE_NFKD);
  g_autofree char *folded = g_utf8_casefold (decomposed, -1);
  return g_utf8_normalize (folded, -1, G_NORMALIZE_NFKD);
}

char *
fold_text (const char *text)
{
  g_autofree char *decomposed = decompose (text);
  GString *words = g_string_new (NULL);
  gboolean in_gap = FALSE;

  for (const char *rest = decomposed; *rest != '\0'; rest = g_utf8_next_char (rest)) {
    gunichar character = g_utf8_get_char (rest);

    if (character == MULTIPLICATION_SIGN)
      character = 'x';
    if (g_unichar_isalnum (character)) {
      if (in_gap && words->len > 0)
        g_string_append_c (words, ' ');
      /* GLib folds Cherokee by swapping its two cases. */
      g_string_append_unichar (words, g_unichar_tolower (character));
      in_gap = FALSE;
    } else if (!g_unichar_ismark (character)) {
      in_gap = TRUE;
    }
  }
  return g_string_free (words, FALSE);
}

FoldMatch
fold_compare (char *const *words, guint n_words, const char *name)
{
  for (guint i = 0; i < n_words; i++) {
    for (const char *letter = words[i]; *letter != '\0'; letter++, name++) {
      if (*name == ' ')
        name++;
      if (*name != *letter)
        return FOLD_DIFFERS;
    }
  }
  return *name == '\0' ? FOLD_EQUALS : FOLD_BEGINS;
}

guint
fold_weigh (char *const *words, guint n_words)
{
  guint weight = 0;

  for (guint i = 0; i < n_words; i++) {
    for (const char *rest = words[i]; *rest != '\0'; rest = g_utf8_next_char (rest)) {
      gboolean is_ideograph = g_unichar_get_script (g_utf8_get_char (rest)) == G_UNICODE_SCRIPT_HAN;

      weight += is_ideograph ? IDEOGRAPH_WEIGHT : 1;
    }
  }
  return weight;
}
