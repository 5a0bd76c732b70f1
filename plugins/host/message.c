/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "message.h"

#include <glib.h>

#define MAX_QUOTED_CHARACTERS 40
#define REPLACEMENT_CHARACTER 0xfffd

char *
message_quote (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  GString *quoted = g_string_new ("\"");
  const char *rest = valid;

  for (int i = 0; *rest != '\0' && i < MAX_QUOTED_CHARACTERS; i++) {
    gunichar character = g_utf8_get_char (rest);

    if (g_unichar_isspace (character))
      character = ' ';
    g_string_append_unichar (quoted,
                             g_unichar_isprint (character) ? character : REPLACEMENT_CHARACTER);
    rest = g_utf8_next_char (rest);
  }
  g_string_append (quoted, *rest != '\0' ? "...\"" : "\"");
  return g_string_free (quoted, FALSE);
}

char *
message_alternatives (const char *const *words)
{
  GString *list = g_string_new (NULL);

  for (size_t i = 0; words[i] != NULL; i++) {
    if (i > 0)
      g_string_append (list, words[i + 1] != NULL ? ", " : " or ");
    g_string_append (list, words[i]);
  }
  return g_string_free (list, FALSE);
}
