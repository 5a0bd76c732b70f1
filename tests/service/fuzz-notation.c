/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Fuzzes the host's reader of moves and move lists. The first byte picks the game. */

#include "direct.h"
#include "notation.h"

#include <string.h>

int LLVMFuzzerTestOneInput (const uint8_t *data, size_t size);

static GPtrArray *
load_games (void)
{
  g_auto (GStrv) paths = g_strsplit (g_getenv ("FUZZED_PLUGINS"), ":", -1);
  GPtrArray *games = g_ptr_array_new ();

  for (size_t i = 0; paths[i] != NULL; i++) {
    g_autoptr (GError) error = NULL;
    GPtrArray *found = direct_load (paths[i], &error);

    g_assert_no_error (error);
    g_ptr_array_extend_and_steal (games, found);
  }
  return games;
}

/* A message goes over the bus and onto a terminal. */
static void
check_refusal (const GError *error)
{
  g_assert_true (error->domain == NOTATION_ERROR);
  g_assert_true (g_utf8_validate (error->message, -1, NULL));

  for (const char *rest = error->message; *rest != '\0'; rest = g_utf8_next_char (rest)) {
    gunichar character = g_utf8_get_char (rest);
    bool is_noncharacter =
        (character >= 0xfdd0 && character <= 0xfdef) || (character & 0xfffe) == 0xfffe;

    g_assert_false (is_noncharacter);
    g_assert_cmpint (g_unichar_type (character), !=, G_UNICODE_CONTROL);
    g_assert_cmpint (g_unichar_type (character), !=, G_UNICODE_FORMAT);
  }
}

/* What was read is legal, and reads the same in the service's own spelling. */
static void
check_moves (const Rules *rules, const MoveList *moves)
{
  g_autofree char *spelled = notation_write_moves (rules, moves->moves, moves->length);
  g_autoptr (Snapshot) again = notation_read_moves (rules, spelled, NULL);
  Position position;

  rules_start (rules, &position);
  for (size_t i = 0; i < moves->length; i++) {
    g_assert_true (rules_is_legal (rules, &position, moves->moves[i]));
    rules->plugin.play (&position, moves->moves[i]);
  }

  g_assert_nonnull (again);
  g_assert_cmpint (again->result, ==, rules->plugin.result (&position));
  g_assert_cmpmem (again->moves.moves, again->moves.length * sizeof (ParlorMove), moves->moves,
                   moves->length * sizeof (ParlorMove));
}

static void
read_list (const Rules *rules, const char *text)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (Snapshot) snapshot = notation_read_moves (rules, text, &error);

  if (snapshot != NULL)
    check_moves (rules, &snapshot->moves);
  else
    check_refusal (error);
}

/* A text that is one move is also the list of that move. */
static void
read_move (const Rules *rules, const char *text)
{
  g_autoptr (GError) error = NULL;
  ParlorMove move;

  if (!notation_read_move (rules->start, text, &move, &error)) {
    check_refusal (error);
    return;
  }

  g_autoptr (Snapshot) snapshot = notation_read_moves (rules, text, NULL);
  g_assert_nonnull (snapshot);
  g_assert_cmpuint (snapshot->moves.length, ==, 1);
  g_assert_cmpuint (snapshot->moves.moves[0], ==, move);
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  static GPtrArray *games;

  if (games == NULL)
    games = load_games ();
  if (size == 0)
    return 0;

  const Rules *rules = g_ptr_array_index (games, data[0] % games->len);
  g_autofree char *text = g_strndup ((const char *) data + 1, size - 1);

  read_list (rules, text);
  read_move (rules, text);
  return 0;
}
