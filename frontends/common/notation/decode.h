/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Turns text as people save and type it into plain UTF-8. */

#pragma once

#include <gio/gio.h>

/* Reads UTF-8, UTF-16 or UTF-32, with or without a byte-order mark, and ends every line with \n.
 * Bytes of another encoding become U+FFFD, so that they do no harm in a comment. */
char *decode_text (const char *bytes, gsize length, GError **error);

/* A whole number within a range, in any script's digits and with any spaces around it. */
gboolean decode_number (const char *text, guint64 min, guint64 max, guint64 *number);

/* The length of the byte-order mark that UTF-8 starts with, or 0. */
gsize decode_measure_mark (const char *text);

/* Whether the start of a text shows it to be UTF-16 or UTF-32. */
gboolean decode_is_wide (const char *bytes, gsize length);
