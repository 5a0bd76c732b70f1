/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "refusal.h"
#include "store/backup.h"
#include "store/stamp.h"
#include "store/store-private.h"

#include <glib/gstdio.h>
#include <stdlib.h>

static void
finalize_statement (gpointer statement)
{
  sqlite3_finalize (statement);
}

Store *
store_new (const char *folder)
{
  Store *store = g_new0 (Store, 1);

  store->folder = g_strdup (folder);
  store->name = g_build_filename (folder, "saves.db", NULL);
  store->folder_lock = -1;
  store->file.fd = -1;
  store->watch = -1;
  store->statements = g_hash_table_new_full (NULL, NULL, NULL, finalize_statement);
  store->status = STORE_UNAVAILABLE;
  store->trouble = g_strdup ("the saves are not open yet; try again");
  return store;
}

void
store_free (Store *store)
{
  store_hand_over (store);
  g_hash_table_unref (store->statements);
  g_free (store->trouble);
  g_free (store->kept_path);
  g_free (store->path);
  g_free (store->name);
  g_free (store->folder);
  g_free (store);
}

StoreStatus
store_get_status (const Store *store)
{
  return store->status;
}

static int
run_func (Store *store, StoreFunc func, gpointer user_data)
{
  int result = func (store, user_data);
  sqlite3_stmt *statement = NULL;

  while ((statement = sqlite3_next_stmt (store->database, statement)) != NULL)
    sqlite3_reset (statement);
  return result;
}

static int
run_sql (Store *store, const char *sql)
{
  sqlite3_stmt *statement;
  int result = store_prepare (store, sql, &statement);

  if (result != SQLITE_OK)
    return result;
  sqlite3_step (statement);
  return sqlite3_reset (statement);
}

static bool
fail (Store *store, int result, GError **error)
{
  if (database_is_damaged (result)) {
    store->is_damaged = true;
    store_disconnect (store);
    store_set_trouble (store, STORE_UNAVAILABLE,
                       "%s is damaged; try again, and it will be recovered", store->path);
  }
  return store_check_open (store, error) &&
         refuse (error, REFUSAL_STORAGE,
                 "%s: %s; nothing was changed, so see that the disk has room and is writable, and "
                 "try again",
                 store->path, sqlite3_errstr (result));
}

void
store_begin_reading (Store *store)
{
  if (store->status == STORE_OPEN)
    run_sql (store, "BEGIN");
}

void
store_end_reading (Store *store)
{
  if (store->database != NULL && !sqlite3_get_autocommit (store->database))
    run_sql (store, "ROLLBACK");
}

bool
store_read (Store *store, StoreFunc func, gpointer user_data, GError **error)
{
  if (!store_check_open (store, error))
    return false;

  int result = run_func (store, func, user_data);
  return result == SQLITE_OK || fail (store, result, error);
}

/* If only the sync failed, the log holds the whole change, and a crash would bring it back. A
 * commit that changes nothing writes over it, even if it too can't be synced. */
static void
erase_failed_commit (Store *store)
{
  const char *sql = "PRAGMA user_version = " G_STRINGIFY (FORMAT_CURRENT);

  sqlite3_exec (store->database, sql, NULL, NULL, NULL);
  /* On a full disk, this may also make room. */
  store_empty_log (store);
}

static int
write_stamp (Store *store, uint32_t stamp)
{
  g_autofree char *sql = g_strdup_printf ("PRAGMA schema_version = %u", stamp);

  return sqlite3_exec (store->database, sql, NULL, NULL, NULL);
}

static void
note_commit (Store *store, uint32_t stamp)
{
  store->log_stamp = stamp;
  held_file_accept (&store->file, stamp);
  store_empty_log_soon (store);
}

static int
run_transaction (Store *store, StoreFunc func, gpointer user_data)
{
  bool begins_log = store->log_stamp == store->file.stamp;
  uint32_t stamp = begins_log ? stamp_make_next (store->file.stamp) : store->log_stamp;
  int result = run_sql (store, "BEGIN IMMEDIATE");

  if (result == SQLITE_OK)
    result = run_func (store, func, user_data);
  if (result == SQLITE_OK && begins_log)
    result = write_stamp (store, stamp);
  if (result == SQLITE_OK)
    result = run_sql (store, "COMMIT");
  if (result == SQLITE_OK) {
    note_commit (store, stamp);
    return SQLITE_OK;
  }

  if (!sqlite3_get_autocommit (store->database))
    run_sql (store, "ROLLBACK");
  if (result != SQLITE_BUSY && !database_is_damaged (result))
    erase_failed_commit (store);
  return result;
}

bool
store_write (Store *store, StoreFunc func, gpointer user_data, GError **error)
{
  store_end_reading (store);
  if (!store_check_undisturbed (store, error))
    return false;

  int result = store->is_read_only ? store_reconnect (store) : SQLITE_OK;
  if (result == SQLITE_OK)
    result = run_transaction (store, func, user_data);

  /* SQLite quietly opens for reading what it can't open for writing, and never tries again. */
  if (result == SQLITE_READONLY)
    store->is_read_only = true;
  return result == SQLITE_OK || fail (store, result, error);
}

bool
store_back_up (Store *store, const char *path, GError **error)
{
  char resolved[PATH_MAX];
  const char *target = realpath (path, resolved) != NULL ? resolved : path;

  if (!store_check_undisturbed (store, error) || !backup_check_target (target, store->path, error))
    return false;

  /* A damaged copy must not take the place of a good one. */
  int result = database_check_soundness (store->database);
  if (result != SQLITE_OK)
    return fail (store, result, error);

  result = backup_write (store->database, target);
  return result == SQLITE_OK ||
         refuse (error, REFUSAL_STORAGE, "%s can't be written: %s", path, sqlite3_errstr (result));
}

bool
store_restore (Store *store, const char *path, GError **error)
{
  char resolved[PATH_MAX];
  g_autoptr (sqlite3) backup = backup_open (realpath (path, resolved) ? resolved : path, error);

  if (backup == NULL || !store_check_undisturbed (store, error))
    return false;

  int result = store_keep_copy (store, store->path);
  if (result != SQLITE_OK)
    return fail (store, result, error);

  /* Closing empties the log, so that a kill leaves either file whole. */
  store_disconnect (store);
  result = backup_write (backup, store->path);
  store_close_for_now (store);
  if (result == SQLITE_OK)
    return true;

  g_unlink (store->kept_path);
  g_clear_pointer (&store->kept_path, g_free);
  return refuse (error, REFUSAL_STORAGE, "%s can't be written: %s; nothing was changed",
                 store->path, sqlite3_errstr (result));
}
