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

char *
message_from_phrase (const ParlorPhrase *phrase)
{
  const ParlorMessage *message = &phrase->message;
  g_autoptr (GString) text =
      g_string_new (message->plural != NULL && phrase->count != 1 ? message->plural : message->id);
  g_autofree char *count = g_strdup_printf ("%u", phrase->count);

  if (g_str_has_suffix (text->str, "."))
    g_string_truncate (text, text->len - 1);
  g_string_replace (text, "{n}", count, 0);
  for (int i = 0; i < PARLOR_MAX_ARGUMENTS; i++) {
    const char blank[] = { '{', (char) ('0' + i), '}', '\0' };
    g_autofree char *argument = g_strndup (phrase->arguments[i], PARLOR_MAX_ARGUMENT_SIZE);

    g_string_replace (text, blank, argument, 0);
  }
  return g_utf8_make_valid (text->str, -1);
}
