/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "notation.h"

#include "board.h"
#include "message.h"

#include <string.h>

#define FULL_WIDTH_FIRST 0xff01
#define FULL_WIDTH_LAST 0xff5e
#define IDEOGRAPHIC_COMMA 0x3001
#define ZERO_WIDTH_SPACE 0x200b
#define BYTE_ORDER_MARK 0xfeff
#define SEPARATORS " ,"

G_DEFINE_QUARK (parlor_notation_error, notation_error)

/* A move as it was typed. With gravity, a column alone has no row. */
typedef struct {
  Place place;
  bool has_row;
} Token;

Name
notation_name_cell (const Rules *rules, ParlorCell cell)
{
  Place place = board_place_of (rules, cell);
  Name name = { "" };
  char *end = name.text;

  /* Thousands are named whenever a client connects, which is too many for snprintf(). */
  if (rules->plugin.layers > 1)
    *end++ = (char) ('1' + place.layer);
  *end++ = (char) ('a' + place.column);
  if (place.row + 1 >= 10)
    *end++ = (char) ('0' + (place.row + 1) / 10);
  *end = (char) ('0' + (place.row + 1) % 10);
  return name;
}

Name
notation_name_move (const Rules *rules, ParlorMove move)
{
  if (rules->plugin.has_gravity)
    return (Name){ { (char) ('1' + move) } };
  return notation_name_cell (rules, move);
}

char *
notation_write_moves (const Rules *rules, const ParlorMove *moves, size_t n_moves)
{
  GString *text = g_string_new (NULL);

  for (size_t i = 0; i < n_moves; i++) {
    if (i > 0)
      g_string_append_c (text, ' ');
    g_string_append (text, notation_name_move (rules, moves[i]).text);
  }
  return g_string_free (text, FALSE);
}

/* Not NFKC, which would also take "²" or "½" for moves. */
static char *
fold_to_ascii (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  GString *folded = g_string_new (NULL);

  for (const char *rest = valid; *rest != '\0'; rest = g_utf8_next_char (rest)) {
    gunichar character = g_utf8_get_char (rest);

    if (character >= FULL_WIDTH_FIRST && character <= FULL_WIDTH_LAST)
      character = character - FULL_WIDTH_FIRST + '!';
    else if (character == IDEOGRAPHIC_COMMA)
      character = ',';
    else if (g_unichar_isspace (character) || character == '\v' || character == ZERO_WIDTH_SPACE ||
             character == BYTE_ORDER_MARK)
      character = ' ';
    g_string_append_unichar (folded, character);
  }
  return g_string_free (g_string_ascii_down (folded), FALSE);
}

static const char *
skip_separators (const char *text)
{
  return text + strspn (text, SEPARATORS);
}

/* Takes the move that *rest starts with, if it names a place on this board. */
static bool
take_token (const Rules *rules, const char **rest, Token *token)
{
  const ParlorPlugin *plugin = &rules->plugin;
  const char *at = *rest;

  *token = (Token){ 0 };
  if (plugin->layers > 1) {
    if (!g_ascii_isdigit (*at))
      return false;
    token->place.layer = *at++ - '1';
  }

  if (plugin->has_gravity && g_ascii_isdigit (*at)) {
    token->place.column = *at++ - '1';
  } else if (g_ascii_islower (*at)) {
    token->place.column = *at++ - 'a';
    token->has_row = g_ascii_isdigit (*at);
  } else {
    return false;
  }

  if (token->has_row) {
    int number = *at++ - '0';

    if (plugin->rows > 9 && g_ascii_isdigit (*at))
      number = number * 10 + (*at++ - '0');
    token->place.row = number - 1;
  }

  if (!(token->has_row || plugin->has_gravity) || !board_contains (rules, token->place))
    return false;
  *rest = at;
  return true;
}

static char *
list_legal_moves (const Rules *rules, const Position *position)
{
  Name names[PARLOR_MAX_CELLS];
  const char *words[PARLOR_MAX_CELLS + 1] = { NULL };
  MoveList legal;

  rules_list_moves (rules, position, &legal);
  for (size_t i = 0; i < legal.length; i++) {
    names[i] = notation_name_move (rules, legal.moves[i]);
    words[i] = names[i].text;
  }
  return message_alternatives (words);
}

static void
refuse_invalid (const Rules *rules, const Position *position, const char *text, GError **error)
{
  g_autofree char *quoted = message_quote (text);
  g_autofree char *legal = list_legal_moves (rules, position);

  g_set_error (error, NOTATION_ERROR, NOTATION_ERROR_INVALID_MOVE,
               "%s is not a move of %s; play %s", quoted, rules->plugin.id, legal);
}

static void
refuse_invalid_word (const Rules *rules, const Position *position, const char *rest, GError **error)
{
  g_autofree char *word = g_strndup (rest, strcspn (rest, SEPARATORS));

  refuse_invalid (rules, position, word, error);
}

static char *
say_why_illegal (const Rules *rules, const Position *position, ParlorMove move, ParlorCell named)
{
  ParlorCell landing = board_landing_cell (rules, position, move);
  bool is_taken = rules->plugin.owner (position, landing) != PARLOR_NOBODY;
  Name name = notation_name_move (rules, move);

  if (is_taken)
    return g_strdup_printf (rules->plugin.has_gravity ? "column %s is full" : "%s is taken",
                            name.text);
  if (landing != named)
    return g_strdup_printf ("column %s fills %s next, not %s", name.text,
                            notation_name_cell (rules, landing).text,
                            notation_name_cell (rules, named).text);
  if (rules->n_blocks > 0)
    return g_strdup_printf ("%s is in the wrong small board", name.text);
  return g_strdup_printf ("%s can't be played now", name.text);
}

static bool
resolve_token (
    const Rules *rules, const Position *position, Token token, ParlorMove *move, GError **error)
{
  ParlorCell cell = board_cell_at (rules, token.place);
  ParlorMove meant = rules->plugin.has_gravity ? token.place.column : cell;
  ParlorCell landing = board_landing_cell (rules, position, meant);
  ParlorCell named = token.has_row ? cell : landing;

  if (named != landing || !rules_is_legal (rules, position, meant)) {
    g_autofree char *why = say_why_illegal (rules, position, meant, named);
    g_autofree char *legal = list_legal_moves (rules, position);

    g_set_error (error, NOTATION_ERROR, NOTATION_ERROR_ILLEGAL_MOVE, "%s; play %s", why, legal);
    return false;
  }
  *move = meant;
  return true;
}

static bool
check_unfinished (const Rules *rules, const Position *position, GError **error)
{
  if (rules_is_over (rules, position)) {
    g_set_error (error, NOTATION_ERROR, NOTATION_ERROR_GAME_OVER,
                 "the round is already over; leave this move out");
    return false;
  }
  return true;
}

bool
notation_read_move (const Rules *rules,
                    const Position *position,
                    const char *text,
                    ParlorMove *move,
                    GError **error)
{
  g_autofree char *folded = g_strstrip (fold_to_ascii (text));
  const char *rest = folded;
  Token token;

  if (!check_unfinished (rules, position, error))
    return false;
  if (!take_token (rules, &rest, &token) || *rest != '\0') {
    refuse_invalid (rules, position, text, error);
    return false;
  }
  return resolve_token (rules, position, token, move, error);
}

/* Returns where the first word that is no move begins, or NULL, and counts the moves before it. */
static const char *
find_invalid_word (const Rules *rules, const char *rest, size_t *n_moves)
{
  Token token;

  for (rest = skip_separators (rest); *rest != '\0'; rest = skip_separators (rest)) {
    if (!take_token (rules, &rest, &token))
      return rest;
    ++*n_moves;
  }
  return NULL;
}

/* On failure, *n_read counts the moves before the one at fault. */
static bool
play_list (const Rules *rules,
           const char *rest,
           MoveList *moves,
           Position *position,
           size_t *n_read,
           GError **error)
{
  const char *invalid = find_invalid_word (rules, rest, n_read);

  for (rest = skip_separators (rest); *rest != '\0'; rest = skip_separators (rest)) {
    ParlorMove move;
    Token token;

    if (!check_unfinished (rules, position, error)) {
      *n_read = moves->length;
      return false;
    }
    /* A word that is no move outranks an illegal move before it. */
    if (!take_token (rules, &rest, &token) ||
        !resolve_token (rules, position, token, &move, invalid != NULL ? NULL : error)) {
      if (invalid != NULL)
        refuse_invalid_word (rules, position, invalid, error);
      else
        *n_read = moves->length;
      return false;
    }
    /* Each move fills a cell, by the laws that every plugin keeps. */
    g_assert (moves->length < rules->n_cells);
    rules->plugin.play (position, move);
    moves->moves[moves->length++] = move;
  }
  return true;
}

bool
notation_read_moves (
    const Rules *rules, const char *text, MoveList *moves, Position *position, GError **error)
{
  g_autofree char *folded = fold_to_ascii (text);
  size_t n_read = 0;

  moves->length = 0;
  rules_start (rules, position);
  if (!play_list (rules, folded, moves, position, &n_read, error)) {
    g_prefix_error (error, "move %zu: ", n_read + 1);
    return false;
  }
  return true;
}

GArray *
notation_read_cells (const Rules *rules, const char *text, GError **error)
{
  g_autoptr (GArray) cells = g_array_new (FALSE, FALSE, sizeof (ParlorCell));
  g_autofree char *folded = fold_to_ascii (text);

  for (const char *rest = skip_separators (folded); *rest != '\0'; rest = skip_separators (rest)) {
    Token token;

    if (!take_token (rules, &rest, &token) || !token.has_row) {
      g_autofree char *quoted = message_quote (text);

      g_set_error (error, NOTATION_ERROR, NOTATION_ERROR_INVALID_MOVE,
                   "%s is not a list of cells of %s", quoted, rules->plugin.id);
      return NULL;
    }

    ParlorCell cell = board_cell_at (rules, token.place);
    g_array_append_val (cells, cell);
  }
  return g_steal_pointer (&cells);
}
