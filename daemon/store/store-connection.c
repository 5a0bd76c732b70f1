/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Takes hold of the saves, and lets go of them. */

#include "refusal.h"
#include "store/migration.h"
#include "store/salvage.h"
#include "store/store-private.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <stdlib.h>
#include <sys/file.h>
#include <unistd.h>

#define LOCK_POLL_INTERVAL (2 * G_TIME_SPAN_MILLISECOND)

void
store_set_trouble (Store *store, StoreStatus status, const char *format, ...)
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

bool
store_check_open (const Store *store, GError **error)
{
  return store->status == STORE_OPEN || refuse (error, REFUSAL_STORAGE, "%s", store->trouble);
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

/* Letting go */

void
store_disconnect (Store *store)
{
  g_clear_handle_id (&store->pause_timer, g_source_remove);
  g_hash_table_remove_all (store->statements);
  if (store->is_damaged)
    g_clear_pointer (&store->database, database_close_untouched);
  else
    g_clear_pointer (&store->database, sqlite3_close);
  held_file_close (&store->file);
}

static void
release (Store *store)
{
  store_disconnect (store);
  if (store->folder_lock >= 0)
    close (store->folder_lock);
  store->folder_lock = -1;
}

void
store_close_for_now (Store *store)
{
  release (store);
  store->status = STORE_UNAVAILABLE;
  g_free (store->trouble);
  store->trouble = g_strdup ("the saves have just been replaced; try again");
}

void
store_hand_over (Store *store)
{
  store_check_undisturbed (store, NULL);
  release (store);
  store_end_watching (store);
  store->is_handed_over = true;
  store_set_trouble (store, STORE_UNAVAILABLE, LEAVING_MESSAGE);
}

/* Taking hold */

static void
set_busy (Store *store, const char *elsewhere)
{
  store_set_trouble (store, STORE_BUSY,
                     "a Parlor service on another %s holds the saves; close its front ends, and "
                     "try again once it has left",
                     elsewhere);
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
lock_folder (Store *store, GTimeSpan patience)
{
  gint64 deadline = g_get_monotonic_time () + patience;

  if (store->folder_lock >= 0)
    return true;

  if (g_mkdir_with_parents (store->folder, S_IRWXU) == 0)
    store->folder_lock = open (store->folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  if (store->folder_lock < 0) {
    store_set_trouble (store, STORE_UNAVAILABLE, "%s can't be opened: %s", store->folder,
                       g_strerror (errno));
    return false;
  }

  while (flock (store->folder_lock, LOCK_EX | LOCK_NB) < 0) {
    if (errno != EWOULDBLOCK) {
      store_set_trouble (store, STORE_UNAVAILABLE, "%s can't be locked: %s", store->folder,
                         g_strerror (errno));
      return false;
    }
    if (g_get_monotonic_time () >= deadline) {
      set_busy (store, "bus");
      return false;
    }
    g_usleep (LOCK_POLL_INTERVAL);
  }

  make_private (store->folder);
  make_private (store->name);
  return true;
}

static bool
create_file (Store *store)
{
  g_autoptr (sqlite3) draft = NULL;
  int result = database_begin_draft (store->name, &draft);

  if (result == SQLITE_OK)
    result = format_upgrade (draft, 0);
  if (result == SQLITE_OK)
    result = database_commit_draft (&draft);
  if (result == SQLITE_OK)
    result = database_publish_draft (store->name);

  /* No other saves have come, so whatever the tables still know is right. */
  store->is_damaged = false;
  store->is_replaced = false;
  store->is_salvaged = result == SQLITE_OK;
  if (result != SQLITE_OK)
    store_set_trouble (store, STORE_UNAVAILABLE, "%s can't be made: %s", store->name,
                       sqlite3_errstr (result));
  return result == SQLITE_OK;
}

/* All that follows works on a link's target, so that the link stays. */
static bool
hold_file (Store *store)
{
  char path[PATH_MAX];

  held_file_close (&store->file);
  int failure = realpath (store->name, path) ? held_file_open (&store->file, path) : errno;
  if (failure == 0) {
    g_free (store->path);
    store->path = g_strdup (path);
  } else if (failure == EAGAIN) {
    set_busy (store, "machine");
  } else if (failure == ENOENT) {
    store_set_trouble (store, STORE_UNAVAILABLE,
                       "%s is a link to a file that is not there; bring that back, or remove the "
                       "link",
                       store->name);
  } else {
    store_set_trouble (store, STORE_UNAVAILABLE, "%s can't be opened: %s", store->name,
                       g_strerror (failure));
  }
  return failure == 0;
}

/* The result is that of opening for writing. Where it failed, reading may still work. */
static void
conclude_connecting (Store *store, int result)
{
  int reading = result;

  store->is_read_only = result != SQLITE_OK;
  if (store->is_read_only && result != DATABASE_NEWER && !store->is_damaged) {
    reading = database_open_to_read (store->path, &store->database);
    if (reading == SQLITE_OK)
      reading = migration_run_in_memory (&store->database);
  }

  if (reading == SQLITE_OK) {
    store->status = STORE_OPEN;
    g_clear_pointer (&store->trouble, g_free);
    store_begin_watching (store);
  } else if (reading == DATABASE_NEWER) {
    store_set_trouble (store, STORE_NEWER,
                       "%s was written by a newer Parlor, and is left untouched; upgrade Parlor, "
                       "or move that file away",
                       store->path);
  } else {
    store_set_trouble (store, STORE_UNAVAILABLE, "%s can't be opened: %s", store->path,
                       sqlite3_errstr (result));
  }
}

int
store_reconnect (Store *store)
{
  store_disconnect (store);
  if ((held_file_is_vacant (store->name) && !create_file (store)) || !hold_file (store))
    return SQLITE_CANTOPEN;
  if (store->file.has_header)
    database_drop_foreign_log (store->path, store->file.stamp);

  int result = store->is_damaged ? SQLITE_CORRUPT : database_open (store->path, &store->database);
  if (result == SQLITE_OK)
    result = migration_run (&store->database, store->path);
  if (database_is_damaged (result) && (result = salvage (store->path)) == SQLITE_OK) {
    store->is_damaged = false;
    store->is_salvaged = true;
    if (!hold_file (store))
      return SQLITE_CANTOPEN;
    result = database_open (store->path, &store->database);
  }
  conclude_connecting (store, result);
  return result;
}

StoreRefresh
store_refresh (Store *store, GTimeSpan patience)
{
  if (store->is_handed_over || store_check_undisturbed (store, NULL))
    return STORE_UNCHANGED;

  if (lock_folder (store, patience))
    store_reconnect (store);
  if (store->status != STORE_OPEN) {
    release (store);
    return STORE_UNCHANGED;
  }

  StoreRefresh refresh = store->is_salvaged && !store->is_replaced ? STORE_SALVAGED : STORE_OPENED;
  store->is_salvaged = false;
  store->is_replaced = false;
  return refresh;
}
