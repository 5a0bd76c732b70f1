/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "record.h"

#include "list-shape.h"
#include "pgn.h"
#include "psq.h"
#include "sgf.h"

#include <glib/gi18n.h>

#define ZERO_WIDTH_NON_JOINER 0x200c
#define ZERO_WIDTH_JOINER 0x200d

void
record_free (Record *record)
{
  g_free (record->game.text);
  g_free (record->names[0]);
  g_free (record->names[1]);
  g_clear_pointer (&record->date, g_date_time_unref);
  g_free (record->fen.text);
  g_free (record->body);
  g_clear_pointer (&record->points, move_list_free);
  g_free (record);
}

/* Fields */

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

void
record_set_name (Record *record, guint player, const char *name)
{
  g_free (record->names[player - 1]);
  record->names[player - 1] = record_clean_name (name);
}

/* No change of the clocks takes noon to another day. */
void
record_set_date (Record *record, const char *text)
{
  g_autofree char *day = g_strdelimit (g_strndup (text, strlen ("2000-01-01")), "./", '-');
  g_autofree char *noon = g_strconcat (day, "T12:00:00", NULL);
  g_autoptr (GTimeZone) zone = g_time_zone_new_local ();

  g_clear_pointer (&record->date, g_date_time_unref);
  if (strlen (day) == strlen ("2000-01-01"))
    record->date = g_date_time_new_from_iso8601 (noon, zone);
}

char *
record_spell_date (GDateTime *date, char separator)
{
  return date == NULL ? NULL
                      : g_strdup_printf ("%04d%c%02d%c%02d", g_date_time_get_year (date), separator,
                                         g_date_time_get_month (date), separator,
                                         g_date_time_get_day_of_month (date));
}

gboolean
record_set_starter (Record *record, const char *text, guint line, GError **error)
{
  if (!g_str_equal (text, "1") && !g_str_equal (text, "2"))
    return list_fail (error, line, _ ("The starter must be 1 or 2."));
  record->starter = *text - '0';
  record->starter_line = line;
  return TRUE;
}

/* The whole */

static guint
open_body (Record *record, guint number, GError **error)
{
  if (sgf_is_start (record->body))
    return sgf_open (record, number, error);
  if (psq_is_start (record->body))
    return psq_open (record, error);
  return pgn_open (record, number, error);
}

Record *
record_open (const char *bytes, gsize length, guint number, GError **error)
{
  g_autoptr (Record) record = g_new0 (Record, 1);
  guint n_rounds;

  record->body = move_list_decode (bytes, length, error);
  if (record->body == NULL)
    return NULL;

  n_rounds = open_body (record, MAX (number, 1), error);
  if (n_rounds == 0)
    return NULL;
  if (number == 0 ? n_rounds == 1 : number <= n_rounds)
    return g_steal_pointer (&record);

  if (number == 0)
    g_set_error (error, G_IO_ERROR, RECORD_ERROR_SEVERAL,
                 ngettext ("It holds %u round, and only one can be read at a time.",
                           "It holds %u rounds, and only one can be read at a time.", n_rounds),
                 n_rounds);
  else
    list_fail (error, 0, ngettext ("It holds only %u round.", "It holds only %u rounds.", n_rounds),
               n_rounds);
  return NULL;
}

/* A link to a solver is the list if there is no other, and can be skipped if the list starts with
 * the same moves. */
static gboolean
read_links (MoveList *list, const Notation *notation, GError **error)
{
  for (guint i = list->titles->len; i-- > 0;) {
    const ListItem *title = &g_array_index (list->titles, ListItem, i);
    g_autoptr (MoveList) linked = NULL;
    g_autoptr (GError) failure = NULL;
    g_autofree char *text = list_find_link (title->text);
    gboolean is_alone = list->moves->len == 0;

    if (text == NULL)
      continue;
    linked = move_list_parse (text, notation, MOVE_LIST_ARGUMENT, &failure);
    if (linked == NULL)
      return list_fail (error, title->line, "%s", failure->message);

    for (guint j = 0; j < linked->moves->len; j++) {
      const char *move = move_list_get (linked, j)->text;

      if (is_alone)
        move_list_add (list, move, title->line);
      else if (j == list->moves->len || !g_str_equal (move, move_list_get (list, j)->text))
        return list_fail (error, title->line,
                          _ ("The link holds other moves than the lines below. Keep only one."));
    }
    if (is_alone)
      g_array_remove_index (list->titles, i);
  }
  return TRUE;
}

static gboolean
check_tags (const Record *record, const MoveList *list, GError **error)
{
  if (list->moves->len > 0 && move_list_get (list, 0)->line < record->last_tag_line)
    return list_fail (error, record->last_tag_line,
                      _ ("A tag stands among the moves. Put the tags first, and end each round "
                         "with its result or with *."));
  if (record->result > LIST_RESULT_OPEN && list->result > LIST_RESULT_OPEN &&
      record->result != list->result)
    return list_fail (error, record->result_line, _ ("The tag %1$s disagrees with line %2$u."),
                      "Result", list->result_line);
  return TRUE;
}

MoveList *
record_read_moves (const Record *record, const Notation *notation, GError **error)
{
  MoveListSource source = record->fen.text != NULL ? MOVE_LIST_SEQUEL : MOVE_LIST_FILE;
  g_autoptr (MoveList) list = NULL;

  if (record->points != NULL)
    return sgf_read_moves (record, notation, error);

  list = move_list_parse (record->body, notation, source, error);
  if (list == NULL || !read_links (list, notation, error) || !check_tags (record, list, error))
    return NULL;
  return g_steal_pointer (&list);
}
