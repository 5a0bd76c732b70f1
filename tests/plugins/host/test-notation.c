/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Moves as people type them, on each kind of board. */

#include "message.h"
#include "notation.h"

#include <string.h>

typedef struct {
  const char *game;
  const char *text;
  const char *expected; /* the moves, or a pattern for the error's message */
  int error;
} Case;

#define FINE (-1)

static const Case lists[] = {
  { "four-in-a-row", "", "", FINE },
  { "four-in-a-row", "4453", "4 4 5 3", FINE },
  { "four-in-a-row", " 4,\t4 ,5\r\n3, ", "4 4 5 3", FINE },
  { "four-in-a-row", "DdEc", "4 4 5 3", FINE },
  { "four-in-a-row", "d1 d2", "4 4", FINE },
  { "four-in-a-row", "d 1", "4 1", FINE },
  { "four-in-a-row", "\u00a0４\u3000Ｄ２，５、ｃ", "4 4 5 3", FINE },
  { "four-in-a-row", "d1 d3", "move 2: column 4 fills d2 next, not d3; *",
    NOTATION_ERROR_ILLEGAL_MOVE },
  { "four-in-a-row", "4444444", "move 7: column 4 is full; play 1, 2, 3, 5, 6 or 7",
    NOTATION_ERROR_ILLEGAL_MOVE },
  { "four-in-a-row", "4444444 x", "move 8: \"x\" is not *", NOTATION_ERROR_INVALID_MOVE },
  { "four-in-a-row", "330", "move 3: \"0\" is not *", NOTATION_ERROR_INVALID_MOVE },
  { "four-in-a-row", "d7", "move 1: \"d7\" is not *", NOTATION_ERROR_INVALID_MOVE },
  { "four-in-a-row", "4²", "move 2: \"²\" is not *", NOTATION_ERROR_INVALID_MOVE },
  { "four-in-a-row", "1212121 x", "move 8: the round is already over*", NOTATION_ERROR_GAME_OVER },
  { "tic-tac-toe", "B2a1,c3", "b2 a1 c3", FINE },
  { "tic-tac-toe", "b2 b2", "move 2: b2 is taken; *", NOTATION_ERROR_ILLEGAL_MOVE },
  { "tic-tac-toe", "5", "move 1: \"5\" is not *", NOTATION_ERROR_INVALID_MOVE },
  { "tic-tac-toe", "b", "move 1: \"b\" is not *", NOTATION_ERROR_INVALID_MOVE },
  { "ultimate", "e5 a1", "move 2: a1 is in the wrong small board; *", NOTATION_ERROR_ILLEGAL_MOVE },
  { "qubic", "2b31A14d4", "2b3 1a1 4d4", FINE },
  { "qubic", "b3", "move 1: \"b3\" is not *", NOTATION_ERROR_INVALID_MOVE },
  { "qubic", "5a1", "move 1: \"5a1\" is not *", NOTATION_ERROR_INVALID_MOVE },
};

static const Case single_moves[] = {
  { "four-in-a-row", " D\n", "4", FINE },
  { "four-in-a-row", "ｄ１", "4", FINE },
  { "four-in-a-row", "", "\"\" is not *", NOTATION_ERROR_INVALID_MOVE },
  { "four-in-a-row", "44", "\"44\" is not *", NOTATION_ERROR_INVALID_MOVE },
  { "four-in-a-row", "d2", "column 4 fills d1 next*", NOTATION_ERROR_ILLEGAL_MOVE },
  { "tic-tac-toe", "b2 a1", "\"b2 a1\" is not *", NOTATION_ERROR_INVALID_MOVE },
};

static Rules *
load (const char *game)
{
  g_autofree char *name = g_strconcat (game, ".so", NULL);
  g_autofree char *path = g_build_filename (g_getenv ("PLUGINS_DIR"), game, name, NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) games = rules_load (path, &error);

  g_assert_no_error (error);
  return g_ptr_array_steal_index (games, 0);
}

static void
check_outcome (const Case *test, const Rules *rules, const MoveList *moves, const GError *error)
{
  g_test_message ("%s: %s", test->game, error != NULL ? error->message : "read");
  if (test->error == FINE) {
    g_autofree char *written = notation_write_moves (rules, moves->moves, moves->length);

    g_assert_no_error (error);
    g_assert_cmpstr (written, ==, test->expected);
  } else {
    g_assert_error (error, NOTATION_ERROR, test->error);
    g_assert_true (g_pattern_match_simple (test->expected, error->message));
  }
}

static void
test_lists (void)
{
  for (size_t i = 0; i < G_N_ELEMENTS (lists); i++) {
    g_autoptr (Rules) rules = load (lists[i].game);
    g_autoptr (GError) error = NULL;
    g_autoptr (Snapshot) snapshot = notation_read_moves (rules, lists[i].text, &error);

    check_outcome (&lists[i], rules, snapshot != NULL ? &snapshot->moves : &(MoveList) { 0 },
                   error);
  }
}

static void
test_single_moves (void)
{
  for (size_t i = 0; i < G_N_ELEMENTS (single_moves); i++) {
    g_autoptr (Rules) rules = load (single_moves[i].game);
    g_autoptr (GError) error = NULL;
    MoveList moves = { .length = 1 };
    g_autoptr (Snapshot) start = notation_read_moves (rules, "", NULL);

    notation_read_move (start, single_moves[i].text, moves.moves, &error);
    check_outcome (&single_moves[i], rules, &moves, error);
  }
}

static void
test_quoting (void)
{
  g_autoptr (GString) long_text = g_string_new (NULL);
  g_autofree char *hostile = message_quote ("\x1b[2J\xc2\x9b\xff\n");

  g_assert_cmpstr (hostile, ==, "\"\ufffd[2J\ufffd\ufffd \"");

  for (int i = 0; i < 1000; i++)
    g_string_append (long_text, "사");
  g_autofree char *cut = message_quote (long_text->str);
  g_assert_true (g_utf8_validate (cut, -1, NULL));
  g_assert_cmpint (g_utf8_strlen (cut, -1), ==, 40 + strlen ("\"...\""));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/notation/lists", test_lists);
  g_test_add_func ("/notation/single-moves", test_single_moves);
  g_test_add_func ("/notation/quoting", test_quoting);
  return g_test_run ();
}
