/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "store/salvage.h"

#include "store/database.h"

#include <glib/gstdio.h>
#include <string.h>
#include <unistd.h>

/* Rows are numbered from 1 without large gaps, so none lies further ahead than this. */
#define MAX_SKIP G_MAXUINT32
/* A page holds fewer rows than this, so that skipping one page misses no row of the next. */
#define ROWS_SKIPPED_SINGLY 128
/* Where an SQLite header keeps the size of the file in pages. */
#define PAGE_COUNT_OFFSET 28

typedef struct {
  sqlite3_stmt *select;
  sqlite3_stmt *insert;
  sqlite3_int64 last_row;
} Copy;

static int
insert_row (Copy *copy)
{
  int result;

  for (int i = 0; i < sqlite3_bind_parameter_count (copy->insert); i++)
    sqlite3_bind_value (copy->insert, i + 1, sqlite3_column_value (copy->select, i + 1));
  sqlite3_step (copy->insert);
  result = sqlite3_reset (copy->insert);

  /* A row of nonsense is left behind. */
  return result == SQLITE_MISMATCH || result == SQLITE_TOOBIG ? SQLITE_OK : result;
}

/* Copies rows until the end (SQLITE_DONE), the next damage (SQLITE_CORRUPT) or a failed write. */
static int
copy_from (Copy *copy, sqlite3_int64 first_row)
{
  int result;

  sqlite3_reset (copy->select);
  sqlite3_bind_int64 (copy->select, 1, first_row);
  while ((result = sqlite3_step (copy->select)) == SQLITE_ROW) {
    sqlite3_int64 row = sqlite3_column_int64 (copy->select, 0);

    if (row <= copy->last_row || row - copy->last_row > MAX_SKIP)
      return SQLITE_CORRUPT;
    copy->last_row = row;
    result = insert_row (copy);
    if (result != SQLITE_OK)
      return result;
  }
  return result == SQLITE_DONE ? SQLITE_DONE : SQLITE_CORRUPT;
}

/* Debian's SQLite has no recovery API, so this steps over damage by seeking ever further on. */
static int
copy_rows (Copy *copy)
{
  for (sqlite3_int64 skip = 1; skip <= MAX_SKIP; skip += 1 + skip / ROWS_SKIPPED_SINGLY) {
    sqlite3_int64 last_row = copy->last_row;
    int result = copy_from (copy, last_row + skip);

    if (result != SQLITE_CORRUPT)
      return result == SQLITE_DONE ? SQLITE_OK : result;
    if (copy->last_row > last_row)
      skip = 0;
  }
  return SQLITE_OK;
}

static int
prepare_select (sqlite3 *damaged, const char *table, sqlite3_stmt **select)
{
  g_autofree char *sql =
      g_strdup_printf ("SELECT rowid, * FROM %s WHERE rowid >= ? ORDER BY rowid", table);

  return sqlite3_prepare_v2 (damaged, sql, -1, select, NULL);
}

/* SQLITE_NOTFOUND if the damaged file no longer says what the table is. */
static int
copy_table (sqlite3 *damaged, sqlite3 *draft, const char *table)
{
  g_autoptr (sqlite3_stmt) select = NULL;
  g_autoptr (sqlite3_stmt) insert = NULL;
  g_autoptr (GString) sql = g_string_new (NULL);

  if (damaged == NULL || prepare_select (damaged, table, &select) != SQLITE_OK)
    return SQLITE_NOTFOUND;

  g_string_printf (sql, "INSERT OR IGNORE INTO %s VALUES (?", table);
  for (int i = 2; i < sqlite3_column_count (select); i++)
    g_string_append (sql, ", ?");
  g_string_append_c (sql, ')');
  if (sqlite3_prepare_v2 (draft, sql->str, -1, &insert, NULL) != SQLITE_OK)
    return SQLITE_NOTFOUND;

  return copy_rows (&(Copy){ .select = select, .insert = insert });
}

static sqlite3 *
open_damaged (const char *path)
{
  sqlite3 *damaged = NULL;
  GStatBuf status;

  /* SQLite would delete the log of an empty file. */
  if (g_stat (path, &status) < 0 || status.st_size == 0)
    return NULL;

  /* A writable schema makes SQLite put up with a file that is shorter than its header says. */
  sqlite3_open_v2 (path, &damaged, SQLITE_OPEN_READONLY, NULL);
  sqlite3_exec (damaged, "PRAGMA writable_schema = ON; PRAGMA cell_size_check = ON", NULL, NULL,
                NULL);
  return damaged;
}

/* The first page holds only the header and the schema, which are the same in every file of one
 * format. This opens a copy in memory with the empty draft's first page in place of its own. */
static sqlite3 *
open_with_new_first_page (const char *path, sqlite3 *draft)
{
  g_autoptr (GMappedFile) file = g_mapped_file_new (path, FALSE, NULL);
  gsize size = file != NULL ? g_mapped_file_get_length (file) : 0;
  unsigned char *empty = sqlite3_serialize (draft, "main", NULL, 0);
  unsigned char *image = sqlite3_malloc64 (size);
  sqlite3 *mended = NULL;

  if (size > DATABASE_PAGE_SIZE && empty != NULL && image != NULL &&
      sqlite3_open (":memory:", &mended) == SQLITE_OK) {
    memcpy (image, g_mapped_file_get_contents (file), size);
    memcpy (image, empty, DATABASE_PAGE_SIZE);
    memset (image + PAGE_COUNT_OFFSET, 0, sizeof (guint32));
    sqlite3_deserialize (mended, "main", g_steal_pointer (&image), size, size,
                         SQLITE_DESERIALIZE_FREEONCLOSE | SQLITE_DESERIALIZE_READONLY);
    sqlite3_exec (mended, "PRAGMA cell_size_check = ON", NULL, NULL, NULL);
  }
  sqlite3_free (image);
  sqlite3_free (empty);
  return mended;
}

static int
copy_tables (const char *path, sqlite3 *draft)
{
  g_autoptr (sqlite3) mended = open_with_new_first_page (path, draft);
  g_autoptr (sqlite3) damaged = open_damaged (path);

  for (size_t i = 0; database_tables[i] != NULL; i++) {
    int result = copy_table (damaged, draft, database_tables[i]);

    if (result == SQLITE_NOTFOUND)
      result = copy_table (mended, draft, database_tables[i]);
    if (result != SQLITE_OK && result != SQLITE_NOTFOUND)
      return result;
  }
  return SQLITE_OK;
}

static int
leave_notice (sqlite3 *draft, const char *damaged_path)
{
  char *sql = sqlite3_mprintf ("INSERT INTO notices (kind, detail) VALUES ('saves-recovered', %Q)",
                               damaged_path);
  int result = sqlite3_exec (draft, sql, NULL, NULL, NULL);

  sqlite3_free (sql);
  return result;
}

static char *
find_free_name (const char *path)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_utc ();
  g_autofree char *stamp = g_date_time_format (now, "%Y%m%dT%H%M%SZ");
  char *name = g_strdup_printf ("%s.damaged-%s", path, stamp);

  for (unsigned i = 2; g_file_test (name, G_FILE_TEST_EXISTS); i++) {
    g_free (name);
    name = g_strdup_printf ("%s.damaged-%s-%u", path, stamp, i);
  }
  return name;
}

/* A link leaves no moment without saves at the path; not every file system has links. */
static bool
keep_as (const char *path, const char *name, const char *suffix)
{
  g_autofree char *from = g_strconcat (path, suffix, NULL);
  g_autofree char *to = g_strconcat (name, suffix, NULL);
  GStatBuf status;

  if (suffix[0] != '\0' && (g_stat (from, &status) < 0 || status.st_size == 0))
    return true;
  return link (from, to) == 0 || g_rename (from, to) == 0;
}

int
salvage (const char *path)
{
  g_autofree char *name = find_free_name (path);
  g_autofree char *shown_name = g_filename_display_name (name);
  g_autoptr (sqlite3) draft = NULL;
  int result = database_begin_draft (path, &draft);

  if (result == SQLITE_OK)
    result = copy_tables (path, draft);
  if (result == SQLITE_OK)
    result = leave_notice (draft, shown_name);
  if (result == SQLITE_OK)
    result = database_commit_draft (&draft);
  if (result != SQLITE_OK)
    return result;

  if (!keep_as (path, name, "") || !keep_as (path, name, "-wal"))
    return SQLITE_CANTOPEN;
  g_warning ("The saves were damaged. What could be read is kept, and so is the old file: %s",
             shown_name);
  return database_publish_draft (path);
}
