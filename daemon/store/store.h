/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Holds the saves: the lock on them, the connection, and what to do when either fails. saves.h has
 * what is kept in them. Errors are REFUSAL_STORAGE. */

#pragma once

#include "store/database.h"

typedef enum {
  STORE_OPEN,
  STORE_BUSY,  /* another service holds the saves */
  STORE_NEWER, /* a later release wrote them */
  STORE_UNAVAILABLE,
} StoreStatus;

typedef struct Store Store;

/* Does the work of one read or one transaction, and returns an SQLite result code. */
typedef int (*StoreFunc) (Store *store, gpointer user_data);

/* It starts out closed. */
Store *store_new (const char *folder);
void store_free (Store *store);

const char *store_get_folder (const Store *store);
StoreStatus store_get_status (const Store *store);
bool store_check_open (const Store *store, GError **error);

/* Opens the saves if they are not open, or are no longer the file at their path, and recovers them
 * if they are damaged. Waits so long for the lock. True if they must now be read anew. */
bool store_refresh (Store *store, GTimeSpan patience);

/* Leaves one whole file and lets go of it, for good. */
void store_hand_over (Store *store);

bool store_read (Store *store, StoreFunc func, gpointer user_data, GError **error);

/* Either all that func wrote is on disk, or none of it. */
bool store_write (Store *store, StoreFunc func, gpointer user_data, GError **error);

/* For a StoreFunc: a statement that is prepared once, and reset after the func returns. The SQL
 * must be a constant. */
int store_prepare (Store *store, const char *sql, sqlite3_stmt **statement);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Store, store_free)
