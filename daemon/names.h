/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* What the two players at a table are called. */

#pragma once

#include "words.h"

#include <glib.h>

/* In characters. */
#define NAME_MAX_LENGTH 32

/* It may be copied. Each is one line of plain text, or empty for the default. */
typedef struct {
  char texts[2][4 * NAME_MAX_LENGTH + 1];
} Names;

/* Takes UTF-8 as it was typed or pasted. One that is too long leaves the name as it was. */
bool names_set (Names *names, Player player, const char *text, GError **error);
