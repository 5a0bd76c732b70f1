/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Reads standard input line by line, while the main context runs. */

#pragma once

#include <gio/gio.h>

#define LINE_READER_MAX_BYTES (16 * 1024)

typedef struct {
  gboolean is_dialogue; /* the writer waits for answers, so nothing may be read ahead as UTF-16 */

  guint number;         /* of the last line, from 1 */
  gboolean is_too_long; /* the last line was past the limit, and came back empty */

  GString *pending;
  gboolean has_begun;
  gboolean has_ended;
  gboolean follows_return;
} LineReader;

/* A line of valid UTF-8 without its end; or NULL at the end of the input, or with an error. */
char *line_reader_next (LineReader *reader, GError **error);

/* Whether the next line means yes, in the locale's language or in English. */
gboolean line_reader_confirm (LineReader *reader);

/* The reader starts out zeroed, but for is_dialogue. */
void line_reader_clear (LineReader *reader);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (LineReader, line_reader_clear)
