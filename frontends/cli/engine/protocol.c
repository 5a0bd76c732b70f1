/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "protocol.h"

#include "input/line-reader.h"
#include "output.h"

#include <stdio.h>

void
protocol_say (const char *format, ...)
{
  g_autofree char *line = NULL;
  va_list arguments;

  va_start (arguments, format);
  line = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  /* These lines are UTF-8 in every locale, and are never wrapped. */
  puts (line);
  output_flush (NULL);
}

void
protocol_converse (const Dialogue *dialogue, gpointer data, GError **error)
{
  g_auto (LineReader) reader = { .is_dialogue = TRUE };

  for (gboolean goes_on = TRUE; goes_on && output_flush (error);) {
    g_autofree char *line = line_reader_next (&reader, error);

    if (reader.is_too_long)
      protocol_say ("%s a line is longer than %d bytes", dialogue->complaint,
                    LINE_READER_MAX_BYTES);
    goes_on = line != NULL && dialogue->obey (data, line);
  }
}
