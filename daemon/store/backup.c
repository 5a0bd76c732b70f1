/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "store/backup.h"

#include "refusal.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <string.h>
#include <unistd.h>

int
backup_copy_pages (sqlite3 *source, const char *name, sqlite3 **copy)
{
  int result = sqlite3_open (name, copy);

  if (result == SQLITE_OK)
    result = sqlite3_exec (*copy, "PRAGMA journal_mode = OFF", NULL, NULL, NULL);
  if (result != SQLITE_OK)
    return result;

  sqlite3_backup *backup = sqlite3_backup_init (*copy, "main", source, "main");
  if (backup == NULL)
    return sqlite3_errcode (*copy);
  result = sqlite3_backup_step (backup, -1);
  sqlite3_backup_finish (backup);
  return result == SQLITE_DONE ? SQLITE_OK : result;
}

static void
sync_folder (const char *path)
{
  g_autofree char *folder = g_path_get_dirname (path);
  int fd = open (folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);

  if (fd >= 0) {
    fsync (fd);
    close (fd);
  }
}

int
backup_write (sqlite3 *source, const char *path)
{
  g_autofree char *draft = g_strconcat (path, ".XXXXXX", NULL);
  int fd = g_mkstemp_full (draft, O_RDWR | O_CLOEXEC, S_IRUSR | S_IWUSR);

  if (fd < 0)
    return errno == ENOSPC ? SQLITE_FULL : SQLITE_CANTOPEN;
  close (fd);

  sqlite3 *copy = NULL;
  int result = backup_copy_pages (source, draft, &copy);
  sqlite3_close (copy);
  if (result == SQLITE_OK)
    result = database_put_in_place (draft, path);
  if (result == SQLITE_OK)
    sync_folder (path);
  else
    g_unlink (draft);
  return result;
}

bool
backup_check_target (const char *path, const char *saves_path, GError **error)
{
  static const char *const suffixes[] = { "wal", "shm", "journal", NULL };
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *companions = g_strconcat (saves_path, "-", NULL);
  g_autoptr (sqlite3) earlier = NULL;
  GStatBuf target, saves;

  if (g_access (folder, W_OK | X_OK) < 0)
    return refuse (error, REFUSAL_INVALID_ARGS, "nothing can be written in %s: %s", folder,
                   g_strerror (errno));
  if (g_str_has_prefix (path, companions) && g_strv_contains (suffixes, path + strlen (companions)))
    return refuse (error, REFUSAL_INVALID_ARGS, "%s is part of the saves themselves", path);
  if (g_lstat (path, &target) < 0)
    return errno == ENOENT ||
           refuse (error, REFUSAL_INVALID_ARGS, "%s: %s", path, g_strerror (errno));

  if (g_stat (saves_path, &saves) == 0 && saves.st_dev == target.st_dev &&
      saves.st_ino == target.st_ino)
    return refuse (error, REFUSAL_INVALID_ARGS, "%s holds the saves themselves", path);
  if (!S_ISREG (target.st_mode))
    return refuse (error, REFUSAL_INVALID_ARGS, "%s is not a regular file", path);
  return target.st_size == 0 || database_open_to_read (path, &earlier) == SQLITE_OK ||
         refuse (error, REFUSAL_INVALID_ARGS, "%s exists and is not a backup of Parlor's", path);
}

static bool
check_readable (const char *path, GError **error)
{
  if (g_access (path, R_OK) < 0)
    return refuse (error, REFUSAL_INVALID_ARGS, "%s can't be read: %s", path, g_strerror (errno));
  return g_file_test (path, G_FILE_TEST_IS_REGULAR) ||
         refuse (error, REFUSAL_INVALID_ARGS, "%s is not a regular file", path);
}

sqlite3 *
backup_open (const char *path, GError **error)
{
  g_autoptr (sqlite3) backup = NULL;

  if (!check_readable (path, error))
    return NULL;

  int result = database_open_to_read (path, &backup);
  if (result == SQLITE_OK)
    result = database_is_whole (path) ? database_check_soundness (backup) : SQLITE_CORRUPT;
  if (result == SQLITE_OK)
    return g_steal_pointer (&backup);

  if (result == DATABASE_NEWER)
    refuse (error, REFUSAL_INVALID_ARGS, "%s was written by a newer Parlor; upgrade Parlor", path);
  else if (result == SQLITE_NOTADB)
    refuse (error, REFUSAL_INVALID_ARGS, "%s is not a backup of Parlor's", path);
  else if (result == SQLITE_CORRUPT)
    refuse (error, REFUSAL_INVALID_ARGS, "%s is damaged or cut short; copy it again", path);
  else
    refuse (error, REFUSAL_INVALID_ARGS, "%s can't be read: %s", path, sqlite3_errstr (result));
  return NULL;
}
