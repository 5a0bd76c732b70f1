/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The saves of the first release, migrated despite kills, a failing disk and later damage. */

#include "faulty-disk.h"
#include "fixture.h"

#include <string.h>

/* Every value that format 1 holds. */
static const char dump_sql[] =
    "SELECT (SELECT json_group_array (json_array (name, revision, updated, starter, moves, undone,"
    "   resigner, standing, person_moved, recorded, achievements, played, wins, losses, draws,"
    "   assisted, streak, best_streak, best_score, total_score))"
    "   FROM (SELECT * FROM tables ORDER BY name))"
    " || (SELECT json_group_array (json_array (id, name, ended, starter, moves, state, resigned,"
    "   standing, score)) FROM rounds)"
    " || (SELECT json_group_array (json_array (key, value)) FROM settings)";

static Fixture *watched;
static GPtrArray *survivors;

static Fixture *
lay_down_format_1 (void)
{
  Fixture source = { .path = (char *) g_getenv ("FORMAT_1_SAVES") };

  fault = (Fault) { 0 };
  return fixture_copy (&source);
}

static void
assert_sql (const Fixture *fixture, const char *sql, const char *expected)
{
  g_autofree char *text = fixture_run_sql (fixture, sql);

  g_assert_cmpstr (text, ==, expected);
}

static char *
dump_format_1 (void)
{
  g_autoptr (Fixture) fixture = lay_down_format_1 ();

  assert_sql (fixture, "PRAGMA user_version", "1");
  assert_sql (fixture, "SELECT count (*) > 3 AND max (name GLOB '*/two-player') FROM tables", "1");
  return fixture_run_sql (fixture, dump_sql);
}

static void
assert_migrated (Fixture *fixture, const char *dump, unsigned n_notices)
{
  fixture_restart (fixture);
  g_assert_cmpint (lobby_get_store_status (fixture->lobby), ==, STORE_OPEN);
  g_assert_cmpuint (lobby_get_notices (fixture->lobby)->len, ==, n_notices);
  fixture_close (fixture);

  assert_sql (fixture, "PRAGMA user_version", G_STRINGIFY (FORMAT_CURRENT));
  assert_sql (fixture, "PRAGMA integrity_check", "ok");
  assert_sql (fixture, dump_sql, dump);
  assert_sql (fixture,
              "SELECT min ((kind = 'two-player') = (name LIKE '%/two-player')) FROM tables", "1");
}

/* No move of an old practice round is known to be the person's own. */
static void
test_old_practice_counts_as_set_up (void)
{
  g_autoptr (Fixture) fixture = lay_down_format_1 ();

  fixture_run_sql (fixture, "UPDATE rounds SET standing = 'practice' WHERE moves = 'e5 e6';"
                            "UPDATE tables SET standing = 'practice' WHERE undone = '4 4'");
  fixture_open (fixture);
  fixture_close (fixture);
  assert_sql (fixture, "SELECT group_concat (moves || ':' || given) FROM rounds WHERE given",
              "e5 e6:2");
  assert_sql (fixture, "SELECT given FROM tables WHERE undone = '4 4'", "4");
}

static GPtrArray *
list_copies (const Fixture *fixture)
{
  GPtrArray *paths = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GDir) folder = g_dir_open (fixture->folder, 0, NULL);
  const char *name;

  while ((name = g_dir_read_name (folder)) != NULL)
    if (g_str_has_prefix (name, "saves.db.format-1-"))
      g_ptr_array_add (paths, g_build_filename (fixture->folder, name, NULL));
  return paths;
}

static void
test_whole (void)
{
  g_autofree char *dump = dump_format_1 ();
  g_autoptr (Fixture) fixture = lay_down_format_1 ();

  assert_migrated (fixture, dump, 0);
  assert_migrated (fixture, dump, 0);

  g_autoptr (GPtrArray) copies = list_copies (fixture);
  g_assert_cmpuint (copies->len, ==, 1);
  Fixture copy = { .path = copies->pdata[0] };
  assert_sql (&copy, "PRAGMA user_version", "1");
  assert_sql (&copy, dump_sql, dump);
}

static void
keep_survivor (void)
{
  g_ptr_array_add (survivors, fixture_copy (watched));
}

static void
test_kill_at_each_step (void)
{
  g_autofree char *dump = dump_format_1 ();
  g_autoptr (Fixture) fixture = lay_down_format_1 ();

  watched = fixture;
  survivors = g_ptr_array_new_with_free_func ((GDestroyNotify) fixture_free);
  fault.before_each = keep_survivor;
  fixture_open (fixture);
  fixture_close (fixture);
  fault.before_each = NULL;

  g_test_message ("Killed at each of %u operations", survivors->len);
  g_assert_cmpuint (survivors->len, >, 10);
  for (unsigned i = 0; i < survivors->len; i++)
    assert_migrated (survivors->pdata[i], dump, 0);
  g_ptr_array_unref (survivors);
}

static void
test_fault_at_each_step (gconstpointer data)
{
  const Fault *plan = data;
  g_autofree char *dump = dump_format_1 ();
  unsigned n_runs = 0;

  do {
    g_autoptr (Fixture) fixture = lay_down_format_1 ();

    fault = (Fault) { plan->kind, n_runs++, plan->persists, .is_armed = true };
    fixture_open (fixture);
    /* Whether or not they were migrated, they can be read. */
    g_assert_cmpuint (
        table_get_state (fixture_find_table (fixture, "four-in-a-row/easy"))->revision, >, 0);

    g_autoptr (Fixture) survivor = fixture_copy (fixture);
    fixture_close (fixture);
    fault.is_armed = false;
    assert_migrated (survivor, dump, 0);
    assert_migrated (fixture, dump, 0);
  } while (fault.has_struck);

  g_test_message ("Failed each of %u operations", n_runs - 1);
  g_assert_cmpuint (n_runs, >, 2);
}

static void
test_play_resumes_when_there_is_room (void)
{
  g_autoptr (Fixture) fixture = lay_down_format_1 ();

  fault = (Fault) { FAULT_FULL, .persists = true, .is_armed = true };
  fixture_open (fixture);
  Table *table = fixture_find_table (fixture, "tic-tac-toe/two-player");
  for (int i = 0; i < 3; i++)
    g_assert_false (table_start (table, PLAYER_ONE, "c3", NULL));

  fault.is_armed = false;
  g_assert_true (table_start (table, PLAYER_ONE, "c3", NULL));
  fixture_restart (fixture);

  g_autofree char *moves = table_dup_moves (fixture_find_table (fixture, "tic-tac-toe/two-player"));
  g_autoptr (GPtrArray) copies = list_copies (fixture);
  g_assert_cmpstr (moves, ==, "c3");
  g_assert_cmpuint (copies->len, ==, 1);
}

static void
wipe_first_page (const Fixture *fixture)
{
  gsize size;
  g_autofree char *bytes = g_bytes_unref_to_data (fixture_read_file (fixture->path), &size);

  memset (bytes, 0xa5, DATABASE_PAGE_SIZE);
  g_assert_true (g_file_set_contents (fixture->path, bytes, (gssize) size, NULL));
}

static void
test_damage_before (void)
{
  g_autofree char *dump = dump_format_1 ();
  g_autoptr (Fixture) fixture = lay_down_format_1 ();

  wipe_first_page (fixture);
  assert_migrated (fixture, dump, 1);
}

/* The file then has rows of both widths. */
static void
test_damage_after (void)
{
  g_autoptr (Fixture) fixture = lay_down_format_1 ();

  fixture_open (fixture);
  g_assert_true (
      table_start (fixture_find_table (fixture, "four-in-a-row/easy"), PLAYER_ONE, "44", NULL));
  fixture_close (fixture);

  g_autofree char *dump = fixture_run_sql (fixture, dump_sql);
  wipe_first_page (fixture);
  assert_migrated (fixture, dump, 1);
}

static void
test_each_width_is_known_and_unique (void)
{
  g_autoptr (GHashTable) widths = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GHashTable) taken = g_hash_table_new (NULL, NULL);
  g_autoptr (sqlite3) database = NULL;

  g_assert_cmpint (sqlite3_open (":memory:", &database), ==, SQLITE_OK);
  for (int format = 1; format <= FORMAT_CURRENT; format++) {
    g_autoptr (sqlite3_stmt) tables = NULL;
    unsigned n_tables = 0;

    for (const RowShape *shape = format_list_new_shapes (format); shape->table != NULL; shape++) {
      g_assert_true (g_hash_table_add (taken, GINT_TO_POINTER (shape->width)));
      g_hash_table_insert (widths, (gpointer) shape->table, GINT_TO_POINTER (shape->width));
    }

    g_assert_cmpint (format_apply (database, format), ==, SQLITE_OK);
    sqlite3_prepare_v2 (
        database,
        "SELECT t.name, count (*) FROM sqlite_schema AS t, pragma_table_info (t.name)"
        " WHERE t.type = 'table' GROUP BY t.name",
        -1, &tables, NULL);
    for (; sqlite3_step (tables) == SQLITE_ROW; n_tables++)
      g_assert_cmpint (
          GPOINTER_TO_INT (g_hash_table_lookup (widths, sqlite3_column_text (tables, 0))), ==,
          sqlite3_column_int (tables, 1));
    g_assert_cmpuint (n_tables, ==, g_hash_table_size (widths));
  }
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
  g_test_add_func ("/migration/whole", test_whole);
  g_test_add_func ("/migration/old-practice-counts-as-set-up", test_old_practice_counts_as_set_up);
  g_test_add_func ("/migration/kill-at-each-step", test_kill_at_each_step);
  g_test_add_data_func ("/migration/one-write", &plans[0], test_fault_at_each_step);
  g_test_add_data_func ("/migration/all-later-writes", &plans[1], test_fault_at_each_step);
  g_test_add_data_func ("/migration/full-disk", &plans[2], test_fault_at_each_step);
  g_test_add_data_func ("/migration/one-sync", &plans[3], test_fault_at_each_step);
  g_test_add_data_func ("/migration/all-later-syncs", &plans[4], test_fault_at_each_step);
  g_test_add_func ("/migration/play-resumes-when-there-is-room",
                   test_play_resumes_when_there_is_room);
  g_test_add_func ("/migration/damage-before", test_damage_before);
  g_test_add_func ("/migration/damage-after", test_damage_after);
  g_test_add_func ("/migration/each-width-is-known-and-unique",
                   test_each_width_is_known_and_unique);
  return g_test_run ();
}
