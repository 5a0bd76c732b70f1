/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Reads a move list as people paste and save it. It knows spellings, and no rules. */

#include "move-list.h"

#include "decode.h"
#include "echo.h"

#include <glib/gi18n.h>

#define DIGITS "0123456789"
#define SEPARATORS " ,;|\"'`[]"
#define REPLACEMENT_CHARACTER "\xef\xbf\xbd"
#define MIN_TITLE_LETTERS 3

typedef struct {
  const Notation *notation;
  MoveListSource source;
  MoveList *list;
  guint line;

  guint n_numbers;    /* move numbers seen, such as "2." */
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

void
move_list_locate_error (GError **error, MoveListSource source, guint line, guint index)
{
  if (source == MOVE_LIST_FILE)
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

/* Words */

/* The length of the move number that the text starts with, such as "12.", "3)" or "2...", or 0. */
static gsize
measure_number (const char *text)
{
  gsize digits = strspn (text, DIGITS);
  gsize marks = strspn (text + digits, ".):");

  return digits > 0 && marks > 0 ? digits + marks : 0;
}

static gboolean
is_moves (const Notation *notation, const char *word)
{
  word += measure_number (word);
  while (*word != '\0') {
    gsize length = *word == '-' ? 1 : notation_measure_move (notation, word);

    if (length == 0)
      return FALSE;
    word += length;
  }
  return TRUE;
}

static GStrv
split_words (const char *line)
{
  g_autofree char *folded = notation_fold (line);
  g_autoptr (GStrvBuilder) words = g_strv_builder_new ();
  g_auto (GStrv) fields = NULL;

  /* A fence of Markdown may carry the name of a language. */
  if (g_str_has_prefix (g_strchug (folded), "```") && strstr (folded + 3, "```") == NULL)
    *folded = '\0';
  folded[strcspn (folded, "#")] = '\0';

  fields = g_strsplit_set (folded, SEPARATORS, -1);
  for (char **field = fields; *field != NULL; field++)
    if (**field != '\0')
      g_strv_builder_add (words, *field);
  return g_strv_builder_end (words);
}

/* Titles */

/* A letter outside ASCII is seldom a slip of the finger, so it weighs more. */
static gboolean
is_prose (const char *word)
{
  guint weight = 0;

  for (const char *p = word; *p != '\0'; p = g_utf8_next_char (p))
    if (g_unichar_isalpha (g_utf8_get_char (p)) || g_str_has_prefix (p, REPLACEMENT_CHARACTER))
      weight += g_ascii_isalpha (*p) ? 1 : 2;
  return weight >= MIN_TITLE_LETTERS;
}

/* "Game 12" and "4 in a row" are titles. "4 4 oops 5" and "Moves: 4453" are not: to skip them
 * would lose moves. */
static gboolean
is_title (const Notation *notation, char **words)
{
  guint n_moves = 0;
  guint n_others = 0;
  gboolean has_prose = FALSE;

  for (char **word = words; *word != NULL; word++) {
    if (is_moves (notation, *word)) {
      n_moves++;
    } else {
      n_others++;
      has_prose |= is_prose (*word);
    }
  }

  if (!has_prose || n_moves > n_others)
    return FALSE;
  if (n_moves > 0 && n_others == 1)
    return !is_moves (notation, words[0]) && !g_str_has_suffix (words[0], ":");
  return TRUE;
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
  return fail (reader, error, _ ("“%1$s” is not a move. Name a cell, from %2$s to %3$s."), echo,
               notation->cells[0], notation->cells[g_strv_length ((GStrv) notation->cells) - 1]);
}

/* People number each move, or each pair. A number that fits neither count shows that a move is
 * missing, or that the number was meant as a move. */
static gboolean
read_number (Reader *reader, const char *word, GError **error)
{
  guint64 number = g_ascii_strtoull (word, NULL, 10);
  guint n_moves = reader->list->moves->len;
  gboolean fits = number == n_moves + 1 || number == n_moves / 2 + 1;
  g_autofree char *echo = echo_shorten (word);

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
  const char *rest = word + measure_number (word);
  guint n_cells = g_strv_length ((GStrv) reader->notation->cells);

  /* The first letters of "game" are columns, but it would be odd to count them as moves. */
  if (is_prose (word) && !is_moves (reader->notation, word))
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
read_line (Reader *reader, const char *line, GError **error)
{
  g_auto (GStrv) words = split_words (line);
  char **word = words;

  if (*word == NULL)
    return TRUE;

  if (reader->source == MOVE_LIST_FILE && reader->n_move_lines == 0 &&
      is_title (reader->notation, words)) {
    ListItem title = { g_strstrip (g_strdup (line)), reader->line };

    g_array_append_val (reader->list->titles, title);
    return TRUE;
  }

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

  if (reader->open_number != 0) {
    reader->line = reader->open_number;
    return fail (reader, error, _ ("No move follows the last move number."));
  }

  if (reader->n_counting >= 2 && reader->n_counting == reader->n_move_lines)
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

MoveList *
move_list_read (const char *bytes,
                gsize length,
                const Notation *notation,
                MoveListSource source,
                GError **error)
{
  g_autoptr (MoveList) list = g_new (MoveList, 1);
  Reader reader = { .notation = notation, .source = source, .list = list };
  g_autofree char *text = NULL;
  g_auto (GStrv) lines = NULL;

  *list = (MoveList){ new_items (), new_items () };

  if (length > MOVE_LIST_MAX_BYTES) {
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_MESSAGE_TOO_LARGE,
                 _ ("This is too large for a move list. The limit is %u KiB."),
                 MOVE_LIST_MAX_BYTES / 1024);
    return NULL;
  }

  text = decode_text (bytes, length, error);
  if (text == NULL)
    return NULL;

  lines = g_strsplit_set (text, "\n", -1);
  for (char **line = lines; *line != NULL; line++) {
    reader.line++;
    if (!read_line (&reader, *line, error))
      return NULL;
  }
  return check_whole (&reader, error) ? g_steal_pointer (&list) : NULL;
}
