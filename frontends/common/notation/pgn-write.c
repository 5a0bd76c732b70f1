/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Writes the tags in the standard's order, and the moves as cutegames numbers them. */

#include "pgn.h"

#define LINE_WIDTH 79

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
  g_autofree char *date = record_spell_date (record->date, '.');
  guint skipped = record->starter == 2;

  write_tag (out, "Event", NULL);
  write_tag (out, "Site", "Parlor");
  write_tag (out, "Date", date != NULL ? date : "????.??.??");
  write_tag (out, "Round", "-");
  write_tag (out, "White", record->names[0]);
  write_tag (out, "Black", record->names[1]);
  write_tag (out, "Result", move_list_spell_result (record->result));
  write_tag (out, "Game", record->game.text);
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
  write_word (out, move_list_spell_result (record->result));
  g_string_append_c (out, '\n');
  return g_string_free (out, FALSE);
}
