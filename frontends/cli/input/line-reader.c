/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Reads standard input line by line, while the main context runs. */

#include "line-reader.h"

#include "decode.h"
#include "draw/text.h"
#include "notation.h"

#include <errno.h>
#include <glib-unix.h>
#include <glib/gi18n.h>
#include <stdlib.h>
#include <unistd.h>

#define CHUNK_BYTES 4096
#define MAX_WIDE_MIB 16

void
line_reader_clear (LineReader *reader)
{
  if (reader->pending != NULL)
    g_string_free (g_steal_pointer (&reader->pending), TRUE);
}

static gboolean
on_readable (int fd, GIOCondition condition, gpointer is_readable)
{
  *(gboolean *) is_readable = TRUE;
  return G_SOURCE_REMOVE;
}

static gboolean
read_chunk (LineReader *reader, GError **error)
{
  gboolean is_readable = FALSE;
  char chunk[CHUNK_BYTES];
  ssize_t length;

  g_unix_fd_add (STDIN_FILENO, G_IO_IN | G_IO_HUP | G_IO_ERR | G_IO_NVAL, on_readable,
                 &is_readable);
  while (!is_readable)
    g_main_context_iteration (NULL, TRUE);

  length = read (STDIN_FILENO, chunk, sizeof chunk);
  if (length < 0 && errno != EINTR && errno != EAGAIN) {
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_FAILED, _ ("The input can’t be read: %s"),
                 g_strerror (errno));
    return FALSE;
  }

  g_string_append_len (reader->pending, chunk, MAX (length, 0));
  reader->has_ended = length == 0;
  return TRUE;
}

/* UTF-16 comes from a saved file, so it can be read whole. */
static gboolean
read_wide_text (LineReader *reader, GError **error)
{
  g_autofree char *text = NULL;

  while (!reader->has_ended) {
    if (reader->pending->len > (gsize) MAX_WIDE_MIB * 1024 * 1024) {
      g_set_error (error, G_IO_ERROR, G_IO_ERROR_MESSAGE_TOO_LARGE,
                   _ ("The limit for UTF-16 is %u MiB. Save the text as UTF-8."), MAX_WIDE_MIB);
      return FALSE;
    }
    if (!read_chunk (reader, error))
      return FALSE;
  }

  text = decode_text (reader->pending->str, reader->pending->len, error);
  if (text != NULL)
    g_string_assign (reader->pending, text);
  return text != NULL;
}

static gboolean
fill (LineReader *reader, GError **error)
{
  if (!read_chunk (reader, error))
    return FALSE;
  if (reader->has_begun || reader->is_dialogue)
    return TRUE;

  reader->has_begun = TRUE;
  return !decode_is_wide (reader->pending->str, reader->pending->len) ||
         read_wide_text (reader, error);
}

static gsize
measure_line (const GString *text)
{
  gsize length = 0;

  while (length < text->len && text->str[length] != '\n' && text->str[length] != '\r')
    length++;
  return length;
}

static char *
take_line (LineReader *reader, gsize length)
{
  GString *pending = reader->pending;
  gsize mark = decode_measure_mark (pending->str);
  char *line;

  reader->number++;
  reader->is_too_long |= length > LINE_READER_MAX_BYTES;
  reader->follows_return = pending->str[length] == '\r';
  line =
      reader->is_too_long ? g_strdup ("") : g_utf8_make_valid (pending->str + mark, length - mark);
  g_string_erase (pending, 0, MIN (length + 1, pending->len));
  return line;
}

char *
line_reader_next (LineReader *reader, GError **error)
{
  if (reader->pending == NULL)
    reader->pending = g_string_new (NULL);
  reader->is_too_long = FALSE;

  for (;;) {
    GString *pending = reader->pending;
    gsize length;

    if (reader->follows_return && pending->len > 0) {
      g_string_erase (pending, 0, pending->str[0] == '\n' ? 1 : 0);
      reader->follows_return = FALSE;
    }

    length = measure_line (pending);
    if (length < pending->len || (reader->has_ended && (length > 0 || reader->is_too_long)))
      return take_line (reader, length);
    if (reader->has_ended)
      return NULL;

    if (length > LINE_READER_MAX_BYTES) {
      reader->is_too_long = TRUE;
      g_string_truncate (pending, 0);
    }
    if (!fill (reader, error))
      return NULL;
  }
}

gboolean
line_reader_confirm (LineReader *reader)
{
  g_autofree char *answer = line_reader_next (reader, NULL);
  g_autofree char *folded = g_strstrip (notation_fold (answer != NULL ? answer : ""));
  g_autofree char *local = text_to_locale (folded);

  if (g_str_is_ascii (folded) && *folded == 'y')
    return g_str_equal (folded, "y") || g_str_equal (folded, "yes");
  return rpmatch (local) == 1;
}
