/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* What the person pressed, whatever the terminal and the keyboard layout. */

#include "keys.h"

#include "notation.h"

#define FAR 100000

/* A terminal reports characters and not keys, so here is what each layout has on these keys. */
static const char latin[] = "qwertyuiop[]asdfghjklzxcvbnm";
static const char *const layouts[] = {
  /* Russian, and Ukrainian and Belarusian where they differ */
  "йцукенгшщзхъфывапролдячсмить",
  "        ў  ї і              ",
  /* Greek */
  " ςερτυθιοπ  ασδφγηξκλζχψωβνμ",
  /* Korean, on two sets */
  "ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔ  ㅁㄴㅇㄹㅎㅗㅓㅏㅣㅋㅌㅊㅍㅠㅜㅡ",
  /* Hebrew and Arabic, as escapes, so that an editor does not turn the line around */
  "  \u05e7\u05e8\u05d0\u05d8\u05d5\u05df\u05dd\u05e4  \u05e9\u05d3\u05d2\u05db\u05e2\u05d9\u05d7"
  "\u05dc\u05da\u05d6\u05e1\u05d1\u05d4\u05e0\u05de\u05e6",
  "\u0636\u0635\u062b\u0642\u0641\u063a\u0639\u0647\u062e\u062d\u062c\u062f\u0634\u0633\u064a\u0628"
  "\u0644\u0627\u062a\u0646\u0645\u0626\u0621\u0624\u0631\ufefb\u0649\u0629",
};

gunichar
keys_to_latin (gunichar character)
{
  char text[8] = "";
  g_autofree char *folded = NULL;

  if (character < 0x80)
    return (guchar) g_ascii_tolower ((char) character);

  for (gsize i = 0; i < G_N_ELEMENTS (layouts); i++) {
    const char *found = g_utf8_strchr (layouts[i], -1, g_unichar_tolower (character));

    if (found != NULL)
      return (guchar) latin[g_utf8_pointer_to_offset (layouts[i], found)];
  }

  g_unichar_to_utf8 (character, text);
  folded = notation_fold (text);
  return g_utf8_get_char (folded);
}

int
keys_scroll_distance (guint key, int page)
{
  switch (key) {
  case PRESS_UP:
  case PRESS_WHEEL_UP:
    return -1;
  case PRESS_DOWN:
  case PRESS_WHEEL_DOWN:
    return 1;
  case PRESS_PAGE_UP:
    return -page;
  case PRESS_PAGE_DOWN:
    return page;
  case PRESS_HOME:
    return -FAR;
  case PRESS_END:
    return FAR;
  default:
    return 0;
  }
}
