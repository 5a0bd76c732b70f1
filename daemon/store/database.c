/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "store/database.h"

#include "store/stamp.h"

#include <glib/gstdio.h>
#include <unistd.h>

#define APPLICATION_ID 0x50726c72 /* "Prlr" */
#define BUSY_TIMEOUT_MS 250

/* clang-format off */
static const char draft_settings[] =
  "PRAGMA page_size = " G_STRINGIFY (DATABASE_PAGE_SIZE) ";"
  "PRAGMA journal_mode = OFF;"
  "BEGIN;"
  "PRAGMA application_id = " G_STRINGIFY (APPLICATION_ID);
/* clang-format on */

/* A short log is soon written over in place, which syncs faster than a growing one. The cache is
 * small because the service keeps what it needs in memory anyway. Deleted rows are wiped, or
 * recovery would bring them back. */
static const char durable_settings[] = "PRAGMA journal_mode = WAL;"
                                       "PRAGMA synchronous = FULL;"
                                       "PRAGMA wal_autocheckpoint = 64;"
                                       "PRAGMA cache_size = 32;"
                                       "PRAGMA secure_delete = ON;"
                                       "PRAGMA cell_size_check = ON;";

static goffset
size_of_file (const char *path)
{
  GStatBuf status;

  return g_stat (path, &status) == 0 ? status.st_size : 0;
}

bool
database_has_log (const char *path)
{
  g_autofree char *log = g_strconcat (path, "-wal", NULL);

  return size_of_file (log) > 0;
}

int
database_read_number (sqlite3 *database, const char *sql, int *number)
{
  g_autoptr (sqlite3_stmt) statement = NULL;
  int result = sqlite3_prepare_v2 (database, sql, -1, &statement, NULL);

  if (result != SQLITE_OK)
    return result;
  result = sqlite3_step (statement);
  if (result != SQLITE_ROW)
    return result;
  *number = sqlite3_column_int (statement, 0);
  return SQLITE_OK;
}

static int
check_format (sqlite3 *database)
{
  int application = 0;
  int format = 0;
  int result = database_read_number (database, "PRAGMA user_version", &format);

  if (result == SQLITE_OK)
    result = database_read_number (database, "PRAGMA application_id", &application);
  /* That is how SQLite reports a header whose own format number it does not know. */
  if (result == SQLITE_ERROR)
    return SQLITE_NOTADB;
  if (result != SQLITE_OK)
    return result;
  if (format > FORMAT_CURRENT)
    return DATABASE_NEWER;
  return application == APPLICATION_ID && format >= 1 ? SQLITE_OK : SQLITE_NOTADB;
}

static int
open_checked (const char *name, int flags, const char *before, const char *after, sqlite3 **out)
{
  sqlite3 *database = NULL;
  int result = sqlite3_open_v2 (name, &database, flags | SQLITE_OPEN_NOMUTEX, NULL);

  if (result == SQLITE_OK)
    result = sqlite3_busy_timeout (database, BUSY_TIMEOUT_MS);
  if (result == SQLITE_OK)
    result = sqlite3_exec (database, before, NULL, NULL, NULL);
  if (result == SQLITE_OK)
    result = check_format (database);
  if (result == SQLITE_OK)
    result = sqlite3_exec (database, after, NULL, NULL, NULL);

  if (result == SQLITE_OK)
    *out = database;
  else if (database != NULL)
    database_close_untouched (database);
  return result;
}

bool
database_is_whole (const char *path)
{
  goffset size = size_of_file (path);

  /* SQLite would take an empty file for a new database, and pad a cut page with zeros. A log makes
   * good a page that was being added. */
  return size > 0 && (size % DATABASE_PAGE_SIZE == 0 || database_has_log (path));
}

int
database_open (const char *path, sqlite3 **database)
{
  if (!database_is_whole (path))
    return SQLITE_NOTADB;
  if (g_access (path, W_OK) < 0)
    return SQLITE_READONLY;
  return open_checked (path, SQLITE_OPEN_READWRITE, "", durable_settings, database);
}

int
database_open_to_read (const char *path, sqlite3 **database)
{
  /* The log's index normally lives in a file, for which there may be no room or no permission.
   * Without a log it is not needed, and an exclusive connection keeps it in memory. */
  if (!database_has_log (path)) {
    g_autofree char *escaped = g_uri_escape_string (path, "/", FALSE);
    g_autofree char *uri = g_strconcat ("file:", escaped, "?immutable=1", NULL);

    return open_checked (uri, SQLITE_OPEN_READONLY | SQLITE_OPEN_URI, "", "", database);
  }
  if (open_checked (path, SQLITE_OPEN_READONLY, "", "", database) == SQLITE_OK)
    return SQLITE_OK;
  return open_checked (path, SQLITE_OPEN_READWRITE, "PRAGMA locking_mode = EXCLUSIVE",
                       "PRAGMA query_only = ON", database);
}

void
database_close_untouched (sqlite3 *database)
{
  const char *path = sqlite3_db_filename (database, "main");

  /* An empty log is best tidied away as usual. */
  if (path != NULL && database_has_log (path))
    sqlite3_db_config (database, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);
  sqlite3_close (database);
}

int
database_check_soundness (sqlite3 *database)
{
  int is_sound = 0;
  int result = database_read_number (
      database, "SELECT integrity_check = 'ok' AND page_size = " G_STRINGIFY (DATABASE_PAGE_SIZE) " FROM "
                                        "pragma_integrity_check, pragma_page_size",
                    &is_sound);

  return result == SQLITE_OK && !is_sound ? SQLITE_CORRUPT : result;
}

bool
database_is_damaged (int result)
{
  return result == SQLITE_CORRUPT || result == SQLITE_NOTADB;
}

static void
remove_beside (const char *path, const char *suffix)
{
  g_autofree char *name = g_strconcat (path, suffix, NULL);

  g_unlink (name);
}

static void
remove_log (const char *path)
{
  remove_beside (path, "-wal");
  remove_beside (path, "-shm");
}

void
database_drop_foreign_log (const char *path, uint32_t file_stamp)
{
  sqlite3 *database = NULL;
  int log_stamp = 0;

  if (!database_has_log (path))
    return;

  /* A writable schema makes SQLite put up with a file that is shorter than the log says. */
  sqlite3_open_v2 (path, &database, SQLITE_OPEN_READONLY, NULL);
  sqlite3_exec (database, "PRAGMA writable_schema = ON", NULL, NULL, NULL);
  int result = database_read_number (database, "PRAGMA schema_version", &log_stamp);
  sqlite3_close (database);

  if (result == SQLITE_OK && !stamp_follows (log_stamp, file_stamp))
    remove_log (path);
}

int
database_begin_draft (const char *path, sqlite3 **draft)
{
  g_autofree char *name = g_strconcat (path, ".new", NULL);
  g_autoptr (sqlite3) database = NULL;
  int result;

  g_unlink (name);
  result = sqlite3_open (name, &database);
  if (result == SQLITE_OK)
    result = sqlite3_exec (database, draft_settings, NULL, NULL, NULL);
  if (result == SQLITE_OK)
    *draft = g_steal_pointer (&database);
  return result;
}

int
database_commit_draft (sqlite3 **draft)
{
  g_autoptr (sqlite3) database = g_steal_pointer (draft);

  return sqlite3_exec (database, "COMMIT; PRAGMA journal_mode = WAL", NULL, NULL, NULL);
}

int
database_publish_draft (const char *path)
{
  g_autofree char *name = g_strconcat (path, ".new", NULL);

  /* SQLite syncs the folder with the log's first commit, which makes the new name durable too. */
  return database_put_in_place (name, path);
}

int
database_put_in_place (const char *draft_path, const char *path)
{
  remove_log (path);
  return g_rename (draft_path, path) == 0 ? SQLITE_OK : SQLITE_CANTOPEN;
}

char *
database_name_kept_file (const char *path, const char *label)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_utc ();
  g_autofree char *time = g_date_time_format (now, "%Y%m%dT%H%M%SZ");
  char *name = g_strdup_printf ("%s.%s-%s", path, label, time);

  for (unsigned i = 2; g_file_test (name, G_FILE_TEST_EXISTS); i++) {
    g_free (name);
    name = g_strdup_printf ("%s.%s-%s-%u", path, label, time, i);
  }
  return name;
}
