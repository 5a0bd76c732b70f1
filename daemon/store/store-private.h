/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* What store.c, which reads and writes, shares with the files that open and watch the saves. */

#pragma once

#include "store/held-file.h"
#include "store/store.h"

struct Store {
  char *folder;
  char *name;      /* saves.db in the folder, which may be a link */
  char *path;      /* where that led when it was last opened */
  int folder_lock; /* or -1 */
  HeldFile file;
  sqlite3 *database;
  GHashTable *statements; /* by the address of their SQL */

  uint32_t log_stamp;
  int data_version; /* which a write by another connection changes */
  gint64 last_activity;
  guint pause_timer;
  int watch; /* an inotify instance, or -1 */
  guint watch_source;
  bool has_file_event; /* since the file was last looked at */
  char *kept_path;

  StoreStatus status;
  char *trouble; /* why it is not open */
  bool is_read_only;
  bool is_damaged;
  bool is_replaced; /* since it was last open */
  bool is_salvaged; /* likewise */
  bool is_handed_over;
};

/* store-connection.c */

void store_set_trouble (Store *store, StoreStatus status, const char *format, ...)
    G_GNUC_PRINTF (3, 4);

/* Returns why the new connection is no good for writing. */
int store_reconnect (Store *store);
void store_disconnect (Store *store);
/* Until the next refresh, which is never far. */
void store_close_for_now (Store *store);

/* store-watch.c */

void store_begin_watching (Store *store);
void store_end_watching (Store *store);

/* Closes the saves if another program has changed them. Nothing may be written before this. */
bool store_check_undisturbed (Store *store, GError **error);

/* Moves the log into the file: now, or when writes pause. */
void store_empty_log (Store *store);
void store_empty_log_soon (Store *store);

/* Writes a backup under a new name beside that path, for store_take_kept_path(). */
int store_keep_copy (Store *store, const char *beside);
