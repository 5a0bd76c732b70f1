/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* A libFuzzer target for the query reader. */

#include "query.h"
#include "sample-names.h"

#include <stdint.h>
#include <string.h>

int LLVMFuzzerTestOneInput (const uint8_t *data, size_t size);

static void
check_folding (const char *text)
{
  g_autofree char *folded = fold_text (text);
  g_autofree char *again = fold_text (folded);

  g_assert_true (g_utf8_validate (folded, -1, NULL));
  g_assert_cmpstr (again, ==, folded);

  if (g_utf8_validate (text, -1, NULL)) {
    g_autofree char *composed = g_utf8_normalize (text, -1, G_NORMALIZE_NFC);
    g_autofree char *from_composed = fold_text (composed);

    g_assert_cmpstr (from_composed, ==, folded);
  }
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  static Names *names;
  g_autofree char *text = g_strndup ((const char *) data, size);

  if (names == NULL)
    names = sample_names_new ();
  if (text == NULL)
    return 0;

  g_autoptr (Query) query = query_parse (names, text);
  if (query->move != NULL) {
    /* A move goes into a row's id and its text as it is. */
    g_assert_true (
        g_regex_match_simple ("^[0-9a-z]{1,4}$", query->move, G_REGEX_DOLLAR_ENDONLY, 0));
    g_assert_cmpuint (query->hits->len, >, 0);
  }
  for (guint i = 0; i < query->hits->len; i++) {
    for (guint j = 0; j < i; j++) {
      const QueryHit *a = &g_array_index (query->hits, QueryHit, i);
      const QueryHit *b = &g_array_index (query->hits, QueryHit, j);

      g_assert_true (a->game != b->game ||
                     (a->level != NULL && b->level != NULL && a->level != b->level));
    }
  }
  check_folding (text);
  return 0;
}
