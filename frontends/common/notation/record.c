/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "record.h"

#include "decode.h"
#include "pgn.h"

#include <glib/gi18n.h>

#define ZERO_WIDTH_NON_JOINER 0x200c
#define ZERO_WIDTH_JOINER 0x200d

void
record_free (Record *record)
{
  g_free (record->game);
  g_free (record->names[0]);
  g_free (record->names[1]);
  g_clear_pointer (&record->date, g_date_time_unref);
  g_free (record->fen);
  g_free (record->body);
  g_free (record);
}

/* The joiners spell Persian names and emoji, and reorder nothing. */
static gboolean
is_dropped (gunichar character)
{
  GUnicodeType type = g_unichar_type (character);

  return (type == G_UNICODE_CONTROL || type == G_UNICODE_FORMAT) &&
         character != ZERO_WIDTH_JOINER && character != ZERO_WIDTH_NON_JOINER;
}

char *
record_clean_name (const char *name)
{
  g_autofree char *valid = g_utf8_make_valid (name != NULL ? name : "", -1);
  g_autoptr (GString) clean = g_string_new (NULL);
  g_autofree char *start = NULL;

  for (const char *p = valid; *p != '\0'; p = g_utf8_next_char (p)) {
    gunichar character = g_utf8_get_char (p);

    if (g_unichar_isspace (character))
      g_string_append_c (clean, ' ');
    else if (!is_dropped (character))
      g_string_append_unichar (clean, character);
  }

  g_strstrip (clean->str);
  if (g_utf8_strlen (clean->str, -1) <= RECORD_NAME_CHARACTERS)
    return *clean->str == '\0' || g_str_equal (clean->str, "?") ? NULL : g_strdup (clean->str);
  start = g_utf8_substring (clean->str, 0, RECORD_NAME_CHARACTERS - 1);
  return g_strconcat (start, "…", NULL);
}

Record *
record_open (const char *bytes, gsize length, GError **error)
{
  g_autoptr (Record) record = g_new0 (Record, 1);

  if (length > MOVE_LIST_MAX_BYTES) {
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_MESSAGE_TOO_LARGE,
                 _ ("This is too large for a move list. The limit is %u KiB."),
                 MOVE_LIST_MAX_BYTES / 1024);
    return NULL;
  }

  record->body = decode_text (bytes, length, error);
  if (record->body == NULL || !pgn_read_tags (record, error))
    return NULL;
  return g_steal_pointer (&record);
}

MoveList *
record_read_moves (Record *record, const Notation *notation, GError **error)
{
  return move_list_read (record->body, strlen (record->body), notation, MOVE_LIST_FILE, error);
}
