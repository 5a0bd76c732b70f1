/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "sgf.h"

#define MOVES_A_LINE 12

static void
write_text (GString *out, const char *name, const char *value)
{
  g_autofree char *clean = record_clean_name (value);
  g_autoptr (GString) escaped = g_string_new (clean);

  g_string_replace (escaped, "\\", "\\\\", 0);
  g_string_replace (escaped, "]", "\\]", 0);
  if (clean != NULL)
    g_string_append_printf (out, "%s[%s]", name, escaped->str);
}

static char *
spell_result (const Record *record)
{
  gboolean black_won = (record->result == LIST_RESULT_FIRST_WON) == (record->starter != 2);

  if (record->result == LIST_RESULT_FIRST_WON || record->result == LIST_RESULT_SECOND_WON)
    return g_strconcat (black_won ? "B+" : "W+", record->resigned ? "R" : "", NULL);
  return record->result == LIST_RESULT_DRAWN ? g_strdup ("0") : NULL;
}

char *
sgf_write (const Record *record, const Notation *notation, const char *const *moves)
{
  GString *out = g_string_new ("(;FF[4]GM[" SGF_GAME "]CA[UTF-8]");
  g_autofree char *date = record_spell_date (record->date, '-');
  g_autofree char *result = spell_result (record);
  guint columns = notation->columns;
  guint rows = g_strv_length ((GStrv) notation->cells) / columns;
  guint black = record->starter == 2;

  if (columns == rows)
    g_string_append_printf (out, "SZ[%u]", columns);
  else
    g_string_append_printf (out, "SZ[%u:%u]", columns, rows);
  write_text (out, "RU", record->game.text);
  write_text (out, "PB", record->names[black]);
  write_text (out, "PW", record->names[1 - black]);
  write_text (out, "DT", date);
  write_text (out, "RE", result);
  write_text (out, SGF_STARTER, record->starter == 2 ? "2" : NULL);

  for (guint i = 0; moves[i] != NULL; i++) {
    guint cell = 0;

    while (!g_str_equal (notation->cells[cell], moves[i]))
      cell++;
    g_string_append_printf (out, "%s;%c[%c%c]", i % MOVES_A_LINE == 0 ? "\n" : "", "BW"[i % 2],
                            'a' + cell % columns, 'a' + cell / columns);
  }
  g_string_append (out, ")\n");
  return g_string_free (out, FALSE);
}
