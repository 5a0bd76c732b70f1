/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Makes text from outside safe to show. */

#include "echo.h"

#define ECHO_CHARACTERS 40

static gboolean
is_harmless (gunichar character)
{
  switch (g_unichar_type (character)) {
  case G_UNICODE_CONTROL:
  case G_UNICODE_FORMAT:
  case G_UNICODE_LINE_SEPARATOR:
  case G_UNICODE_PARAGRAPH_SEPARATOR:
  case G_UNICODE_UNASSIGNED:
    return FALSE;
  default:
    return TRUE;
  }
}

/* Returns where the next character starts. */
static const char *
append_character (GString *out, const char *text)
{
  gunichar character = g_utf8_get_char_validated (text, -1);

  if (!g_unichar_validate (character)) {
    g_string_append_printf (out, "\\x%02x", (guchar) *text);
    return text + 1;
  }

  if (is_harmless (character))
    g_string_append_unichar (out, character);
  else if (character < 0x80)
    g_string_append_printf (out, "\\x%02x", character);
  else
    g_string_append_printf (out, "\\u%04x", character);
  return g_utf8_next_char (text);
}

static char *
escape (const char *text, gsize max_characters)
{
  GString *out = g_string_new (NULL);

  for (gsize count = 0; *text != '\0' && count < max_characters; count++)
    text = append_character (out, text);
  if (*text != '\0')
    g_string_append (out, "…");
  return g_string_free (out, FALSE);
}

char *
echo_printable (const char *text)
{
  return escape (text, G_MAXSIZE);
}

char *
echo_shorten (const char *text)
{
  return escape (text, ECHO_CHARACTERS);
}
