/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "echo.h"
#include "list-words.h"
#include "sgf.h"

#include <glib/gi18n.h>

#define CAPITALS "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
#define DEFAULT_SIZE 15

typedef struct {
  Record *record;
  const char *place;
  guint line;
} Scanner;

gboolean
sgf_is_start (const char *text)
{
  return g_regex_match_simple ("^\\s*\\(\\s*;", text, 0, 0);
}

/* Properties. Until the starter is known, player 1 stands for black. */

static gboolean
use_size (Record *record, const char *value, guint line)
{
  g_auto (GStrv) sides = g_strsplit (value, ":", 2);
  guint64 columns, rows;

  if (sides[0] == NULL ||
      !g_ascii_string_to_unsigned (sides[0], 10, 1, SGF_MAX_SIZE, &columns, NULL) ||
      !g_ascii_string_to_unsigned (sides[sides[1] != NULL], 10, 1, SGF_MAX_SIZE, &rows, NULL))
    return FALSE;
  record->columns = columns;
  record->rows = rows;
  record->size_line = line;
  return TRUE;
}

static void
use_result (Record *record, const char *value, guint line)
{
  gboolean is_won = g_str_has_prefix (value, "B+") || g_str_has_prefix (value, "W+");

  record->result_line = line;
  if (is_won)
    record->result = *value == 'B' ? LIST_RESULT_FIRST_WON : LIST_RESULT_SECOND_WON;
  else if (g_str_equal (value, "0") || g_str_equal (value, "Draw"))
    record->result = LIST_RESULT_DRAWN;
  record->resigned = is_won && value[2] == 'R';
}

static gboolean
use_property (Record *record, const char *name, const char *value, guint line, GError **error)
{
  g_autofree char *whole = g_strdup_printf ("%s[%s]", name, value);
  g_autofree char *echo = echo_shorten (whole);

  if (g_str_equal (name, "B") || g_str_equal (name, "W")) {
    if (*name != "BW"[record->points->moves->len % 2])
      return list_fail (error, line, _ ("“%s” is out of turn. Black starts, and turns alternate."),
                        echo);
    move_list_add (record->points, value, line);
  } else if (g_strv_contains ((const char *[]) { "AB", "AW", "AE", NULL }, name)) {
    return list_fail (error, line, _ ("“%s” sets up stones without moves. Give them as moves."),
                      echo);
  } else if ((g_str_equal (name, "GM") && !g_str_equal (value, SGF_GAME)) ||
             (g_str_equal (name, "SZ") && !use_size (record, value, line))) {
    return list_fail (error, line, _ ("“%s” is not a game or a board that Parlor has."), echo);
  } else if (g_str_equal (name, "PB") || g_str_equal (name, "PW")) {
    record_set_name (record, name[1] == 'B' ? 1 : 2, value);
  } else if (g_str_equal (name, "RU")) {
    g_free (record->game.text);
    record->game = (RecordTag) { g_strdup (value), line };
  } else if (g_str_equal (name, "DT")) {
    record_set_date (record, value);
  } else if (g_str_equal (name, "RE")) {
    use_result (record, value, line);
  } else if (g_str_equal (name, SGF_STARTER)) {
    return record_set_starter (record, value, line, error);
  }
  return TRUE;
}

static void
give_black_to_starter (Record *record)
{
  char *black = record->names[0];

  if (record->starter != 2)
    return;
  record->names[0] = record->names[1];
  record->names[1] = black;
  if (record->result == LIST_RESULT_FIRST_WON || record->result == LIST_RESULT_SECOND_WON)
    record->result =
        record->result == LIST_RESULT_FIRST_WON ? LIST_RESULT_SECOND_WON : LIST_RESULT_FIRST_WON;
}

/* The text */

static char
take (Scanner *scanner)
{
  scanner->line += *scanner->place == '\n';
  return *scanner->place++;
}

static char
peek (Scanner *scanner)
{
  while (g_ascii_isspace (*scanner->place))
    take (scanner);
  return *scanner->place;
}

static gboolean
fail_on_syntax (const Scanner *scanner, GError **error)
{
  g_autofree char *echo = echo_shorten (scanner->place);

  if (*scanner->place == '\0')
    return list_fail (error, scanner->line, _ ("The record is cut short."));
  return list_fail (error, scanner->line, _ ("“%s” has no place in SGF."), echo);
}

static char *
read_value (Scanner *scanner)
{
  g_autoptr (GString) value = g_string_new (NULL);

  for (take (scanner); *scanner->place != ']'; g_string_append_c (value, take (scanner))) {
    if (*scanner->place == '\\')
      take (scanner);
    if (*scanner->place == '\0')
      return NULL;
  }
  take (scanner);
  return g_strstrip (g_strdup (value->str));
}

static gboolean
read_property (Scanner *scanner, gboolean is_wanted, GError **error)
{
  g_autofree char *name = g_strndup (scanner->place, strspn (scanner->place, CAPITALS));

  scanner->place += strlen (name);
  if (*name == '\0' || peek (scanner) != '[')
    return fail_on_syntax (scanner, error);

  while (peek (scanner) == '[') {
    guint line = scanner->line;
    g_autofree char *value = read_value (scanner);

    if (value == NULL)
      return fail_on_syntax (scanner, error);
    if (is_wanted && !use_property (scanner->record, name, value, line, error))
      return FALSE;
  }
  return TRUE;
}

/* The main line takes the first branch each time, so it ends at the first closing bracket. */
static gboolean
read_tree (Scanner *scanner, gboolean is_wanted, GError **error)
{
  guint depth = 0;

  if (peek (scanner) != '(')
    return fail_on_syntax (scanner, error);
  do {
    char next = peek (scanner);

    if (next == '(' || next == ')' || next == ';')
      take (scanner);
    else if (!read_property (scanner, is_wanted, error))
      return FALSE;
    depth += next == '(';
    depth -= next == ')';
    is_wanted &= next != ')';
  } while (depth > 0);
  return TRUE;
}

guint
sgf_open (Record *record, guint number, GError **error)
{
  Scanner scanner = { record, record->body, 1 };
  guint n_rounds = 0;

  record->points = move_list_new ();
  record->columns = record->rows = DEFAULT_SIZE;
  while (peek (&scanner) != '\0')
    if (!read_tree (&scanner, ++n_rounds == number, error))
      return 0;
  give_black_to_starter (record);
  return n_rounds;
}

MoveList *
sgf_read_moves (const Record *record, const Notation *notation, GError **error)
{
  g_autoptr (MoveList) list = move_list_new ();

  for (guint i = 0; i < record->points->moves->len; i++) {
    const ListItem *point = move_list_get (record->points, i);
    gboolean is_pair = strlen (point->text) == 2;
    guint column = is_pair ? (guint) (point->text[0] - 'a') : G_MAXUINT;
    guint row = is_pair ? (guint) (point->text[1] - 'a') : G_MAXUINT;

    if (column >= record->columns || row >= record->rows) {
      g_autofree char *echo = echo_shorten (point->text);

      list_fail (error, 0, _ ("“%s” is not a point of the board."), echo);
      move_list_locate_error (error, MOVE_LIST_FILE, point->line, i);
      return NULL;
    }
    if (i == record->columns * record->rows) {
      list_fail (error, point->line, _ ("There are more moves than the board has cells."));
      return NULL;
    }
    move_list_add (list, notation->cells[row * record->columns + column], point->line);
  }
  list->result = record->result != LIST_RESULT_NONE ? record->result : LIST_RESULT_OPEN;
  list->result_line = record->result_line;
  return g_steal_pointer (&list);
}
