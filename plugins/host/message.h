/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Pieces of the English messages that say why something was refused. */

#pragma once

#include "parlor-plugin.h"

/* Somebody's text in quotation marks, cut short, as valid UTF-8 that can't drive a terminal. */
char *message_quote (const char *text);

/* "a, b or c". */
char *message_alternatives (const char *const *words);

/* A plugin's sentence, untranslated and with its blanks filled, as a clause without a full stop. */
char *message_from_phrase (const ParlorPhrase *phrase);
