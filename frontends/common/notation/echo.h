/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Makes text from outside safe to show. */

#pragma once

#include <glib.h>

/* Valid UTF-8 on one line. What could drive a terminal or reorder a message is written as an
 * escape, such as \x1b. */
char *echo_printable (const char *text);

/* echo_printable(), cut to a few words' length: for what a person typed, in a message. */
char *echo_shorten (const char *text);
