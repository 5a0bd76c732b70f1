/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "store/migration.h"

#include "store/backup.h"

#include <glib/gstdio.h>

static int
upgrade_whole (sqlite3 *database, int format)
{
  int result = sqlite3_exec (database, "BEGIN IMMEDIATE", NULL, NULL, NULL);

  if (result == SQLITE_OK)
    result = format_upgrade (database, format);
  return result == SQLITE_OK ? sqlite3_exec (database, "COMMIT", NULL, NULL, NULL) : result;
}

int
migration_run (sqlite3 **database, const char *path)
{
  int format = 0;
  int result = database_read_number (*database, "PRAGMA user_version", &format);

  if (result == SQLITE_OK && format < FORMAT_CURRENT) {
    g_autofree char *label = g_strdup_printf ("format-%d", format);
    g_autofree char *copy = database_name_kept_file (path, label);

    result = backup_write (*database, copy);
    if (result == SQLITE_OK)
      result = upgrade_whole (*database, format);
    /* Every call tries again, and must not fill the disk with copies. */
    if (result != SQLITE_OK)
      g_unlink (copy);
  }

  if (result != SQLITE_OK)
    g_clear_pointer (database, database_close_untouched);
  return result;
}

int
migration_run_in_memory (sqlite3 **database)
{
  int format = 0;
  int result = database_read_number (*database, "PRAGMA user_version", &format);

  if (result == SQLITE_OK && format < FORMAT_CURRENT) {
    sqlite3 *file = g_steal_pointer (database);

    result = backup_copy_pages (file, ":memory:", database);
    database_close_untouched (file);
    if (result == SQLITE_OK)
      result = upgrade_whole (*database, format);
  }

  if (result != SQLITE_OK)
    g_clear_pointer (database, database_close_untouched);
  return result;
}
