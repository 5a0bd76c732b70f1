/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "store/page-scan.h"

#include <string.h>

/* The first byte of a page that holds a table's rows. */
#define LEAF_PAGE_TYPE 0x0d
#define MAX_COLUMNS 48

/* SQLite itself reads each page, as the only page of the only table in a database of its own. That
 * table is wider than any real one, and shows a blob, which no real one holds, beyond a row's end.
 * The row's width then tells which table it is from. */
typedef struct {
  sqlite3 *reader;
  unsigned char *image;                   /* two pages, the second of which is swapped */
  sqlite3_stmt *inserts[MAX_COLUMNS + 1]; /* by width */
} Scanner;

static void
drop_inserts (Scanner *scanner)
{
  for (size_t i = 0; i < G_N_ELEMENTS (scanner->inserts); i++)
    g_clear_pointer (&scanner->inserts[i], sqlite3_finalize);
}

static void
scanner_clear (Scanner *scanner)
{
  drop_inserts (scanner);
  sqlite3_close (scanner->reader);
  sqlite3_free (scanner->image);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Scanner, scanner_clear)

static int
prepare_reader (Scanner *scanner)
{
  g_autoptr (GString) sql = g_string_new (NULL);
  int result = sqlite3_open (":memory:", &scanner->reader);

  g_string_printf (sql, "PRAGMA page_size = %d; PRAGMA cell_size_check = ON; CREATE TABLE page (",
                   DATABASE_PAGE_SIZE);
  for (int i = 0; i < MAX_COLUMNS; i++)
    g_string_append_printf (sql, "c%d DEFAULT x'00'%s", i, i + 1 < MAX_COLUMNS ? ", " : ")");

  if (result == SQLITE_OK)
    result = sqlite3_exec (scanner->reader, sql->str, NULL, NULL, NULL);
  if (result != SQLITE_OK)
    return result;
  scanner->image = sqlite3_serialize (scanner->reader, "main", NULL, 0);
  return scanner->image != NULL ? SQLITE_OK : SQLITE_NOMEM;
}

static int
prepare_inserts (Scanner *scanner, sqlite3 *target, const RowShape *shapes)
{
  int result = SQLITE_OK;

  drop_inserts (scanner);
  for (const RowShape *shape = shapes; result == SQLITE_OK && shape->table != NULL; shape++) {
    g_autoptr (GString) sql = g_string_new (NULL);

    g_string_printf (sql, "INSERT OR IGNORE INTO %s VALUES (?", shape->table);
    for (int i = 1; i < shape->width; i++)
      g_string_append (sql, ", ?");
    g_string_append_c (sql, ')');
    result = sqlite3_prepare_v2 (target, sql->str, -1, &scanner->inserts[shape->width], NULL);
  }
  return result;
}

/* Column 0 of the row is its number, and its own columns follow. */
static int
copy_row (const Scanner *scanner, sqlite3_stmt *row)
{
  int width = 0;

  while (width < MAX_COLUMNS && sqlite3_column_type (row, width + 1) != SQLITE_BLOB)
    width++;

  sqlite3_stmt *insert = scanner->inserts[width];
  if (insert == NULL)
    return SQLITE_OK;

  for (int i = 1; i <= width; i++)
    sqlite3_bind_value (insert, i, sqlite3_column_value (row, i));
  /* An id is stored as the row's number, with NULL in its place. */
  if (sqlite3_column_type (row, 1) == SQLITE_NULL)
    sqlite3_bind_value (insert, 1, sqlite3_column_value (row, 0));
  sqlite3_step (insert);

  int result = sqlite3_reset (insert);
  return result == SQLITE_MISMATCH ? SQLITE_OK : result;
}

static int
copy_page (Scanner *scanner, const unsigned char *page)
{
  g_autoptr (sqlite3_stmt) rows = NULL;
  int size = 2 * DATABASE_PAGE_SIZE;

  memcpy (scanner->image + DATABASE_PAGE_SIZE, page, DATABASE_PAGE_SIZE);
  int result = sqlite3_deserialize (scanner->reader, "main", scanner->image, size, size,
                                    SQLITE_DESERIALIZE_READONLY);
  if (result == SQLITE_OK)
    result = sqlite3_prepare_v2 (scanner->reader, "SELECT rowid, * FROM page", -1, &rows, NULL);

  /* Damage within the page ends it, and is no failure. */
  while (result == SQLITE_OK && sqlite3_step (rows) == SQLITE_ROW)
    result = copy_row (scanner, rows);
  return result;
}

/* The newest pages may still be in the log, which only SQLite can lay over the file. */
static GBytes *
read_with_log (const char *path)
{
  g_autoptr (sqlite3) damaged = NULL;
  sqlite3_int64 size = 0;

  if (!database_has_log (path))
    return NULL;

  /* A writable schema makes SQLite put up with a broken one, and with a file that is cut short. */
  sqlite3_open_v2 (path, &damaged, SQLITE_OPEN_READONLY, NULL);
  sqlite3_exec (damaged, "PRAGMA writable_schema = ON", NULL, NULL, NULL);
  unsigned char *pages = sqlite3_serialize (damaged, "main", &size, 0);
  return pages != NULL ? g_bytes_new_with_free_func (pages, size, sqlite3_free, pages) : NULL;
}

static GBytes *
read_pages (const char *path)
{
  char *bytes;
  gsize size;

  if (!g_file_get_contents (path, &bytes, &size, NULL))
    return NULL;

  g_autoptr (GBytes) alone = g_bytes_new_take (bytes, size);
  /* SQLite would delete the log of an empty file. */
  GBytes *with_log = size > 0 ? read_with_log (path) : NULL;
  return with_log != NULL ? with_log : g_steal_pointer (&alone);
}

static int
copy_pages (Scanner *scanner, GBytes *pages)
{
  int result = SQLITE_OK;

  /* The first page holds only the header and the schema. */
  for (gsize i = 1; result == SQLITE_OK && i < g_bytes_get_size (pages) / DATABASE_PAGE_SIZE; i++) {
    const unsigned char *page =
        g_bytes_get_region (pages, DATABASE_PAGE_SIZE, i * DATABASE_PAGE_SIZE, 1);

    if (page[0] == LEAF_PAGE_TYPE)
      result = copy_page (scanner, page);
  }
  return result;
}

/* A migrated file holds rows of several formats, since SQLite widens one only when it is written.
 * Each enters the target at its own format, and is migrated from there. */
int
page_scan_copy_rows (const char *damaged_path, sqlite3 *target)
{
  g_autoptr (GBytes) pages = read_pages (damaged_path);
  g_auto (Scanner) scanner = { 0 };
  int result = pages != NULL ? prepare_reader (&scanner) : SQLITE_CANTOPEN;

  for (int format = 1; result == SQLITE_OK && format <= FORMAT_CURRENT; format++) {
    result = format_apply (target, format);
    if (result == SQLITE_OK)
      result = prepare_inserts (&scanner, target, format_list_new_shapes (format));
    if (result == SQLITE_OK)
      result = copy_pages (&scanner, pages);
  }
  return result;
}
