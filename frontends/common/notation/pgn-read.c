/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "echo.h"
#include "fen.h"
#include "list-words.h"
#include "pgn.h"

#include <glib/gi18n.h>

#define LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
#define SPACES " \t"
#define TAG "\\[\\w++\\h++[\"“”„]"
#define FIRST_MOVE "^\\s*1\\.+\\s*(\\d?[a-z]\\d*|\\d)\\b"
/* Each bracket of a line may open a value that never ends. */
#define MAX_VALUE_BYTES 1024

typedef struct {
  Record *record;
  guint wanted; /* the number of the round to read */
  guint round;  /* and that of the round at this place */
  char *place;
  guint line;
  gboolean has_tags;
  gboolean is_over;  /* the last word was a result */
  guint next_player; /* whom the next tag names, whatever it is called; or 0 */
  gboolean is_cutegames;
} Scanner;

static gboolean
is_named (const char *name, const char *wanted)
{
  return g_ascii_strcasecmp (name, wanted) == 0;
}

/* Tags */

/* cutegames calls the players' tags what its user likes, and puts them after Round. */
static guint
find_player (Scanner *scanner, const char *name, const char *value)
{
  guint player = scanner->next_player;

  scanner->is_cutegames |= is_named (name, "Site") && is_named (value, "CuteGames");
  scanner->next_player = player == 1 ? 2 : 0;
  if (scanner->is_cutegames && is_named (name, "Round"))
    scanner->next_player = 1;

  if (player != 0)
    return player;
  if (is_named (name, "White"))
    return 1;
  return is_named (name, "Black") ? 2 : 0;
}

static gboolean
sets_position (const char *name, const char *value)
{
  g_autofree char *word = g_strndup (value, strcspn (value, SPACES));

  return fen_is_board (word) || is_named (name, "Position") || is_named (name, "Moves") ||
         (is_named (name, "SetUp") && !g_str_equal (value, "0") && !g_str_equal (value, "1"));
}

static gboolean
keep_once (
    const Scanner *scanner, RecordTag *tag, const char *name, const char *value, GError **error)
{
  if (tag->text != NULL && !g_str_equal (tag->text, value))
    return list_fail (error, scanner->line, _ ("The tag %1$s disagrees with line %2$u."), name,
                      tag->line);
  g_free (tag->text);
  *tag = (RecordTag) { g_strdup (value), scanner->line };
  return TRUE;
}

static gboolean
use_tag (Scanner *scanner, const char *name, const char *value, GError **error)
{
  Record *record = scanner->record;
  guint player = find_player (scanner, name, value);
  g_autofree char *echo = echo_shorten (name);

  record->last_tag_line = scanner->line;
  if (player != 0) {
    record_set_name (record, player, value);
  } else if (is_named (name, "Date")) {
    record_set_date (record, value);
  } else if (is_named (name, "Result")) {
    record->result = move_list_read_result (value);
    record->result_line = scanner->line;
  } else if (is_named (name, "Adjudicated") || is_named (name, "Termination")) {
    record->resigned |= g_ascii_strncasecmp (value, "Resign", strlen ("Resign")) == 0;
  } else if (is_named (name, "Starter")) {
    return record_set_starter (record, value, scanner->line, error);
  } else if (is_named (name, "FEN")) {
    return *value == '\0' || g_str_equal (value, "startpos") ||
           keep_once (scanner, &record->fen, name, value, error);
  } else if (is_named (name, "Game") || is_named (name, "Variant")) {
    /* A number counts the games of a match. */
    return value[strspn (value, DIGITS "?-")] == '\0' || is_named (value, "Standard") ||
           keep_once (scanner, &record->game, name, value, error);
  } else if (sets_position (name, value)) {
    return list_fail (error, scanner->line,
                      _ ("The tag %s may set up a position. Only the tag FEN can do that."), echo);
  }
  return TRUE;
}

/* Returns the end of the tag, or NULL. cutegames escapes nothing, so only a quote with a bracket
 * after it ends the value. */
static char *
read_value (char *text, GString *value)
{
  text += strspn (text, SPACES);
  if (*text++ != '"')
    return NULL;

  for (; *text != '\0' && *text != '\n' && value->len <= MAX_VALUE_BYTES; text++) {
    char *next = text + 1 + (*text == '"' ? strspn (text + 1, SPACES) : 0);

    if (*text == '"' && *next == ']')
      return next + 1;
    if (*text == '\\' && (text[1] == '"' || text[1] == '\\'))
      text++;
    g_string_append_c (value, *text);
  }
  return NULL;
}

/* The text */

/* Moves on, and leaves only the line ends of what is not the wanted move list. */
static void
advance (Scanner *scanner, const char *end, gboolean is_list)
{
  for (; scanner->place < end; scanner->place++)
    if (*scanner->place == '\n')
      scanner->line++;
    else if (!is_list || scanner->round != scanner->wanted)
      *scanner->place = ' ';
}

/* A bracket that opens no tag is left to the move list. */
static gboolean
scan_bracket (Scanner *scanner, GError **error)
{
  char *start = scanner->place + 1 + strspn (scanner->place + 1, SPACES);
  g_autofree char *name = g_strndup (start, strspn (start, LETTERS DIGITS "_"));
  g_autoptr (GString) value = g_string_new (NULL);
  char *end = g_ascii_isalpha (*name) ? read_value (start + strlen (name), value) : NULL;

  if (end == NULL && (is_named (name, "FEN") || is_named (name, "Starter")))
    return list_fail (error, scanner->line,
                      _ ("Write the tag as [%s \"…\"], with straight quotes, on one line."), name);
  if (end == NULL) {
    advance (scanner, scanner->place + 1, TRUE);
    return TRUE;
  }

  scanner->round += scanner->has_tags && scanner->is_over;
  scanner->has_tags = TRUE;
  scanner->is_over = FALSE;
  advance (scanner, end, FALSE);
  return scanner->round != scanner->wanted ||
         use_tag (scanner, name, g_strstrip (value->str), error);
}

/* The end of a comment in braces, or of a variation with all that it holds; or NULL. */
static const char *
find_end_of_aside (const char *text)
{
  guint depth = 0;

  do {
    if (*text == '{')
      text = strchr (text, '}');
    if (text == NULL || *text == '\0')
      return NULL;
    depth += *text == '(';
    depth -= *text == ')';
    text++;
  } while (depth > 0);
  return text;
}

/* A semicolon may only part moves. A remark has a word that is no row of columns' letters. */
static gboolean
opens_remark (const char *text)
{
  g_autofree char *field = *text == ';' ? g_strndup (text + 1, strcspn (text + 1, ";\n#{(")) : NULL;

  return field != NULL &&
         g_regex_match_simple ("(?<!\\pL)(?![a-h]+\\b)\\pL{3}", field, G_REGEX_CASELESS, 0);
}

static gboolean
scan (Scanner *scanner, gboolean is_numbered, GError **error)
{
  const char *text = scanner->place;
  /* In a bare list, brackets may well hold moves, as in "{4, 4}". */
  gboolean has_asides = scanner->has_tags || is_numbered;

  if (*text == '[')
    return scan_bracket (scanner, error);

  if (*text == '#' || (scanner->has_tags && opens_remark (text))) {
    advance (scanner, text + strcspn (text, "\n"), FALSE);
  } else if (has_asides && (*text == '{' || *text == '(')) {
    const char *end = find_end_of_aside (text);

    if (end == NULL)
      return list_fail (error, scanner->line, _ ("“%c” is never closed."), *text);
    advance (scanner, end, FALSE);
  } else if (has_asides && *text == '$' && g_ascii_isdigit (text[1])) {
    advance (scanner, text + 1 + strspn (text + 1, DIGITS), FALSE);
  } else {
    g_autofree char *word = g_strndup (text, strcspn (text + 1, SPACES "\n[#;{($") + 1);
    gsize length = g_ascii_isspace (*text) ? 1 : strlen (word);

    if (!g_ascii_isspace (*text))
      scanner->is_over = move_list_read_result (word) != LIST_RESULT_NONE;
    advance (scanner, text + length, TRUE);
  }
  return TRUE;
}

/* Undoes what mail does to a record with tags: quoting, wide spaces and curly quotes. */
static void
straighten (char **text)
{
  static const char *const mends[][2] = {
    { "^(>\\h*+)++", "" },
    { "\\p{Zs}", " " },
    { "(\\[\\w++ ++)[“”„]([^]\\n]{0,256})[“”]]", "\\1\"\\2\"]" },
  };

  if (!g_regex_match_simple (TAG, *text, 0, 0))
    return;
  for (gsize i = 0; i < G_N_ELEMENTS (mends); i++) {
    g_autoptr (GRegex) regex = g_regex_new (mends[i][0], G_REGEX_MULTILINE, 0, NULL);
    char *mended = g_regex_replace (regex, *text, -1, 0, mends[i][1], 0, NULL);

    if (mended != NULL) {
      g_free (*text);
      *text = mended;
    }
  }
}

guint
pgn_open (Record *record, guint number, GError **error)
{
  straighten (&record->body);

  Scanner scanner = {
    .record = record, .wanted = number, .round = 1, .place = record->body, .line = 1
  };
  gboolean is_numbered = g_regex_match_simple (FIRST_MOVE, record->body, G_REGEX_CASELESS, 0);

  while (*scanner.place != '\0')
    if (!scan (&scanner, is_numbered, error))
      return 0;
  return scanner.round;
}
