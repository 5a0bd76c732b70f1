/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Text as a terminal shows it: its width, its lines, and the locale's characters. */

#pragma once

#include <glib.h>

gboolean text_locale_is_utf8 (void);

/* UTF-8, with a likeness in place of each character that the locale lacks. */
char *text_simplify (const char *text);

/* text_simplify(), in the locale's encoding. */
char *text_to_locale (const char *text);

/* In columns: 0, 1 or 2. */
int text_character_width (gunichar character);
int text_width (const char *text);

/* Lines no wider than the width. They break at spaces, or within a word that is too long. */
GStrv text_wrap (const char *text, int width);

/* Whether it is UTF-8 with a character that takes two columns. */
gboolean text_has_wide (const char *text);
/* Turns spaces into newlines so that the lines fit. A longer word, such as a path, stays whole. */
char *text_break_at_spaces (const char *text, int width);
