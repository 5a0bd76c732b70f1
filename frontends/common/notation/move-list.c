/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Reads a move list as people paste and save it. It knows spellings, and no rules. */

#include "move-list.h"

#include "decode.h"
#include "echo.h"
#include "list-shape.h"

#include <glib/gi18n.h>

typedef struct {
  const Notation *notation;
  MoveListSource source;
  MoveList *list;
  guint line;

  guint n_numbers;    /* move numbers seen, such as "2." */
  guint64 n_before;   /* the pairs that the first number says were played before the list */
  gboolean has_dots;  /* the first number is spelled "1..." */
  guint open_number;  /* the line of a move number that no move has followed yet, or 0 */
  guint n_move_lines; /* lines that held moves */
  guint n_counting;   /* those of them that began with their own number, and went on */
} Reader;

static void
clear_item (gpointer item)
{
  g_free (((ListItem *) item)->text);
}

static GArray *
new_items (void)
{
  GArray *items = g_array_new (FALSE, FALSE, sizeof (ListItem));

  g_array_set_clear_func (items, clear_item);
  return items;
}

MoveList *
move_list_new (void)
{
  MoveList list = { .moves = new_items (), .titles = new_items () };

  return g_memdup2 (&list, sizeof list);
}

void
move_list_add (MoveList *list, const char *move, guint line)
{
  ListItem item = { g_strdup (move), line };

  g_array_append_val (list->moves, item);
}

void
move_list_free (MoveList *list)
{
  g_array_unref (list->moves);
  g_array_unref (list->titles);
  g_free (list);
}

const ListItem *
move_list_get (const MoveList *list, guint index)
{
  return &g_array_index (list->moves, ListItem, index);
}

char *
move_list_join (const MoveList *list, guint n_moves)
{
  GString *joined = g_string_new (NULL);

  for (guint i = 0; i < n_moves; i++)
    g_string_append_printf (joined, "%s%s", i > 0 ? " " : "", move_list_get (list, i)->text);
  return g_string_free (joined, FALSE);
}

const char *
move_list_spell_result (ListResult result)
{
  static const char *const spellings[] = {
    [LIST_RESULT_NONE] = "*",        [LIST_RESULT_OPEN] = "*",
    [LIST_RESULT_FIRST_WON] = "1-0", [LIST_RESULT_SECOND_WON] = "0-1",
    [LIST_RESULT_DRAWN] = "1/2-1/2",
  };

  return spellings[result];
}

ListResult
move_list_read_result (const char *word)
{
  for (ListResult result = LIST_RESULT_OPEN; result <= LIST_RESULT_DRAWN; result++)
    if (g_str_equal (word, move_list_spell_result (result)))
      return result;
  return g_str_equal (word, "½-½") ? LIST_RESULT_DRAWN : LIST_RESULT_NONE;
}

void
move_list_locate_error (GError **error, MoveListSource source, guint line, guint index)
{
  if (source != MOVE_LIST_ARGUMENT)
    /* Translators: The place of a fault in a file. A sentence on the fault follows. */
    g_prefix_error (error, _ ("Line %1$u, move %2$u: "), line, index + 1);
  else
    /* Translators: The place of a fault in a move list. A sentence on the fault follows. */
    g_prefix_error (error, _ ("Move %u: "), index + 1);
}

G_GNUC_PRINTF (3, 4)
static gboolean
fail (const Reader *reader, GError **error, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_propagate_error (error,
                     g_error_new_valist (G_IO_ERROR, G_IO_ERROR_INVALID_DATA, format, arguments));
  va_end (arguments);
  move_list_locate_error (error, reader->source, reader->line, reader->list->moves->len);
  return FALSE;
}

/* Moves */

static gboolean
fail_on_word (const Reader *reader, const char *word, const char *rest, GError **error)
{
  const Notation *notation = reader->notation;
  g_autofree char *echo = echo_shorten (word);

  if (strstr (word, REPLACEMENT_CHARACTER) != NULL)
    return fail (reader, error, _ ("“%s” is not in UTF-8 or UTF-16. Save the moves as UTF-8."),
                 echo);
  if (notation->gravity && *rest == '0')
    return fail (reader, error,
                 _ ("There is no column 0. Count the columns from 1 to %u, not from 0."),
                 notation->columns);
  if (notation->gravity)
    return fail (reader, error, _ ("“%1$s” is not a move. Name a column, from 1 to %2$u."), echo,
                 notation->columns);

  /* Translators: %2$s and %3$s are the cells at two opposite corners, such as a3 and c1. */
  return fail (reader, error, _ ("“%1$s” is not a move. Name a cell, such as %2$s or %3$s."), echo,
               notation->cells[0], notation->cells[g_strv_length ((GStrv) notation->cells) - 1]);
}

/* People number each move, or each pair. A number that fits neither count shows that a move is
 * missing, or that the number was meant as a move. */
static gboolean
read_number (Reader *reader, const char *word, GError **error)
{
  guint64 number = g_ascii_strtoull (word, NULL, 10);
  guint n_moves = reader->list->moves->len;
  gboolean has_dots = g_str_has_prefix (word + strspn (word, DIGITS), "...");
  g_autofree char *echo = echo_shorten (word);
  gboolean fits;

  if (reader->n_numbers == 0) {
    reader->has_dots = has_dots;
    reader->n_before = reader->source == MOVE_LIST_SEQUEL && number > 0 ? number - 1 : 0;
  }
  /* "1... 4 2. 5 3" lacks the first half of a pair. "1... 4 2... 5" only has more dots. */
  if (reader->n_numbers == 1 && reader->has_dots && !has_dots && n_moves == 1)
    reader->list->second_leads = TRUE;

  number -= reader->n_before;
  fits = number == n_moves + 1 || number == (n_moves + reader->list->second_leads) / 2 + 1;
  if (!fits || reader->open_number != 0 || (reader->n_numbers == 0 && n_moves > 0))
    return fail (reader, error,
                 _ ("The move number in “%s” does not fit the moves before it. Number the moves "
                    "from 1 without a gap, or leave the numbers out."),
                 echo);

  reader->n_numbers++;
  reader->open_number = reader->line;
  return TRUE;
}

static gboolean
read_word (Reader *reader, const char *word, GError **error)
{
  const char *rest = word + list_measure_number (word);
  guint n_cells = g_strv_length ((GStrv) reader->notation->cells);

  if (reader->list->result != LIST_RESULT_NONE) {
    g_autofree char *echo = echo_shorten (word);

    return list_fail (error, reader->line,
                      _ ("“%s” comes after the result. Take away all that follows the round."),
                      echo);
  }
  reader->list->result = move_list_read_result (word);
  reader->list->result_line = reader->line;
  if (reader->list->result != LIST_RESULT_NONE)
    return TRUE;

  /* The first letters of "game" are columns, but it would be odd to count them as moves. */
  if (list_is_prose (word) && !list_is_moves (reader->notation, word))
    return fail_on_word (reader, word, word, error);
  if (rest != word && !read_number (reader, word, error))
    return FALSE;

  for (rest += strspn (rest, "-"); *rest != '\0'; rest += strspn (rest, "-")) {
    gsize length = notation_measure_move (reader->notation, rest);
    ListItem move = { .line = reader->line };

    if (length == 0)
      return fail_on_word (reader, word, rest, error);
    if (reader->list->moves->len == n_cells)
      return fail (reader, error, _ ("There are more moves than the board has cells."));

    move.text = g_strndup (rest, length);
    g_array_append_val (reader->list->moves, move);
    reader->open_number = 0;
    rest += length;
  }
  return TRUE;
}

static gboolean
read_line (Reader *reader, const ListLine *line, GError **error)
{
  char **word = line->words;

  reader->line = line->number;
  reader->n_move_lines++;
  if (word[1] != NULL && strspn (*word, DIGITS) == strlen (*word) &&
      g_ascii_strtoull (*word, NULL, 10) == reader->n_move_lines) {
    /* A spreadsheet's row number, unless numbers are moves too. */
    if (reader->notation->gravity)
      reader->n_counting++;
    else
      word++;
  }

  for (; *word != NULL; word++)
    if (!read_word (reader, *word, error))
      return FALSE;
  return TRUE;
}

/* Lists with two meanings */

/* "d 1 d 2" is either four columns or two cells. */
static gboolean
could_be_split_cells (const MoveList *list)
{
  guint heights['z' - 'a' + 1] = { 0 };

  if (list->moves->len < 4 || list->moves->len % 2 != 0)
    return FALSE;

  for (guint i = 0; i < list->moves->len; i += 2) {
    const char *column = move_list_get (list, i)->text;
    const char *row = move_list_get (list, i + 1)->text;

    if (!g_ascii_islower (*column) || column[1] != '\0' ||
        g_ascii_digit_value (*row) != (int) ++heights[*column - 'a'])
      return FALSE;
  }
  return TRUE;
}

static gboolean
check_whole (Reader *reader, GError **error)
{
  const char *message;

  if (reader->has_dots && reader->list->moves->len <= 1)
    reader->list->second_leads = TRUE;
  if (reader->open_number != 0 && !(reader->has_dots && reader->list->moves->len == 0)) {
    reader->line = reader->open_number;
    return fail (reader, error, _ ("No move follows the last move number."));
  }

  if (reader->n_counting >= 2 && reader->list->moves->len > 0 &&
      reader->n_counting == reader->n_move_lines)
    message = _ ("The lines start with 1, 2 and so on, which may be move numbers or columns. Put "
                 "a full stop after each move number, or write all the columns on one line.");
  else if (reader->notation->gravity && could_be_split_cells (reader->list))
    message = _ ("Letters and digits take turns, which may be columns or cells. Write a cell "
                 "without a gap, or name every column by its number.");
  else
    return TRUE;

  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, message);
  move_list_locate_error (error, reader->source, move_list_get (reader->list, 0)->line, 0);
  return FALSE;
}

/* The whole */

/* Sorts the lines that have words into titles and the rest, which it returns. */
static GPtrArray *
skip_titles (Reader *reader, GPtrArray *lines, const ListLine **heading, GError **error)
{
  g_autoptr (GPtrArray) rows = g_ptr_array_new ();

  for (guint i = 0; i < lines->len; i++) {
    ListLine *line = lines->pdata[i];
    ListItem title = { .line = line->number };

    if (line->words[0] == NULL)
      continue;
    if (reader->source == MOVE_LIST_ARGUMENT || rows->len > 0 ||
        !list_is_title (reader->notation, line->words)) {
      g_ptr_array_add (rows, line);
      continue;
    }

    if (!list_check_title (reader->notation, line, error))
      return NULL;
    title.text = g_strstrip (g_strdup (line->text));
    g_array_append_val (reader->list->titles, title);
    *heading = line;
  }
  return g_steal_pointer (&rows);
}

MoveList *
move_list_parse (const char *text, const Notation *notation, MoveListSource source, GError **error)
{
  g_autoptr (MoveList) list = move_list_new ();
  g_autoptr (GPtrArray) lines = list_split (text);
  g_autoptr (GPtrArray) rows = NULL;
  Reader reader = { .notation = notation, .source = source, .list = list };
  gboolean is_file = source != MOVE_LIST_ARGUMENT;
  const ListLine *heading = NULL;

  if (is_file && !list_check_picture (notation, lines, error))
    return NULL;
  rows = skip_titles (&reader, lines, &heading, error);
  if (rows == NULL || (is_file && !list_check_table (notation, heading, rows, error)) ||
      !list_check_score (notation, rows, is_file, error))
    return NULL;

  for (guint i = 0; i < rows->len; i++)
    if (!read_line (&reader, rows->pdata[i], error))
      return NULL;
  return check_whole (&reader, error) ? g_steal_pointer (&list) : NULL;
}

char *
move_list_decode (const char *bytes, gsize length, GError **error)
{
  if (length <= MOVE_LIST_MAX_BYTES)
    return decode_text (bytes, length, error);

  g_set_error (error, G_IO_ERROR, G_IO_ERROR_MESSAGE_TOO_LARGE,
               _ ("This is too large for a move list. The limit is %u KiB."),
               MOVE_LIST_MAX_BYTES / 1024);
  return NULL;
}

MoveList *
move_list_read (const char *bytes,
                gsize length,
                const Notation *notation,
                MoveListSource source,
                GError **error)
{
  g_autofree char *text = move_list_decode (bytes, length, error);

  return text != NULL ? move_list_parse (text, notation, source, error) : NULL;
}
