/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "faulty-disk.h"

#include <glib.h>
#include <sqlite3.h>

/* The real VFS gives databases one table of methods, and logs another. */
typedef struct {
  sqlite3_io_methods methods;
  const sqlite3_io_methods *real;
  bool is_log;
} Shim;

Fault fault;

static sqlite3_vfs *real_vfs;
static Shim shims[2];
static bool has_unsynced_log;

static bool
strikes (FaultKind kind)
{
  /* Each write asks twice. */
  if (fault.before_each != NULL && kind != FAULT_WRITE)
    fault.before_each ();
  if (!fault.is_armed || fault.kind != kind)
    return false;
  if (fault.countdown > 0) {
    fault.countdown--;
    return false;
  }
  fault.has_struck = true;
  fault.is_armed = fault.persists;
  return true;
}

static int
write_file (sqlite3_file *file, const void *bytes, int size, sqlite3_int64 offset)
{
  const Shim *shim = (const Shim *) file->pMethods;

  if (strikes (FAULT_FULL))
    return SQLITE_FULL;
  if (strikes (FAULT_WRITE)) {
    shim->real->xWrite (file, bytes, size / 2, offset);
    return SQLITE_IOERR_WRITE;
  }
  has_unsynced_log = has_unsynced_log || shim->is_log;
  return shim->real->xWrite (file, bytes, size, offset);
}

static int
sync_file (sqlite3_file *file, int flags)
{
  if (strikes (FAULT_SYNC))
    return SQLITE_IOERR_FSYNC;
  if (((const Shim *) file->pMethods)->is_log)
    has_unsynced_log = false;
  return SQLITE_OK;
}

static int
open_file (sqlite3_vfs *vfs, const char *name, sqlite3_file *file, int flags, int *out_flags)
{
  int result = real_vfs->xOpen (real_vfs, name, file, flags, out_flags);
  bool is_log = (flags & SQLITE_OPEN_WAL) != 0;

  if (result != SQLITE_OK || (!is_log && (flags & SQLITE_OPEN_MAIN_DB) == 0))
    return result;

  Shim *shim = &shims[is_log];
  *shim = (Shim) { *file->pMethods, file->pMethods, is_log };
  shim->methods.xWrite = write_file;
  shim->methods.xSync = sync_file;
  file->pMethods = &shim->methods;
  return SQLITE_OK;
}

void
faulty_disk_install (void)
{
  static sqlite3_vfs vfs;

  real_vfs = sqlite3_vfs_find (NULL);
  vfs = *real_vfs;
  vfs.zName = "faulty";
  vfs.xOpen = open_file;
  g_assert_cmpint (sqlite3_vfs_register (&vfs, true), ==, SQLITE_OK);
}

bool
faulty_disk_has_unsynced_log (void)
{
  return has_unsynced_log;
}
