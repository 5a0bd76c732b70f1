/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Text as a terminal shows it: its width, its lines, and the locale's characters. */

#include "text.h"

/* The signs that boards and graphs are drawn with, by their likeness in ASCII. */
static const struct {
  char likeness;
  const char *signs;
} likenesses[] = {
  { '@', "●" },          { 'O', "○" },  { '%', "◍" },  { '.', "·" },   { '*', "•" },
  { 'x', "×" },          { 'v', "▼▾" }, { '^', "▲" },  { '>', "▸›→" }, { '<', "◂‹←" },
  { '#', "█┃┏┓┗┛━" },    { ':', "▒░" }, { '-', "─" },  { '=', "═" },   { '|', "│║" },
  { '+', "╭╮╰╯╔╗╚╝┼┤" }, { '\'', "’" }, { '"', "“”" }, { '^', "↑" },   { 'v', "↓" },
};

gboolean
text_locale_is_utf8 (void)
{
  return g_get_charset (NULL);
}

static char *
replace_signs (const char *text)
{
  GString *out = g_string_new (NULL);

  for (const char *p = text; *p != '\0'; p = g_utf8_next_char (p)) {
    gunichar character = g_utf8_get_char (p);

    for (gsize i = 0; character >= 0x80 && i < G_N_ELEMENTS (likenesses); i++)
      if (g_utf8_strchr (likenesses[i].signs, -1, character) != NULL)
        character = (guchar) likenesses[i].likeness;
    g_string_append_unichar (out, character);
  }
  return g_string_free (out, FALSE);
}

char *
text_to_locale (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_autofree char *plain = NULL;
  g_autofree char *target = NULL;
  const char *charset;
  char *converted;

  if (g_get_charset (&charset) || g_str_is_ascii (valid))
    return g_steal_pointer (&valid);

  plain = replace_signs (valid);
  target = g_strconcat (charset, "//TRANSLIT", NULL);
  converted = g_convert (plain, -1, target, "UTF-8", NULL, NULL, NULL);
  return converted != NULL ? converted : g_str_to_ascii (plain, "C");
}

char *
text_simplify (const char *text)
{
  g_autofree char *local = text_to_locale (text);
  char *simple = g_locale_to_utf8 (local, -1, NULL, NULL, NULL);

  return simple != NULL ? simple : g_strdup ("?");
}

int
text_character_width (gunichar character)
{
  if (g_unichar_iszerowidth (character))
    return 0;
  return g_unichar_iswide (character) ? 2 : 1;
}

int
text_width (const char *text)
{
  g_autofree char *simple = text_simplify (text);
  int width = 0;

  for (const char *p = simple; *p != '\0'; p = g_utf8_next_char (p))
    width += text_character_width (g_utf8_get_char (p));
  return width;
}

/* Where the line that starts the text ends. */
static const char *
find_break (const char *text, int width)
{
  const char *space = NULL;
  const char *p = text;

  for (int used = 0; *p != '\0' && *p != '\n'; p = g_utf8_next_char (p)) {
    if (*p == ' ')
      space = p;
    used += text_character_width (g_utf8_get_char (p));
    if (used > width && p > text)
      return space != NULL ? space : p;
  }
  return p;
}

GStrv
text_wrap (const char *text, int width)
{
  g_autofree char *simple = text_simplify (text);
  GPtrArray *lines = g_ptr_array_new ();

  for (const char *start = simple; *start != '\0';) {
    const char *end = find_break (start, width);

    g_ptr_array_add (lines, g_strndup (start, end - start));
    start = *end == ' ' || *end == '\n' ? end + 1 : end;
  }
  g_ptr_array_add (lines, NULL);
  return (GStrv) g_ptr_array_free (lines, FALSE);
}

gboolean
text_has_wide (const char *text)
{
  if (!g_utf8_validate (text, -1, NULL))
    return FALSE;
  for (const char *p = text; *p != '\0'; p = g_utf8_next_char (p))
    if (g_unichar_iswide (g_utf8_get_char (p)))
      return TRUE;
  return FALSE;
}

char *
text_break_at_spaces (const char *text, int width)
{
  char *lines = g_strdup (text);

  for (char *start = lines; *start != '\0';) {
    char *end = start + (find_break (start, width) - start);

    end += strcspn (end, " \n");
    if (*end != '\0')
      *end++ = '\n';
    start = end;
  }
  return lines;
}
