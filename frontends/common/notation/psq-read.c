/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "echo.h"
#include "list-words.h"
#include "psq.h"
#include "sgf.h"

#include <glib/gi18n.h>

/* These match a line that has lost its spaces. */
#define HEADER "^piskvorky(\\d{1,3})x(\\d{1,3}),\\d+:\\d+,([01])$"
#define MOVE "^(-?\\d{1,9}),(-?\\d{1,9})(,-?\\d+)?$"
#define CODE "^-?\\d+$"
#define LEAGUE "^([012]),([a-z]+)"

typedef struct {
  Record *record;
  guint line;
  gboolean is_cut; /* the line is the last, and has no end */
  gboolean has_times;
  guint n_names;
  gboolean has_code;
} Scanner;

gboolean
psq_is_start (const char *text)
{
  return g_regex_match_simple ("^\\s*piskvorky\\h*\\d+\\h*x", text, G_REGEX_CASELESS, 0);
}

/* The groups of a pattern that starts at the line's start, from index 1; or NULL. */
static GStrv
match (const char *pattern, const char *line)
{
  g_autoptr (GString) tight = g_string_new (NULL);
  g_autofree char *folded = notation_fold (line);
  g_auto (GStrv) parts = NULL;

  g_string_replace (g_string_append (tight, folded), " ", "", 0);
  parts = g_regex_split_simple (pattern, tight->str, 0, 0);
  return g_strv_length (parts) > 1 ? g_steal_pointer (&parts) : NULL;
}

static gboolean
matches (const char *pattern, const char *line)
{
  g_auto (GStrv) groups = match (pattern, line);

  return groups != NULL;
}

static gboolean
read_header (Scanner *scanner, const char *line, GError **error)
{
  Record *record = scanner->record;
  g_auto (GStrv) groups = match (HEADER, line);
  g_autofree char *echo = echo_shorten (line);

  if (groups == NULL)
    /* Translators: %2$s is an example of the first line of a file. */
    return list_fail (error, scanner->line, _ ("“%1$s” is not a whole header, such as “%2$s”."),
                      echo, "Piskvorky 15x15, 11:11, 0");

  record->columns = g_ascii_strtoull (groups[1], NULL, 10);
  record->rows = g_ascii_strtoull (groups[2], NULL, 10);
  record->starter = *groups[3] == '0' ? 1 : 2;
  record->size_line = record->starter_line = scanner->line;
  if (MAX (record->columns, record->rows) > SGF_MAX_SIZE)
    return list_fail (error, scanner->line, _ ("“%s” is not a game or a board that Parlor has."),
                      echo);
  return TRUE;
}

static gboolean
read_move (Scanner *scanner, const char *line, GError **error)
{
  Record *record = scanner->record;
  g_auto (GStrv) groups = match (MOVE, line);
  g_autofree char *echo = echo_shorten (line);
  gboolean has_time = groups != NULL && *groups[3] == ',';
  gint64 column = groups != NULL ? g_ascii_strtoll (groups[1], NULL, 10) : 0;
  gint64 row = groups != NULL ? g_ascii_strtoll (groups[2], NULL, 10) : 0;

  /* "8,1" may be what is left of "8,12,350". */
  if (scanner->is_cut && (groups == NULL || (scanner->has_times && !has_time)))
    return list_fail (error, scanner->line, _ ("The record is cut short."));

  if (column < 1 || column > record->columns || row < 1 || row > record->rows) {
    list_fail (error, 0,
               _ ("“%1$s” is not a move. Give a column from 1 to %2$u, a row from 1 to %3$u, and "
                  "a time."),
               echo, record->columns, record->rows);
    move_list_locate_error (error, MOVE_LIST_FILE, scanner->line, record->points->moves->len);
    return FALSE;
  }

  scanner->has_times |= has_time;
  move_list_add (record->points,
                 (char[]) { (char) ('a' + column - 1), (char) ('a' + row - 1), '\0' },
                 scanner->line);
  return TRUE;
}

/* The number of the winner follows the draw of the tournament, and not the order of the names. But
 * a round is won only by a move, or because the next one was late or forbidden. */
static void
use_league (Scanner *scanner, char **groups)
{
  Record *record = scanner->record;
  gboolean first_moved_last = record->points->moves->len % 2 == record->starter % 2;

  record->result_line = scanner->line;
  if (*groups[1] == '0')
    record->result = LIST_RESULT_DRAWN;
  else
    record->result = first_moved_last ? LIST_RESULT_FIRST_WON : LIST_RESULT_SECOND_WON;
  record->game = (RecordTag) { g_strdup (groups[2]), scanner->line };
}

static gboolean
read_line (Scanner *scanner, const char *line, GError **error)
{
  Record *record = scanner->record;
  gboolean is_among_moves = scanner->n_names == 0 && !scanner->has_code;
  /* A last number without its line end may be what is left of a move. */
  gboolean is_code =
      matches (CODE, line) && !(is_among_moves && scanner->is_cut && *line >= '1' && *line <= '9');
  gboolean is_numbers = matches ("^-?\\d+(,|$)|,\\d+,", line);
  g_auto (GStrv) league = match (LEAGUE, line);
  g_autofree char *echo = echo_shorten (line);

  if (record->size_line == 0)
    return read_header (scanner, line, error);
  if (is_among_moves && is_numbers && !is_code)
    return read_move (scanner, line, error);

  if (!scanner->has_code && is_code)
    scanner->has_code = TRUE;
  else if (!scanner->has_code && !is_numbers && scanner->n_names < G_N_ELEMENTS (record->names))
    record_set_name (record, ++scanner->n_names, line);
  else if (scanner->has_code && league != NULL && record->game.text == NULL)
    use_league (scanner, league);
  else if (scanner->is_cut && record->game.text == NULL && !matches (MOVE, line))
    return list_fail (error, scanner->line, _ ("The record is cut short."));
  else
    return list_fail (error, scanner->line,
                      _ ("“%s” stands after the end of the moves, where only two names and the "
                         "result may."),
                      echo);
  return TRUE;
}

guint
psq_open (Record *record, GError **error)
{
  g_auto (GStrv) lines = g_strsplit (record->body, "\n", -1);
  Scanner scanner = { record };

  record->points = move_list_new ();
  for (char **line = lines; *line != NULL; line++) {
    scanner.line++;
    scanner.is_cut = line[1] == NULL;
    if (*g_strstrip (*line) != '\0' && !read_line (&scanner, *line, error))
      return 0;
  }
  return 1;
}
