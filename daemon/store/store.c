/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "store/store.h"

#include "refusal.h"
#include "store/salvage.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/file.h>
#include <unistd.h>

#define LOCK_POLL_INTERVAL (2 * G_TIME_SPAN_MILLISECOND)

struct Store {
  char *folder;
  char *path;
  int lock; /* the folder, or -1 */
  sqlite3 *database;
  GHashTable *statements; /* by the address of their SQL */

  StoreStatus status;
  char *trouble; /* why it is not open */
  bool is_read_only;
  bool is_damaged;
  bool is_handed_over;
};

static void G_GNUC_PRINTF (3, 4)
    set_trouble (Store *store, StoreStatus status, const char *format, ...)
{
  g_autofree char *trouble = NULL;
  va_list arguments;

  va_start (arguments, format);
  trouble = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  /* Every call tries again, and must not fill the log. */
  if (g_strcmp0 (trouble, store->trouble) != 0 && !store->is_handed_over)
    g_message ("Nothing can be saved: %s", trouble);
  g_free (store->trouble);
  store->trouble = g_steal_pointer (&trouble);
  store->status = status;
}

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
  store->path = g_build_filename (folder, "saves.db", NULL);
  store->lock = -1;
  store->statements = g_hash_table_new_full (NULL, NULL, NULL, finalize_statement);
  store->status = STORE_UNAVAILABLE;
  store->trouble = g_strdup ("the saves are not open yet; try again");
  return store;
}

static void
disconnect (Store *store)
{
  g_hash_table_remove_all (store->statements);
  if (store->is_damaged)
    g_clear_pointer (&store->database, database_close_untouched);
  else
    g_clear_pointer (&store->database, sqlite3_close);
}

static void
release (Store *store)
{
  disconnect (store);
  if (store->lock >= 0)
    close (store->lock);
  store->lock = -1;
}

void
store_hand_over (Store *store)
{
  release (store);
  store->is_handed_over = true;
  set_trouble (store, STORE_UNAVAILABLE, "the service is leaving; call again to start the next");
}

void
store_free (Store *store)
{
  release (store);
  g_hash_table_unref (store->statements);
  g_free (store->trouble);
  g_free (store->path);
  g_free (store->folder);
  g_free (store);
}

const char *
store_get_folder (const Store *store)
{
  return store->folder;
}

StoreStatus
store_get_status (const Store *store)
{
  return store->status;
}

bool
store_check_open (const Store *store, GError **error)
{
  return store->status == STORE_OPEN || refuse (error, REFUSAL_STORAGE, "%s", store->trouble);
}

/* Saves that were carried over from elsewhere may have come with any mode. */
static void
make_private (const char *path)
{
  GStatBuf status;

  if (g_stat (path, &status) == 0 && (status.st_mode & (S_IRWXG | S_IRWXO)) != 0)
    g_chmod (path, status.st_mode & S_IRWXU);
}

/* Locking the folder needs no room on the disk, and holds while the file in it is replaced. */
static bool
take_lock (Store *store, GTimeSpan patience)
{
  gint64 deadline = g_get_monotonic_time () + patience;

  if (store->lock >= 0)
    return true;

  if (g_mkdir_with_parents (store->folder, S_IRWXU) == 0)
    store->lock = open (store->folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  if (store->lock < 0) {
    set_trouble (store, STORE_UNAVAILABLE, "%s can't be opened: %s", store->folder,
                 g_strerror (errno));
    return false;
  }

  while (flock (store->lock, LOCK_EX | LOCK_NB) < 0) {
    if (errno != EWOULDBLOCK) {
      set_trouble (store, STORE_UNAVAILABLE, "%s can't be locked: %s", store->folder,
                   g_strerror (errno));
      return false;
    }
    if (g_get_monotonic_time () >= deadline) {
      set_trouble (store, STORE_BUSY,
                   "a Parlor service on another bus holds the saves; close its front ends, and "
                   "try again once it has left");
      return false;
    }
    g_usleep (LOCK_POLL_INTERVAL);
  }

  make_private (store->folder);
  make_private (store->path);
  return true;
}

static int
create_file (const char *path)
{
  g_autoptr (sqlite3) draft = NULL;
  int result = database_begin_draft (path, &draft);

  if (result == SQLITE_OK)
    result = database_commit_draft (&draft);
  return result == SQLITE_OK ? database_publish_draft (path) : result;
}

static int
connect_soundly (Store *store)
{
  int result = SQLITE_CORRUPT;

  if (g_access (store->path, F_OK) < 0 && errno == ENOENT) {
    store->is_damaged = false;
    result = create_file (store->path);
    if (result != SQLITE_OK)
      return result;
  }

  if (!store->is_damaged)
    result = database_open (store->path, &store->database);
  if (!database_is_damaged (result))
    return result;

  result = salvage (store->path);
  if (result != SQLITE_OK)
    return result;
  store->is_damaged = false;
  return database_open (store->path, &store->database);
}

/* Returns why the connection is no good for writing. */
static int
reconnect (Store *store)
{
  int result;

  disconnect (store);
  result = connect_soundly (store);
  store->is_read_only = result != SQLITE_OK;

  int reading = result;
  if (store->is_read_only && result != DATABASE_NEWER && !store->is_damaged)
    reading = database_open_to_read (store->path, &store->database);

  if (reading == SQLITE_OK) {
    store->status = STORE_OPEN;
    g_clear_pointer (&store->trouble, g_free);
  } else if (reading == DATABASE_NEWER) {
    set_trouble (store, STORE_NEWER,
                 "%s was written by a newer Parlor, and is left untouched; upgrade Parlor, or move "
                 "that file away",
                 store->path);
  } else {
    set_trouble (store, STORE_UNAVAILABLE, "%s can't be opened: %s", store->path,
                 sqlite3_errstr (result));
  }
  return result;
}

static bool
has_moved (const Store *store)
{
  int moved = 0;

  sqlite3_file_control (store->database, "main", SQLITE_FCNTL_HAS_MOVED, &moved);
  return moved != 0;
}

static void
empty_log (Store *store)
{
  sqlite3_wal_checkpoint_v2 (store->database, NULL, SQLITE_CHECKPOINT_TRUNCATE, NULL, NULL);
}

bool
store_refresh (Store *store, GTimeSpan patience)
{
  if (store->is_handed_over || (store->status == STORE_OPEN && !has_moved (store)))
    return false;

  if (store->status == STORE_OPEN) {
    /* The log belongs to the file that has gone, and not to whatever has its name now. */
    empty_log (store);
    release (store);
  }

  if (take_lock (store, patience))
    reconnect (store);
  if (store->status != STORE_OPEN)
    release (store);
  return store->status == STORE_OPEN;
}

int
store_prepare (Store *store, const char *sql, sqlite3_stmt **statement)
{
  int result = SQLITE_OK;

  *statement = g_hash_table_lookup (store->statements, sql);
  if (*statement == NULL) {
    result =
        sqlite3_prepare_v3 (store->database, sql, -1, SQLITE_PREPARE_PERSISTENT, statement, NULL);
    if (result == SQLITE_OK)
      g_hash_table_insert (store->statements, (gpointer) sql, *statement);
  }

  /* The SQL is right, so the schema is not. */
  return result == SQLITE_ERROR ? SQLITE_CORRUPT : result;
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
    disconnect (store);
    set_trouble (store, STORE_UNAVAILABLE, "%s is damaged; try again, and it will be recovered",
                 store->path);
  }
  return store_check_open (store, error) &&
         refuse (error, REFUSAL_STORAGE,
                 "%s: %s; nothing was changed, so see that the disk has room and is writable, and "
                 "try again",
                 store->path, sqlite3_errstr (result));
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
  sqlite3_exec (store->database, DATABASE_SET_FORMAT, NULL, NULL, NULL);
  /* On a full disk, this may also make room. */
  empty_log (store);
}

static int
run_transaction (Store *store, StoreFunc func, gpointer user_data)
{
  int result = run_sql (store, "BEGIN IMMEDIATE");

  if (result == SQLITE_OK)
    result = run_func (store, func, user_data);
  if (result == SQLITE_OK)
    result = run_sql (store, "COMMIT");
  if (result == SQLITE_OK)
    return SQLITE_OK;

  if (!sqlite3_get_autocommit (store->database))
    run_sql (store, "ROLLBACK");
  if (result != SQLITE_BUSY && !database_is_damaged (result))
    erase_failed_commit (store);
  return result;
}

bool
store_write (Store *store, StoreFunc func, gpointer user_data, GError **error)
{
  if (!store_check_open (store, error))
    return false;

  int result = store->is_read_only ? reconnect (store) : SQLITE_OK;
  if (result == SQLITE_OK)
    result = run_transaction (store, func, user_data);

  /* SQLite quietly opens for reading what it can't open for writing, and never tries again. */
  if (result == SQLITE_READONLY)
    store->is_read_only = true;
  return result == SQLITE_OK || fail (store, result, error);
}
