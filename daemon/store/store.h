/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Holds the saves: the lock on them, the connection, and what to do when either fails. saves.h has
 * what is kept in them. Errors are REFUSAL_STORAGE, unless a caller's file is at fault. */

#pragma once

#include "store/database.h"

typedef enum {
  STORE_OPEN,
  STORE_BUSY,  /* another service holds the saves */
  STORE_NEWER, /* a later release wrote them */
  STORE_UNAVAILABLE,
} StoreStatus;

typedef enum {
  STORE_UNCHANGED, /* open or not */
  STORE_OPENED,    /* on saves that may be any */
  STORE_SALVAGED,  /* on what is left of the same saves */
} StoreRefresh;

typedef struct Store Store;

/* Does the work of one read or one transaction, and returns an SQLite result code. */
typedef int (*StoreFunc) (Store *store, gpointer user_data);

/* It starts out closed. */
Store *store_new (const char *folder);
void store_free (Store *store);

StoreStatus store_get_status (const Store *store);
bool store_check_open (const Store *store, GError **error);

/* Opens the saves if they are not open, or if another program has changed them, and recovers them
 * if they are damaged. Waits so long for the lock. */
StoreRefresh store_refresh (Store *store, GTimeSpan patience);

/* False while they are open, and the kernel has told of no other program at them. */
bool store_may_be_disturbed (const Store *store);

/* Where the saves that were last replaced are kept, or NULL. It is told once. */
char *store_take_kept_path (Store *store);

/* The paths are absolute. After a restore, failed or not, the store must be refreshed. */
bool store_back_up (Store *store, const char *path, GError **error);
bool store_restore (Store *store, const char *path, GError **error);

/* Leaves one whole file and lets go of it, for good. */
void store_hand_over (Store *store);

bool store_read (Store *store, StoreFunc func, gpointer user_data, GError **error);
/* The reads between these take SQLite's locks only once. A write ends that early. */
void store_begin_reading (Store *store);
void store_end_reading (Store *store);

/* Either all that func wrote is on disk, or none of it. */
bool store_write (Store *store, StoreFunc func, gpointer user_data, GError **error);

/* For a StoreFunc: a statement that is prepared once, and reset after the func returns. The SQL
 * must be a constant. */
int store_prepare (Store *store, const char *sql, sqlite3_stmt **statement);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Store, store_free)
