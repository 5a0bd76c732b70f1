/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "names.h"

#include "refusal.h"

/* Persian and emoji need the two joiners, and some flags the tags. The other format characters
 * are invisible, or turn the text around them. */
static bool
is_joiner (gunichar c)
{
  return c == 0x200c || c == 0x200d || (c >= 0xe0020 && c <= 0xe007f);
}

static bool
is_noncharacter (gunichar c)
{
  return (c & 0xfffe) == 0xfffe || (c >= 0xfdd0 && c <= 0xfdef);
}

static bool
is_visible (gunichar c)
{
  return !g_unichar_iscntrl (c) && g_unichar_type (c) != G_UNICODE_FORMAT && !is_noncharacter (c);
}

static char *
clean (const char *text)
{
  g_autoptr (GString) name = g_string_new (NULL);
  bool is_after_space = false;

  for (; *text != '\0'; text = g_utf8_next_char (text)) {
    gunichar c = g_utf8_get_char (text);

    if (g_unichar_isspace (c)) {
      is_after_space = name->len > 0;
    } else if (is_visible (c) || (is_joiner (c) && name->len > 0 && !is_after_space)) {
      if (is_after_space)
        g_string_append_c (name, ' ');
      g_string_append_unichar (name, c);
      is_after_space = false;
    }
  }
  return g_utf8_normalize (name->str, -1, G_NORMALIZE_NFC);
}

bool
names_set (Names *names, Player player, const char *text, GError **error)
{
  g_autofree char *name = clean (text);
  long length = g_utf8_strlen (name, -1);

  if (length > NAME_MAX_LENGTH)
    return refuse (error, REFUSAL_LIMITS_EXCEEDED,
                   "a name may have at most %d characters, and player %d's has %ld",
                   NAME_MAX_LENGTH, player, length);
  g_strlcpy (names->texts[player - PLAYER_ONE], name, sizeof *names->texts);
  return true;
}
