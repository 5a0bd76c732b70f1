/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Whole copies of the saves, each in one file. */

#pragma once

#include "store/database.h"

/* Gives a connection to the copy, even on failure. Returns an SQLite result code, as does the next.
 */
int backup_copy_pages (sqlite3 *source, const char *name, sqlite3 **copy);

/* Puts a copy at the path in one step, on disk and private. */
int backup_write (sqlite3 *source, const char *path);

/* Refuses a path at which a backup would destroy something other than an earlier backup. */
bool backup_check_target (const char *path, const char *saves_path, GError **error);

/* Opens a backup to read, or refuses one that is not sound saves of a known format. */
sqlite3 *backup_open (const char *path, GError **error);
