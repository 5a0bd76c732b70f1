/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "fixture.h"

#include "host-main.h"
#include "notation.h"
#include "table/table-save.h"

#include <glib/gstdio.h>

static Catalog *catalog;

void
fixture_init_tests (int *argc, char ***argv)
{
  static const char *const none[] = { NULL };
  static CatalogSettings settings = { .hung = none };

  host_main_run_if_asked (*argc, *argv);
  g_test_init (argc, argv, NULL);
  /* Warnings of damage are what many of these tests provoke. */
  g_log_set_always_fatal (G_LOG_LEVEL_CRITICAL);

  settings.folders = (const char *const *) g_strsplit (g_getenv ("PARLOR_PLUGIN_PATH"), ":", -1);
  settings.shipped = (const char *const *) g_strsplit (g_getenv ("SHIPPED_PLUGINS"), ":", -1);
  catalog = catalog_new (&settings);
}

const Catalog *
fixture_get_catalog (void)
{
  return catalog;
}

const Rules *
fixture_find_rules (const char *id)
{
  const Rules *rules = catalog_find_game (catalog, id);

  g_assert_nonnull (rules);
  return rules;
}

Fixture *
fixture_new (void)
{
  Fixture *fixture = g_new0 (Fixture, 1);

  fixture->folder = g_dir_make_tmp ("parlor-test-XXXXXX", NULL);
  fixture->path = g_build_filename (fixture->folder, "saves.db", NULL);
  return fixture;
}

static void
remove_folder (const char *folder)
{
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  const char *name;

  while ((name = g_dir_read_name (dir)) != NULL) {
    g_autofree char *path = g_build_filename (folder, name, NULL);

    g_assert_no_errno (g_unlink (path));
  }
  g_assert_no_errno (g_rmdir (folder));
}

void
fixture_free (Fixture *fixture)
{
  fixture_close (fixture);
  remove_folder (fixture->folder);
  g_free (fixture->path);
  g_free (fixture->folder);
  g_free (fixture);
}

void
fixture_open (Fixture *fixture)
{
  fixture->lobby = lobby_new (catalog, fixture->folder);
  lobby_refresh (fixture->lobby, 0);
}

void
fixture_close (Fixture *fixture)
{
  g_clear_pointer (&fixture->lobby, lobby_free);
}

void
fixture_restart (Fixture *fixture)
{
  fixture_close (fixture);
  fixture_open (fixture);
}

GBytes *
fixture_read_file (const char *path)
{
  char *bytes;
  gsize size;

  g_assert_true (g_file_get_contents (path, &bytes, &size, NULL));
  return g_bytes_new_take (bytes, size);
}

static void
copy_if_present (const char *from, const char *to, const char *suffix)
{
  g_autofree char *source = g_strconcat (from, suffix, NULL);
  g_autofree char *target = g_strconcat (to, suffix, NULL);
  g_autofree char *bytes = NULL;
  gsize size;

  if (g_file_get_contents (source, &bytes, &size, NULL))
    g_assert_true (
        g_file_set_contents_full (target, bytes, size, G_FILE_SET_CONTENTS_NONE, 0600, NULL));
}

Fixture *
fixture_copy (const Fixture *fixture)
{
  Fixture *copy = fixture_new ();

  copy_if_present (fixture->path, copy->path, "");
  copy_if_present (fixture->path, copy->path, "-wal");
  return copy;
}

Table *
fixture_find_table (const Fixture *fixture, const char *name)
{
  const GPtrArray *tables = lobby_get_tables (fixture->lobby);

  for (unsigned i = 0; i < tables->len; i++) {
    if (g_str_equal (table_get_name (tables->pdata[i]), name)) {
      table_wake (tables->pdata[i]);
      return tables->pdata[i];
    }
  }
  g_error ("There is no table %s", name);
}

static int
keep_first_column (void *text, int n_columns, char **values, char **names)
{
  g_free (*(char **) text);
  *(char **) text = g_strdup (values[0]);
  return 0;
}

char *
fixture_run_sql (const Fixture *fixture, const char *sql)
{
  g_autoptr (sqlite3) database = NULL;
  char *text = NULL;

  g_assert_null (fixture->lobby);
  g_assert_cmpint (sqlite3_open (fixture->path, &database), ==, SQLITE_OK);
  g_assert_cmpint (sqlite3_exec (database, sql, keep_first_column, &text, NULL), ==, SQLITE_OK);
  return text;
}

void
table_play_all (Table *table, const char *moves)
{
  g_auto (GStrv) words = g_strsplit (moves, " ", -1);

  for (size_t i = 0; words[i] != NULL; i++) {
    g_autoptr (GError) error = NULL;

    table_play (table, words[i], &error);
    g_assert_no_error (error);
  }
}

void
table_await_answer (Table *table)
{
  while (table_state_is_computers_turn (table_get_state (table)))
    g_main_context_iteration (NULL, TRUE);
}

char *
table_summarize (Table *table)
{
  g_autoptr (GArray) rounds = table_read_history (table, 0, 1000, NULL);
  g_auto (SavedTable) saved = { 0 };
  GString *text = g_string_new (NULL);

  table_save_pack (table_get_state (table), &saved);
  g_string_printf (text, "revision %u, starter %d, [%s] [%s], resigner %d, %s, %d %d %u:",
                   (unsigned) saved.revision, saved.starter, saved.moves, saved.undone,
                   saved.resigner, standing_words[saved.standing], saved.person_moved,
                   saved.is_recorded, saved.achievements);
  for (int i = 0; i < N_STATISTICS; i++)
    g_string_append_printf (text, " %u", saved.statistics.counts[i]);

  for (unsigned i = 0; rounds != NULL && i < rounds->len; i++) {
    const SavedRound *round = &g_array_index (rounds, SavedRound, i);

    g_string_append_printf (text, "; %s %s", round->moves, state_words[round->state]);
  }
  return g_string_free (text, FALSE);
}

char *
table_dup_moves (const Table *table)
{
  const Round *round = &table_get_state (table)->round;

  return notation_write_moves (round->rules, round->line.moves, round->ply);
}
