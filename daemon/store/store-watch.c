/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Notices when another program changes the open saves, and keeps them one whole file for such
 * programs to copy. */

#include "store/backup.h"
#include "store/stamp.h"
#include "store/store-private.h"

#include <glib-unix.h>
#include <stdio.h>
#include <sys/inotify.h>
#include <unistd.h>

#define PAUSE (500 * G_TIME_SPAN_MILLISECOND)

/* The log */

void
store_empty_log (Store *store)
{
  sqlite3_wal_checkpoint_v2 (store->database, NULL, SQLITE_CHECKPOINT_TRUNCATE, NULL, NULL);
  held_file_accept (&store->file, store->log_stamp);
}

static void
on_pause (gpointer user_data)
{
  Store *store = user_data;
  GTimeSpan left = store->last_activity + PAUSE - g_get_monotonic_time ();

  store->pause_timer = 0;
  if (left > 0)
    store->pause_timer = g_timeout_add_once (left / G_TIME_SPAN_MILLISECOND + 1, on_pause, store);
  else if (store_check_undisturbed (store, NULL) && database_has_log (store->path))
    store_empty_log (store);
}

static void
await_pause (Store *store)
{
  store->last_activity = g_get_monotonic_time ();
  if (store->pause_timer == 0)
    on_pause (store);
}

/* People copy the one file, and so do their backup programs. */
void
store_empty_log_soon (Store *store)
{
  /* Without a stamp of its own, the file can't be told from a backup that is copied over it. */
  if (stamp_is_unique (store->file.stamp))
    await_pause (store);
  else
    store_empty_log (store);
}

/* Watching */

static int
read_data_version (Store *store, int *version)
{
  sqlite3_stmt *statement;
  int result = store_prepare (store, "PRAGMA data_version", &statement);

  if (result != SQLITE_OK)
    return result;
  sqlite3_step (statement);
  *version = sqlite3_column_int (statement, 0);
  return sqlite3_reset (statement);
}

/* A call of a method looks at the file anyway. This is for windows that only follow or read. */
static gboolean
on_file_event (int fd, GIOCondition condition, gpointer user_data)
{
  Store *store = user_data;
  char events[BUFSIZ];

  store->has_file_event |= read (fd, events, sizeof events) > 0;
  await_pause (store);
  return G_SOURCE_CONTINUE;
}

bool
store_may_be_disturbed (const Store *store)
{
  return store->status != STORE_OPEN || store->watch < 0 || store->has_file_event;
}

void
store_begin_watching (Store *store)
{
  int log_stamp = 0;

  database_read_number (store->database, "PRAGMA schema_version", &log_stamp);
  store->log_stamp = log_stamp;
  read_data_version (store, &store->data_version);
  held_file_accept (&store->file, store->log_stamp);
  if (store->watch < 0 && (store->watch = inotify_init1 (IN_CLOEXEC | IN_NONBLOCK)) >= 0)
    store->watch_source =
        g_unix_fd_add_full (G_PRIORITY_HIGH, store->watch, G_IO_IN, on_file_event, store, NULL);
  inotify_add_watch (store->watch, store->path, IN_CLOSE_WRITE | IN_ATTRIB | IN_MOVE_SELF);
  if (!store->is_read_only && database_has_log (store->path))
    store_empty_log_soon (store);
}

void
store_end_watching (Store *store)
{
  g_clear_handle_id (&store->watch_source, g_source_remove);
  if (store->watch >= 0)
    close (store->watch);
  store->watch = -1;
}

/* Other saves */

int
store_keep_copy (Store *store, const char *beside)
{
  g_autofree char *path = database_name_kept_file (beside, "replaced");
  int result = backup_write (store->database, path);

  g_clear_pointer (&store->kept_path, g_free);
  if (result == SQLITE_OK)
    store->kept_path = g_steal_pointer (&path);
  return result;
}

char *
store_take_kept_path (Store *store)
{
  return g_steal_pointer (&store->kept_path);
}

/* The open file may be the only copy left. Where nothing has taken its place, play goes on. */
static void
rescue_moved_file (Store *store)
{
  store_empty_log (store);
  g_mkdir_with_parents (store->folder, S_IRWXU);

  int result = held_file_is_vacant (store->name) ? backup_write (store->database, store->name)
                                                 : store_keep_copy (store, store->name);
  if (result != SQLITE_OK)
    g_message ("The saves have gone from %s, and no copy could be kept: %s", store->name,
               sqlite3_errstr (result));
}

bool
store_check_undisturbed (Store *store, GError **error)
{
  if (!store_check_open (store, error))
    return false;

  FileChange change = held_file_check (&store->file, store->name, store->log_stamp);
  int data_version = store->data_version;

  store->has_file_event = false;
  if (change == FILE_UNCHANGED) {
    read_data_version (store, &data_version);
    if (data_version == store->data_version)
      return true;
  } else if (change == FILE_MOVED) {
    rescue_moved_file (store);
  } else {
    held_file_await_copy (&store->file);
    change = held_file_check (&store->file, store->name, store->log_stamp);
  }

  /* The next opening finds out whether the log belongs to the file. */
  sqlite3_db_config (store->database, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);
  store->is_replaced = change != FILE_TOUCHED;
  store_close_for_now (store);
  return store_check_open (store, error);
}
