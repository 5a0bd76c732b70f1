/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Fails each write and each sync of a whole life of the saves in turn: their creation, moves, ends
 * of rounds, a cleared record, checkpoints and closing. */

#include "faulty-disk.h"
#include "fixture.h"
#include "refusal.h"

#define TABLE "tic-tac-toe/two-player"

/* Long enough for the log to fill and be moved into the file. */
#define LONG_REPEATS 5

static const char *const script[] = {
  "a1", "b1", "a2", "b2", "a3", "new", "clear", "b2", "undo", "redo", "resign", "new",
};

static bool
take_step (Table *table, const char *step, GError **error)
{
  if (g_str_equal (step, "new"))
    return table_start (table, PLAYER_NONE, NULL, error);
  if (g_str_equal (step, "clear"))
    return table_clear_record (table, error);
  if (g_str_equal (step, "undo"))
    return table_undo (table, error);
  if (g_str_equal (step, "redo"))
    return table_redo (table, error);
  if (g_str_equal (step, "resign"))
    return table_resign (table, error);
  return table_play (table, step, error);
}

static void
assert_table (const Fixture *fixture, const char *expected)
{
  g_autofree char *summary = table_summarize (fixture_find_table (fixture, TABLE));

  g_assert_cmpstr (summary, ==, expected);
  g_assert_cmpuint (lobby_get_notices (fixture->lobby)->len, ==, 0);
}

static void
assert_after_kill (const Fixture *fixture, const char *expected)
{
  Fault suspended = fault;

  fault.is_armed = false;
  g_autoptr (Fixture) survivor = fixture_copy (fixture);
  fixture_open (survivor);
  assert_table (survivor, expected);
  fixture_close (survivor);
  fault = suspended;
}

/* The table before each step and after the last, when nothing fails. */
static GPtrArray *
record_sound_run (size_t n_steps)
{
  GPtrArray *summaries = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (Fixture) fixture = fixture_new ();

  fault = (Fault) { 0 };
  fixture_open (fixture);
  Table *table = fixture_find_table (fixture, TABLE);
  g_ptr_array_add (summaries, table_summarize (table));
  for (size_t i = 0; i < n_steps; i++) {
    g_assert_true (take_step (table, script[i % G_N_ELEMENTS (script)], NULL));
    g_assert_false (faulty_disk_has_unsynced_log ());
    g_ptr_array_add (summaries, table_summarize (table));
  }
  return summaries;
}

static void
take_step_despite_fault (Fixture *fixture, const char *step, const char *before, const char *after)
{
  Table *table = fixture_find_table (fixture, TABLE);
  g_autoptr (GError) error = NULL;
  bool had_struck = fault.has_struck;

  lobby_refresh (fixture->lobby, 0);
  if (!take_step (table, step, &error)) {
    g_assert_error (error, REFUSAL, REFUSAL_STORAGE);
    assert_table (fixture, before);
    assert_after_kill (fixture, before);

    /* The disk gets well, and play resumes without a restart. */
    fault.is_armed = false;
    lobby_refresh (fixture->lobby, 0);
    g_assert_true (take_step (table, step, NULL));
  }

  if (fault.has_struck && !had_struck) {
    assert_table (fixture, after);
    assert_after_kill (fixture, after);
  }
}

static void
run_with_fault (const GPtrArray *expected)
{
  g_autoptr (Fixture) fixture = fixture_new ();

  fixture_open (fixture);
  for (unsigned i = 0; i + 1 < expected->len; i++)
    take_step_despite_fault (fixture, script[i % G_N_ELEMENTS (script)], expected->pdata[i],
                             expected->pdata[i + 1]);
  fixture_close (fixture);

  fault.is_armed = false;
  fixture_open (fixture);
  assert_table (fixture, expected->pdata[expected->len - 1]);
  fixture_close (fixture);

  g_autofree char *verdict = fixture_run_sql (fixture, "PRAGMA integrity_check");
  g_assert_cmpstr (verdict, ==, "ok");
}

static void
test_each_in_turn (gconstpointer data)
{
  const Fault *plan = data;
  size_t n_steps =
      G_N_ELEMENTS (script) * (plan->kind == FAULT_SYNC || g_test_slow () ? LONG_REPEATS : 1);
  g_autoptr (GPtrArray) expected = record_sound_run (n_steps);
  unsigned n_runs = 0;

  do {
    fault = (Fault) { plan->kind, n_runs++, plan->persists, .is_armed = true };
    run_with_fault (expected);
  } while (fault.has_struck);

  g_test_message ("Failed each of %u operations", n_runs - 1);
  g_assert_cmpuint (n_runs, >, n_steps);
}

static void
test_computer_is_never_stuck (void)
{
  g_autoptr (Fixture) fixture = fixture_new ();

  fault = (Fault) { 0 };
  fixture_open (fixture);
  Table *table = fixture_find_table (fixture, "tic-tac-toe/perfect");
  table_play_all (table, "a1");

  fault = (Fault) { FAULT_FULL, .persists = true, .is_armed = true };
  while (table_is_thinking (table))
    g_main_context_iteration (NULL, TRUE);
  g_assert_true (table_state_is_computers_turn (table_get_state (table)));

  fault.is_armed = false;
  table_await_answer (table);
  g_autofree char *moves = table_dup_moves (table);
  g_assert_cmpstr (moves, ==, "a1 b2");
}

int
main (int argc, char **argv)
{
  static const Fault plans[] = {
    { FAULT_WRITE }, { FAULT_WRITE, .persists = true }, { FAULT_FULL, .persists = true },
    { FAULT_SYNC },  { FAULT_SYNC, .persists = true },
  };

  fixture_init_tests (&argc, &argv);
  faulty_disk_install ();
  g_test_add_data_func ("/write-faults/one-write", &plans[0], test_each_in_turn);
  g_test_add_data_func ("/write-faults/all-later-writes", &plans[1], test_each_in_turn);
  g_test_add_data_func ("/write-faults/full-disk", &plans[2], test_each_in_turn);
  g_test_add_data_func ("/write-faults/one-sync", &plans[3], test_each_in_turn);
  g_test_add_data_func ("/write-faults/all-later-syncs", &plans[4], test_each_in_turn);
  g_test_add_func ("/write-faults/computer-is-never-stuck", test_computer_is_never_stuck);
  return g_test_run ();
}
