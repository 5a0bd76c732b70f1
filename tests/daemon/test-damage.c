/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Saves that were cut short, overwritten in part, or written by a later release. */

#include "faulty-disk.h"
#include "fixture.h"
#include "refusal.h"
#include "store/salvage.h"

#include <string.h>

#define TABLE "tic-tac-toe/two-player"
#define OTHER_TABLE "four-in-a-row/two-player"
#define N_ROUNDS 300
/* No page holds more rounds than this. */
#define ROUNDS_PER_PAGE 70
#define SEED 20261225

/* A running round at two tables, and a history of several pages. */
static GBytes *
make_sound_saves (void)
{
  g_autoptr (Fixture) fixture = fixture_new ();

  fixture_open (fixture);
  Table *table = fixture_find_table (fixture, TABLE);
  for (int i = 0; i < N_ROUNDS; i++) {
    table_play_all (table, "a1 b1 a2 b2 a3");
    g_assert_true (table_start (table, PLAYER_ONE, NULL, NULL));
  }
  table_play_all (table, "b2");
  table_play_all (fixture_find_table (fixture, OTHER_TABLE), "4 5");
  fixture_close (fixture);
  return fixture_read_file (fixture->path);
}

static Fixture *
lay_down (const void *bytes, gsize size)
{
  Fixture *fixture = fixture_new ();

  g_assert_true (
      g_file_set_contents_full (fixture->path, bytes, size, G_FILE_SET_CONTENTS_NONE, 0600, NULL));
  return fixture;
}

/* Damage in the history shows only when that is read; the next call recovers from it. */
static unsigned
count_rounds (Fixture *fixture)
{
  Table *table = fixture_find_table (fixture, TABLE);
  g_autoptr (GArray) rounds = table_read_history (table, 0, 1000, NULL);

  if (rounds == NULL) {
    lobby_refresh (fixture->lobby, 0);
    rounds = table_read_history (table, 0, 1000, NULL);
  }
  g_assert_nonnull (rounds);
  return rounds->len;
}

static void
assert_set_aside (const Fixture *fixture, const void *bytes, gsize size)
{
  const GArray *notices = lobby_get_notices (fixture->lobby);

  g_assert_cmpuint (notices->len, ==, 1);
  g_assert_cmpstr (g_array_index (notices, SavedNotice, 0).kind, ==, "saves-recovered");

  g_autoptr (GBytes) kept = fixture_read_file (g_array_index (notices, SavedNotice, 0).detail);
  g_assert_cmpmem (g_bytes_get_data (kept, NULL), g_bytes_get_size (kept), bytes, size);
}

static bool
has_moves (const Fixture *fixture, const char *name, const char *expected)
{
  g_autofree char *moves = table_dup_moves (fixture_find_table (fixture, name));

  return g_str_equal (moves, expected);
}

/* As with the history, a call that comes upon damage is refused, and the next one works. */
static void
assert_playable (Fixture *fixture)
{
  Table *table = fixture_find_table (fixture, OTHER_TABLE);

  if (!table_start (table, PLAYER_ONE, "7", NULL)) {
    lobby_refresh (fixture->lobby, 0);
    g_assert_true (table_start (table, PLAYER_ONE, "7", NULL));
  }
  fixture_restart (fixture);
  g_assert_true (has_moves (fixture, OTHER_TABLE, "7"));
}

static void
test_each_page_lost (void)
{
  g_autoptr (GBytes) sound = make_sound_saves ();
  gsize size = g_bytes_get_size (sound);
  unsigned n_tables_lost = 0;
  unsigned n_recovered = 0;

  for (gsize offset = 0; offset < size; offset += DATABASE_PAGE_SIZE) {
    g_autofree char *bytes = g_memdup2 (g_bytes_get_data (sound, NULL), size);

    memset (bytes + offset, 0xa5, DATABASE_PAGE_SIZE);
    g_autoptr (Fixture) fixture = lay_down (bytes, size);
    fixture_open (fixture);

    unsigned n_rounds = count_rounds (fixture);
    const TableState *state = table_get_state (fixture_find_table (fixture, TABLE));
    g_assert_cmpuint (state->statistics.counts[STATISTIC_WINS], ==, N_ROUNDS);
    g_assert_cmpuint (n_rounds, >=, N_ROUNDS - ROUNDS_PER_PAGE);
    n_tables_lost += !has_moves (fixture, TABLE, "b2") || !has_moves (fixture, OTHER_TABLE, "4 5");

    if (lobby_get_notices (fixture->lobby)->len > 0) {
      assert_set_aside (fixture, bytes, size);
      n_recovered++;
    }
    assert_playable (fixture);
  }

  /* Only the one page that holds the running rounds loses them. */
  g_assert_cmpuint (n_tables_lost, ==, 1);
  /* Damage goes unnoticed in the few pages that this test never has the service read. */
  g_assert_cmpuint (n_recovered, >=, size / DATABASE_PAGE_SIZE - 6);
}

static void
test_each_truncation (void)
{
  g_autoptr (GBytes) sound = make_sound_saves ();
  const void *bytes = g_bytes_get_data (sound, NULL);
  unsigned most_rounds = 0;

  for (gsize size = 0; size < g_bytes_get_size (sound); size += DATABASE_PAGE_SIZE / 2) {
    g_autoptr (Fixture) fixture = lay_down (bytes, size);

    fixture_open (fixture);
    assert_set_aside (fixture, bytes, size);

    unsigned n_rounds = count_rounds (fixture);
    g_assert_cmpuint (n_rounds, >=, most_rounds);
    most_rounds = n_rounds;
    /* The running rounds are on the second page. */
    g_assert_cmpint (has_moves (fixture, OTHER_TABLE, "4 5"), ==, size >= 2 * DATABASE_PAGE_SIZE);
    assert_playable (fixture);
  }
  g_assert_cmpuint (most_rounds, >=, N_ROUNDS - ROUNDS_PER_PAGE);
}

static void
test_random_bytes (void)
{
  g_autoptr (GBytes) sound = make_sound_saves ();
  g_autoptr (GRand) random = g_rand_new_with_seed (SEED);
  gsize size = g_bytes_get_size (sound);
  /* Past the header, whose format number would make these saves a later release's. */
  int first = 100;

  for (int run = 0; run < (g_test_slow () ? 5000 : 50); run++) {
    g_autofree char *bytes = g_memdup2 (g_bytes_get_data (sound, NULL), size);

    for (int i = 0; i < 40; i++)
      bytes[g_rand_int_range (random, first, (int) size)] = (char) g_rand_int (random);
    g_autoptr (Fixture) fixture = lay_down (bytes, size);
    fixture_open (fixture);
    count_rounds (fixture);
    assert_playable (fixture);
  }
}

static void
test_log_survives_and_cleared_rounds_do_not (void)
{
  g_autoptr (GBytes) sound = make_sound_saves ();
  g_autoptr (Fixture) fixture = lay_down (g_bytes_get_data (sound, NULL), g_bytes_get_size (sound));

  fixture_open (fixture);
  g_assert_true (table_clear_record (fixture_find_table (fixture, TABLE), NULL));
  fixture_restart (fixture);
  table_play_all (fixture_find_table (fixture, OTHER_TABLE), "6");

  g_autoptr (Fixture) survivor = fixture_copy (fixture);
  g_assert_cmpint (salvage (survivor->path), ==, SQLITE_OK);
  fixture_open (survivor);
  g_assert_true (has_moves (survivor, OTHER_TABLE, "4 5 6"));
  g_assert_cmpuint (count_rounds (survivor), ==, 0);
}

static void
test_unreadable_round (void)
{
  g_autoptr (GBytes) sound = make_sound_saves ();
  g_autoptr (Fixture) fixture = lay_down (g_bytes_get_data (sound, NULL), g_bytes_get_size (sound));

  fixture_run_sql (fixture, "UPDATE tables SET moves = 'b2 b2' WHERE name = '" TABLE "';"
                            "UPDATE rounds SET state = x'ff' WHERE id = 7");
  fixture_open (fixture);
  g_assert_true (has_moves (fixture, TABLE, ""));
  g_assert_true (has_moves (fixture, OTHER_TABLE, "4 5"));
  g_assert_cmpuint (count_rounds (fixture), ==, N_ROUNDS - 1);

  const SavedNotice *notice = &g_array_index (lobby_get_notices (fixture->lobby), SavedNotice, 0);
  g_assert_cmpstr (notice->kind, ==, "round-set-aside");
  g_assert_cmpstr (notice->detail, ==, TABLE);
  g_assert_true (lobby_dismiss (fixture->lobby, notice->id, NULL));

  fixture_restart (fixture);
  g_assert_cmpuint (lobby_get_notices (fixture->lobby)->len, ==, 0);
  fixture_close (fixture);
  g_autofree char *kept = fixture_run_sql (fixture, "SELECT group_concat (moves) FROM set_aside");
  g_assert_cmpstr (kept, ==, "b2 b2");
}

static void
test_newer_format (void)
{
  g_autoptr (GBytes) sound = make_sound_saves ();
  g_autoptr (Fixture) fixture = lay_down (g_bytes_get_data (sound, NULL), g_bytes_get_size (sound));
  g_autoptr (GError) error = NULL;

  fixture_run_sql (fixture, "PRAGMA user_version = 1000");
  g_autoptr (GBytes) before = fixture_read_file (fixture->path);

  fixture_open (fixture);
  g_assert_cmpint (lobby_get_store_status (fixture->lobby), ==, STORE_NEWER);
  g_assert_false (table_play (fixture_find_table (fixture, TABLE), "a1", &error));
  g_assert_error (error, REFUSAL, REFUSAL_STORAGE);
  g_assert_nonnull (strstr (error->message, "newer Parlor"));
  fixture_close (fixture);

  g_autoptr (GBytes) after = fixture_read_file (fixture->path);
  g_assert_true (g_bytes_equal (before, after));
}

static void
test_recovery_on_a_failing_disk (void)
{
  g_autoptr (GBytes) sound = make_sound_saves ();
  const void *bytes = g_bytes_get_data (sound, NULL);
  gsize size = g_bytes_get_size (sound) - DATABASE_PAGE_SIZE;
  unsigned n_runs = 0;

  do {
    g_autoptr (Fixture) fixture = lay_down (bytes, size);

    fault = (Fault) { FAULT_FULL, n_runs++, .persists = true, .is_armed = true };
    fixture_open (fixture);
    fault.is_armed = false;
    lobby_refresh (fixture->lobby, 0);
    assert_set_aside (fixture, bytes, size);
    g_assert_true (has_moves (fixture, OTHER_TABLE, "4 5"));
  } while (fault.has_struck);
}

int
main (int argc, char **argv)
{
  fixture_init_tests (&argc, &argv);
  faulty_disk_install ();
  g_test_add_func ("/damage/each-page-lost", test_each_page_lost);
  g_test_add_func ("/damage/each-truncation", test_each_truncation);
  g_test_add_func ("/damage/random-bytes", test_random_bytes);
  g_test_add_func ("/damage/log-survives-and-cleared-rounds-do-not",
                   test_log_survives_and_cleared_rounds_do_not);
  g_test_add_func ("/damage/unreadable-round", test_unreadable_round);
  g_test_add_func ("/damage/newer-format", test_newer_format);
  g_test_add_func ("/damage/recovery-on-a-failing-disk", test_recovery_on_a_failing_disk);
  return g_test_run ();
}
