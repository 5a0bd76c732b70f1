/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "notation.h"

#include "board.h"
#include "game.h"
#include "message.h"

#include <string.h>

#define FULL_WIDTH_FIRST 0xff01
#define FULL_WIDTH_LAST 0xff5e
#define IDEOGRAPHIC_COMMA 0x3001
#define ZERO_WIDTH_SPACE 0x200b
#define BYTE_ORDER_MARK 0xfeff
#define SEPARATORS " ,"

/* A longer list of the legal moves would bury the cause of a refusal. */
#define MAX_LISTED_MOVES 100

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
    return (Name) { { (char) ('1' + move) } };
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

  *token = (Token) { 0 };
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

static ParlorMove
get_move (const Rules *rules, Token token)
{
  return rules->plugin.has_gravity ? token.place.column : board_cell_at (rules, token.place);
}

/* With gravity, a cell must be the one in which the disc lands. */
static bool
fits_cell (const Rules *rules, Token token, ParlorCell landing)
{
  return !token.has_row || board_cell_at (rules, token.place) == landing;
}

/* Refusals */

static void
refuse (const Snapshot *snapshot, NotationError code, const char *cause, GError **error)
{
  Name names[PARLOR_MAX_CELLS];
  const char *words[PARLOR_MAX_CELLS + 1] = { NULL };

  for (size_t i = 0; i < snapshot->legal.length; i++) {
    names[i] = notation_name_move (snapshot->rules, snapshot->legal.moves[i]);
    words[i] = names[i].text;
  }

  g_autofree char *legal =
      snapshot->legal.length > MAX_LISTED_MOVES
          ? g_strdup_printf ("a free cell, such as %s", words[snapshot->legal.length / 2])
          : message_alternatives (words);
  g_set_error (error, NOTATION_ERROR, code, "%s; play %s", cause, legal);
}

static void
refuse_invalid (const Snapshot *snapshot, const char *text, GError **error)
{
  g_autofree char *quoted = message_quote (text);
  g_autofree char *cause =
      g_strdup_printf ("%s is not a move of %s", quoted, snapshot->rules->plugin.id);

  refuse (snapshot, NOTATION_ERROR_INVALID_MOVE, cause, error);
}

static char *
say_why_illegal (const Snapshot *snapshot, Token token)
{
  const Rules *rules = snapshot->rules;
  ParlorCell landing = snapshot_get_landing_cell (snapshot, get_move (rules, token));
  Name name = notation_name_move (rules, get_move (rules, token));

  if (snapshot->owners[landing] != PARLOR_NOBODY)
    return g_strdup_printf (rules->plugin.has_gravity ? "column %s is full" : "%s is taken",
                            name.text);
  if (!fits_cell (rules, token, landing))
    return g_strdup_printf ("column %s fills %s next, not %s", name.text,
                            notation_name_cell (rules, landing).text,
                            notation_name_cell (rules, board_cell_at (rules, token.place)).text);
  for (unsigned i = 0; i < snapshot->forbidden->len; i++) {
    const ParlorRemark *remark = &g_array_index (snapshot->forbidden, ParlorRemark, i);

    if (remark->cells.cells[0] == landing)
      return message_from_phrase (&remark->text);
  }
  if (rules->n_blocks > 0)
    return g_strdup_printf ("%s is in the wrong small board", name.text);
  return g_strdup_printf ("%s can't be played now", name.text);
}

static void
refuse_illegal (const Snapshot *snapshot, Token token, GError **error)
{
  g_autofree char *cause = say_why_illegal (snapshot, token);

  refuse (snapshot, NOTATION_ERROR_ILLEGAL_MOVE, cause, error);
}

static bool
check_unfinished (const Snapshot *snapshot, GError **error)
{
  if (snapshot->result != PARLOR_UNDECIDED)
    g_set_error (error, NOTATION_ERROR, NOTATION_ERROR_GAME_OVER,
                 "the round is already over; leave this move out");
  return snapshot->result == PARLOR_UNDECIDED;
}

/* Reading */

bool
notation_read_move (const Snapshot *snapshot, const char *text, ParlorMove *move, GError **error)
{
  const Rules *rules = snapshot->rules;
  g_autofree char *folded = g_strstrip (fold_to_ascii (text));
  const char *rest = folded;
  Token token;

  if (!check_unfinished (snapshot, error))
    return false;
  if (!take_token (rules, &rest, &token) || *rest != '\0') {
    refuse_invalid (snapshot, text, error);
    return false;
  }

  *move = get_move (rules, token);
  if (snapshot_is_legal (snapshot, *move) &&
      fits_cell (rules, token, snapshot_get_landing_cell (snapshot, *move)))
    return true;
  refuse_illegal (snapshot, token, error);
  return false;
}

/* Takes tokens up to the end, or to the first word that is none. */
static GArray *
take_tokens (const Rules *rules, const char **rest)
{
  GArray *tokens = g_array_new (FALSE, FALSE, sizeof (Token));
  Token token;

  for (*rest = skip_separators (*rest); take_token (rules, rest, &token);
       *rest = skip_separators (*rest))
    g_array_append_val (tokens, token);
  return tokens;
}

/* Plays the tokens for as long as they are right. */
static Snapshot *
play_tokens (const Rules *rules, const Token *tokens, size_t n_tokens, GError **error)
{
  MoveList list = { MIN (n_tokens, rules->n_cells) };

  for (size_t i = 0; i < list.length; i++)
    list.moves[i] = get_move (rules, tokens[i]);

  g_autoptr (Snapshot) snapshot = game_describe (rules, list.moves, list.length, error);
  for (size_t i = 0; snapshot != NULL && i < snapshot->moves.length; i++)
    if (!fits_cell (rules, tokens[i], snapshot->move_cells[i]))
      return game_describe (rules, list.moves, i, error);
  return g_steal_pointer (&snapshot);
}

Snapshot *
notation_read_moves (const Rules *rules, const char *text, GError **error)
{
  g_autofree char *folded = fold_to_ascii (text);
  const char *rest = folded;
  g_autoptr (GArray) tokens = take_tokens (rules, &rest);
  g_autoptr (Snapshot) snapshot = play_tokens (rules, (Token *) tokens->data, tokens->len, error);

  if (snapshot == NULL || (snapshot->moves.length == tokens->len && *rest == '\0'))
    return g_steal_pointer (&snapshot);

  size_t n_right = snapshot->moves.length;
  bool is_unfinished = check_unfinished (snapshot, error);
  /* A word that is no move outranks an illegal move before it. */
  if (is_unfinished && *rest != '\0') {
    g_autofree char *word = g_strndup (rest, strcspn (rest, SEPARATORS));

    refuse_invalid (snapshot, word, error);
    n_right = tokens->len;
  } else if (is_unfinished) {
    refuse_illegal (snapshot, g_array_index (tokens, Token, n_right), error);
  }
  g_prefix_error (error, "move %zu: ", n_right + 1);
  return NULL;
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
