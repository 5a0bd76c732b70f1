/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* A table with a thinking computer and real saves. */

#include "fixture.h"
#include "refusal.h"

#include <glib/gstdio.h>

static void
log_change (const TableState *before, TableEvent event, gpointer log)
{
  static const char *const words[] = { "changed", "moved", "undone", "started", "resigned" };

  g_string_append_printf (log, "%s ", words[event]);
}

static void
log_answer (const char *move, gpointer log)
{
  g_string_append_printf (log, "[%s] ", move);
}

static const TableObserver logger = { log_change, log_answer };

static void
assert_moves (const Table *table, const char *expected)
{
  g_autofree char *moves = table_dup_moves (table);

  g_assert_cmpstr (moves, ==, expected);
}

static void
test_answer (void)
{
  g_autoptr (GString) log = g_string_new (NULL);
  g_autoptr (Fixture) fixture = fixture_new ();
  g_autoptr (GError) error = NULL;

  fixture_open (fixture);
  Table *table = fixture_find_table (fixture, "tic-tac-toe/perfect");
  table_observe (table, &logger, log);

  table_play_all (table, "a1");
  g_assert_false (table_play (table, "c3", &error));
  g_assert_error (error, REFUSAL, REFUSAL_NOT_YOUR_TURN);

  table_await_answer (table);
  g_assert_cmpstr (log->str, ==, "moved moved [b2] ");
  g_assert_cmpuint (table_get_state (table)->revision, ==, 2);
}

static void
test_late_answer_is_dropped (void)
{
  g_autoptr (GString) log = g_string_new (NULL);
  g_autoptr (Fixture) fixture = fixture_new ();

  fixture_open (fixture);
  Table *table = fixture_find_table (fixture, "four-in-a-row/hard");
  table_observe (table, &logger, log);

  table_play_all (table, "4");
  g_assert_true (table_undo (table, NULL));
  table_play_all (table, "3");
  g_assert_true (table_start (table, PLAYER_NONE, NULL, NULL));
  table_play_all (table, "2");
  g_assert_true (table_resign (table, NULL));
  while (catalog_is_busy (lobby_get_catalog (fixture->lobby)))
    g_main_context_iteration (NULL, TRUE);

  assert_moves (table, "2");
  g_assert_cmpstr (log->str, ==, "moved undone [] moved started [] moved resigned [] ");
}

static void
test_answer_after_restart (void)
{
  g_autoptr (Fixture) fixture = fixture_new ();

  fixture_open (fixture);
  table_play_all (fixture_find_table (fixture, "tic-tac-toe/perfect"), "a1");
  fixture_restart (fixture);

  Table *table = fixture_find_table (fixture, "tic-tac-toe/perfect");
  table_await_answer (table);
  assert_moves (table, "a1 b2");
}

static void
test_everything_is_saved (void)
{
  g_autoptr (Fixture) fixture = fixture_new ();

  fixture_open (fixture);
  Table *table = fixture_find_table (fixture, "four-in-a-row/two-player");
  table_play_all (table, "1 2 1 2 1 2 1");
  g_assert_true (table_start (table, PLAYER_NONE, NULL, NULL));
  table_play_all (table, "4 5 6");
  g_assert_true (table_undo (table, NULL));
  g_assert_true (lobby_select (fixture->lobby, table, NULL));
  fixture_restart (fixture);

  table = lobby_get_current (fixture->lobby);
  g_autofree char *summary = table_summarize (table);
  g_assert_cmpstr (summary, ==,
                   "revision 12, starter 2, [4 5] [6], resigner 0, counted, 1 0 0:"
                   " 1 1 0 0 0 0 0 0 0; 1 2 1 2 1 2 1 player1-won");
  g_assert_true (table_redo (table, NULL));
  assert_moves (table, "4 5 6");
}

static void
test_second_lobby_waits_its_turn (void)
{
  g_autoptr (Fixture) fixture = fixture_new ();
  g_autoptr (GError) error = NULL;

  fixture_open (fixture);
  table_play_all (fixture_find_table (fixture, "four-in-a-row/two-player"), "4");
  g_autoptr (Lobby) first = g_steal_pointer (&fixture->lobby);

  fixture_open (fixture);
  Table *table = fixture_find_table (fixture, "four-in-a-row/two-player");
  g_assert_cmpint (lobby_get_store_status (fixture->lobby), ==, STORE_BUSY);
  g_assert_false (table_undo (table, &error));
  g_assert_error (error, REFUSAL, REFUSAL_STORAGE);
  g_assert_false (table_play (table, "1", NULL));

  lobby_close (first);
  g_assert_true (lobby_refresh (fixture->lobby, 0));
  table_play_all (table, "5");
  assert_moves (table, "4 5");
}

static void
test_saves_removed_in_mid_round (void)
{
  g_autoptr (Fixture) fixture = fixture_new ();

  fixture_open (fixture);
  Table *table = fixture_find_table (fixture, "four-in-a-row/two-player");
  table_play_all (table, "4");
  g_assert_no_errno (g_unlink (fixture->path));

  g_assert_true (lobby_refresh (fixture->lobby, 0));
  table_play_all (table, "5");
  fixture_restart (fixture);
  assert_moves (fixture_find_table (fixture, "four-in-a-row/two-player"), "4 5");
}

int
main (int argc, char **argv)
{
  fixture_init_tests (&argc, &argv);
  g_test_add_func ("/table/answer", test_answer);
  g_test_add_func ("/table/late-answer-is-dropped", test_late_answer_is_dropped);
  g_test_add_func ("/table/answer-after-restart", test_answer_after_restart);
  g_test_add_func ("/table/everything-is-saved", test_everything_is_saved);
  g_test_add_func ("/table/second-lobby-waits-its-turn", test_second_lobby_waits_its_turn);
  g_test_add_func ("/table/saves-removed-in-mid-round", test_saves_removed_in_mid_round);
  return g_test_run ();
}
