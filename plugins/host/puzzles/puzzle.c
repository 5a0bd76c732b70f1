/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "puzzle.h"

#include "message.h"
#include "notation.h"

#include <string.h>

#define BLANKS " \t"
#define NO_THEMES "-"
#define HOLD_WITH_HORIZON "hold:"

G_DEFINE_QUARK (parlor_puzzle_error, puzzle_error)

typedef struct {
  char text[PUZZLE_THEMES_SIZE + 1];
} Word;

const char *
puzzle_name_goal (PuzzleGoal goal)
{
  return goal == PUZZLE_WIN ? "win" : "hold";
}

unsigned
puzzle_count_moves_left (const PuzzleTask *task, size_t n_moves)
{
  size_t n_made = (MAX (n_moves, task->start) - task->start + 1) / 2;

  return task->within - MIN (n_made, task->within);
}

/* Themes */

bool
puzzle_themes_contain (const char *themes, const char *theme)
{
  size_t length = strlen (theme);

  for (const char *rest = themes; *rest != '\0'; rest += *rest == ',') {
    size_t span = strcspn (rest, ",");

    if (span == length && memcmp (rest, theme, length) == 0)
      return true;
    rest += span;
  }
  return false;
}

bool
puzzle_has_theme (const Puzzle *puzzle, const char *theme)
{
  return puzzle_themes_contain (puzzle->themes, theme);
}

void
puzzle_add_theme (Puzzle *puzzle, const char *theme)
{
  size_t used = strlen (puzzle->themes);

  if (!puzzle_has_theme (puzzle, theme) && used + 1 + strlen (theme) < sizeof puzzle->themes)
    g_snprintf (puzzle->themes + used, sizeof puzzle->themes - used, "%s%s", used > 0 ? "," : "",
                theme);
}

GStrv
puzzle_list_themes (const Puzzle *puzzle)
{
  return g_strsplit (puzzle->themes, ",", -1);
}

/* Text */

char *
puzzle_write (const Rules *rules, const Puzzle *puzzle)
{
  const PuzzleTask *task = &puzzle->task;
  g_autofree char *moves = notation_write_moves (rules, puzzle->moves.moves, puzzle->moves.length);
  g_autofree char *goal = task->horizon > 0
                              ? g_strdup_printf (HOLD_WITH_HORIZON "%u", task->horizon)
                              : g_strdup (puzzle_name_goal (task->goal));

  return g_strchomp (g_strdup_printf ("%s %s %u %u %s %s", puzzle->id, goal, task->within,
                                      puzzle->rating,
                                      puzzle->themes[0] ? puzzle->themes : NO_THEMES, moves));
}

/* A word that is cut short is still too long for any field. */
static const char *
take_word (const char **rest, Word *word)
{
  const char *start = *rest + strspn (*rest, BLANKS);
  size_t length = strcspn (start, BLANKS);

  *rest = start + length;
  length = MIN (length, sizeof word->text - 1);
  memcpy (word->text, start, length);
  word->text[length] = '\0';
  return word->text;
}

static bool
refuse (const Word *word, const char *expected, GError **error)
{
  g_autofree char *quoted = message_quote (word->text);

  if (word->text[0] == '\0')
    g_set_error (error, PUZZLE_ERROR, PUZZLE_ERROR_BAD_LINE, "it ends before %s", expected);
  else
    g_set_error (error, PUZZLE_ERROR, PUZZLE_ERROR_BAD_LINE, "%s is not %s", quoted, expected);
  return false;
}

static bool
read_name (const char *text, bool is_list, char *name, size_t size)
{
  for (const char *c = text; *c != '\0'; c++)
    if (!g_ascii_islower (*c) && !g_ascii_isdigit (*c) && *c != '-' && !(is_list && *c == ','))
      return false;
  return text[0] != '\0' && g_strlcpy (name, text, size) < size;
}

static bool
read_number (const char *text, unsigned least, unsigned most, unsigned *number)
{
  guint64 value;

  if (!g_ascii_string_to_unsigned (text, 10, least, most, &value, NULL))
    return false;
  *number = value;
  return true;
}

static bool
read_goal (const char *text, PuzzleTask *task)
{
  task->goal = g_str_equal (text, "win") ? PUZZLE_WIN : PUZZLE_HOLD;
  task->horizon = 0;
  if (g_str_has_prefix (text, HOLD_WITH_HORIZON))
    return read_number (text + strlen (HOLD_WITH_HORIZON), 1, PARLOR_MAX_CELLS, &task->horizon);
  return g_str_equal (text, puzzle_name_goal (task->goal));
}

static bool
read_fields (const char **rest, Puzzle *puzzle, GError **error)
{
  Word word;

  if (!read_name (take_word (rest, &word), false, puzzle->id, sizeof puzzle->id))
    return refuse (&word, "an id of up to 31 lower-case letters, digits and hyphens", error);
  if (!read_goal (take_word (rest, &word), &puzzle->task))
    return refuse (&word, "a goal: win, hold or hold:N", error);
  if (!read_number (take_word (rest, &word), 1, PARLOR_MAX_CELLS, &puzzle->task.within))
    return refuse (&word, "the number of moves allowed", error);
  if (!read_number (take_word (rest, &word), 0, PUZZLE_MAX_RATING, &puzzle->rating))
    return refuse (&word, "a rating of up to " G_STRINGIFY (PUZZLE_MAX_RATING), error);
  if (!read_name (take_word (rest, &word), true, puzzle->themes, sizeof puzzle->themes))
    return refuse (&word, "a list of themes, or " NO_THEMES, error);
  if (g_str_equal (puzzle->themes, NO_THEMES))
    puzzle->themes[0] = '\0';
  return true;
}

const char *
puzzle_read_head (const char *line, Puzzle *puzzle, GError **error)
{
  return read_fields (&line, puzzle, error) ? line : NULL;
}

static bool
find_move (const Rules *rules, const char *name, ParlorMove *move)
{
  for (*move = 0; *move < rules_count_moves (rules); ++*move)
    if (g_ascii_strcasecmp (notation_name_move (rules, *move).text, name) == 0)
      return true;
  return false;
}

bool
puzzle_read (const Rules *rules, const char *line, Puzzle *puzzle, GError **error)
{
  MoveList *moves = &puzzle->moves;
  Word word;

  *puzzle = (Puzzle) { 0 };
  if (!read_fields (&line, puzzle, error))
    return false;
  while (*take_word (&line, &word) != '\0') {
    if (moves->length + 1 >= rules->n_cells)
      return refuse (&word, "a move that leaves room for the puzzle", error);
    if (!find_move (rules, word.text, &moves->moves[moves->length++]))
      return refuse (&word, "a move of this game", error);
  }
  puzzle->task.start = moves->length;
  return true;
}
