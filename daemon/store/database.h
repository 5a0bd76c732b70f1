/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The saves as an SQLite file: how it is made, opened and closed. Functions
 * return SQLite's result codes. */

#pragma once

#include "store/formats.h"

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

#define DATABASE_PAGE_SIZE 4096

/* Returned for a file of a later format. SQLite itself never returns this code. */
#define DATABASE_NEWER SQLITE_FORMAT

G_DEFINE_AUTOPTR_CLEANUP_FUNC (sqlite3, sqlite3_close)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (sqlite3_stmt, sqlite3_finalize)

/* Whether commits wait in a write-ahead log beside the file. */
bool database_has_log (const char *path);

/* Removes the log if it was written over a file with another stamp; see stamp.h. */
void database_drop_foreign_log (const char *path, uint32_t file_stamp);

/* Whether the file has a size that a database can have. */
bool database_is_whole (const char *path);

/* Opens an existing file for durable writes. */
int database_open (const char *path, sqlite3 **database);

/* Opens it where the disk is too full or too read-only for database_open(). */
int database_open_to_read (const char *path, sqlite3 **database);

/* Closes it without moving the write-ahead log into the file. */
void database_close_untouched (sqlite3 *database);

/* The value of a pragma, or of any statement that gives one number. */
int database_read_number (sqlite3 *database, const char *sql, int *number);

/* Reads all of the file. */
int database_check_soundness (sqlite3 *database);

/* Whether a result says that the file's contents are not what was written. */
bool database_is_damaged (int result);

/* A new file is made as a draft beside the path, with no tables yet, and then put there in one
 * step, so that the path never holds half a database. Committing closes the draft. */
int database_begin_draft (const char *path, sqlite3 **draft);
int database_commit_draft (sqlite3 **draft);
int database_publish_draft (const char *path);

/* Renames any finished file to the path, whose old log goes. */
int database_put_in_place (const char *draft_path, const char *path);

/* "PATH.LABEL-TIME", for a file that is kept beside the saves. */
char *database_name_kept_file (const char *path, const char *label);
