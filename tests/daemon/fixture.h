/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* A lobby with the real games, on saves in a folder of the test's own, and no bus. */

#pragma once

#include "lobby.h"

typedef struct {
  char *folder;
  char *path; /* of the saves */
  Lobby *lobby;
} Fixture;

/* In place of g_test_init(). Loads $SHIPPED_PLUGINS from $PARLOR_PLUGIN_PATH. */
void fixture_init_tests (int *argc, char ***argv);
const Catalog *fixture_get_catalog (void);
const Rules *fixture_find_rules (const char *id);

/* The saves are not opened yet. */
Fixture *fixture_new (void);
void fixture_free (Fixture *fixture);

void fixture_open (Fixture *fixture);
void fixture_close (Fixture *fixture);
void fixture_restart (Fixture *fixture);

/* The file must exist. */
GBytes *fixture_read_file (const char *path);

/* The files that a kill would leave now, not opened yet. */
Fixture *fixture_copy (const Fixture *fixture);

Table *fixture_find_table (const Fixture *fixture, const char *name);

/* Runs SQL on the closed saves, and returns the first column of its last row, or NULL. */
char *fixture_run_sql (const Fixture *fixture, const char *sql);

/* Plays moves separated by spaces, each of which must be accepted. */
void table_play_all (Table *table, const char *moves);
void table_await_answer (Table *table);

/* Everything that is saved of a table and its history but times, as text to compare. */
char *table_summarize (Table *table);
char *table_dup_moves (const Table *table);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Fixture, fixture_free)
