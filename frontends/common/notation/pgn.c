/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "pgn.h"

#include <glib/gi18n.h>

#define LINE_WIDTH 79

static const char *const results[] = {
  [LIST_RESULT_NONE] = "*",        [LIST_RESULT_OPEN] = "*",
  [LIST_RESULT_FIRST_WON] = "1-0", [LIST_RESULT_SECOND_WON] = "0-1",
  [LIST_RESULT_DRAWN] = "1/2-1/2",
};

gboolean
pgn_read_tags (Record *record, GError **error)
{
  g_autoptr (GRegex) tag = g_regex_new ("^\\[(\\w+) \"(.*)\"\\]$", G_REGEX_MULTILINE, 0, NULL);
  g_autoptr (GRegex) end = g_regex_new (" (\\*|1-0|0-1|1/2-1/2)\\s*$", 0, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  g_autofree char *text = g_steal_pointer (&record->body);
  g_autofree char *moves = g_regex_replace_literal (tag, text, -1, 0, "", 0, NULL);

  for (g_regex_match (tag, text, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL)) {
    g_autofree char *name = g_match_info_fetch (match, 1);
    g_autofree char *value = g_match_info_fetch (match, 2);

    if (g_str_equal (name, "Game") && record->game == NULL)
      record->game = record_clean_name (value);
    if (g_str_equal (name, "FEN") && !g_str_equal (value, "startpos")) {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                           _ ("The record starts from a position, and not from an empty board."));
      return FALSE;
    }
  }
  record->body = g_regex_replace_literal (end, moves, -1, 0, "", 0, NULL);
  return TRUE;
}

static void
write_tag (GString *out, const char *name, const char *value)
{
  g_autofree char *clean = record_clean_name (value);
  g_autoptr (GString) escaped = g_string_new (clean != NULL ? clean : "?");

  g_string_replace (escaped, "\\", "\\\\", 0);
  g_string_replace (escaped, "\"", "\\\"", 0);
  g_string_append_printf (out, "[%s \"%s\"]\n", name, escaped->str);
}

static void
write_word (GString *out, const char *word)
{
  gsize column = strlen (strrchr (out->str, '\n') + 1);

  if (column > 0)
    g_string_append_c (out, column + 1 + strlen (word) > LINE_WIDTH ? '\n' : ' ');
  g_string_append (out, word);
}

char *
pgn_write (const Record *record, const char *const *moves)
{
  GString *out = g_string_new (NULL);
  g_autofree char *date =
      record->date != NULL ? g_date_time_format (record->date, "%04Y.%m.%d") : NULL;
  guint skipped = record->starter == 2;

  write_tag (out, "Event", NULL);
  write_tag (out, "Site", "Parlor");
  write_tag (out, "Date", date != NULL ? date : "????.??.??");
  write_tag (out, "Round", "-");
  write_tag (out, "White", record->names[0]);
  write_tag (out, "Black", record->names[1]);
  write_tag (out, "Result", results[record->result]);
  write_tag (out, "Game", record->game);
  write_tag (out, "Starter", record->starter == 2 ? "2" : "1");
  if (record->resigned)
    write_tag (out, "Adjudicated", "Resigned");
  g_string_append_printf (out, "[PlyCount \"%u\"]\n\n", g_strv_length ((GStrv) moves));

  for (guint i = 0; moves[i] != NULL; i++) {
    guint ply = i + skipped;
    g_autofree char *numbered =
        g_strdup_printf ("%u%s %s", ply / 2 + 1, ply % 2 == 0 ? "." : "...", moves[i]);

    write_word (out, ply % 2 == 0 || i == 0 ? numbered : moves[i]);
  }
  write_word (out, results[record->result]);
  g_string_append_c (out, '\n');
  return g_string_free (out, FALSE);
}
