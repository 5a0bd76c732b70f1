/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "store/salvage.h"

#include "store/page-scan.h"

#include <glib/gstdio.h>
#include <unistd.h>

static int
leave_notice (sqlite3 *draft, const char *damaged_path)
{
  char *sql = sqlite3_mprintf ("INSERT INTO notices (kind, detail) VALUES ('saves-recovered', %Q)",
                               damaged_path);
  int result = sqlite3_exec (draft, sql, NULL, NULL, NULL);

  sqlite3_free (sql);
  return result;
}

/* A link leaves no moment without saves at the path; not every file system has links. */
static bool
keep_as (const char *path, const char *name, const char *suffix)
{
  g_autofree char *from = g_strconcat (path, suffix, NULL);
  g_autofree char *to = g_strconcat (name, suffix, NULL);

  return link (from, to) == 0 || g_rename (from, to) == 0;
}

int
salvage (const char *path)
{
  g_autofree char *name = database_name_kept_file (path, "damaged");
  g_autofree char *shown_name = g_filename_display_name (name);
  g_autoptr (sqlite3) draft = NULL;
  int result = database_begin_draft (path, &draft);

  if (result == SQLITE_OK)
    result = page_scan_copy_rows (path, draft);
  if (result == SQLITE_OK)
    result = leave_notice (draft, shown_name);
  if (result == SQLITE_OK)
    result = database_commit_draft (&draft);
  if (result != SQLITE_OK)
    return result;

  if ((database_has_log (path) && !keep_as (path, name, "-wal")) || !keep_as (path, name, ""))
    return SQLITE_CANTOPEN;
  g_warning ("The saves were damaged. What could be read is kept, and so is the old file: %s",
             shown_name);
  return database_publish_draft (path);
}
