/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "file-stamp.h"

#include <glib.h>
#include <stdint.h>
#include <sys/stat.h>

char *
file_stamp_take (const char *path)
{
  struct stat status;

  if (stat (path, &status) < 0)
    return g_strdup ("");
  return g_strdup_printf ("%ju-%jd-%jd.%09ld", (uintmax_t) status.st_ino, (intmax_t) status.st_size,
                          (intmax_t) status.st_ctim.tv_sec, status.st_ctim.tv_nsec);
}
