/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "store/held-file.h"

#include "store/database.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

#define COPY_PATIENCE G_TIME_SPAN_SECOND
#define COPY_POLL_INTERVAL (5 * G_TIME_SPAN_MILLISECOND)

/* The start of an SQLite file. Its numbers are big-endian. */
typedef struct {
  char magic[16];
  uint8_t layout[8];
  uint32_t change_counter;
  uint32_t n_pages;
  uint32_t free_list[2];
  uint32_t schema_version;
} Header;

static bool
read_header (int fd, Header *header)
{
  return pread (fd, header, sizeof *header, 0) == sizeof *header &&
         memcmp (header->magic, "SQLite format 3", sizeof header->magic) == 0;
}

int
held_file_open (HeldFile *file, const char *path)
{
  /* Unlike a lock on the folder, this one reaches an NFS server. SQLite's own lie elsewhere. */
  struct flock lock = { .l_type = F_WRLCK, .l_len = 1 };
  Header header = { 0 };

  file->fd = open (path, O_RDWR | O_CLOEXEC);
  if (file->fd < 0) {
    lock.l_type = F_RDLCK;
    file->fd = open (path, O_RDONLY | O_CLOEXEC);
  }
  if (file->fd < 0 || fcntl (file->fd, F_OFD_SETLK, &lock) < 0 ||
      fstat (file->fd, &file->seen) < 0) {
    int failure = errno;

    held_file_close (file);
    return failure;
  }

  file->has_header = read_header (file->fd, &header);
  file->stamp = GUINT32_FROM_BE (header.schema_version);
  return 0;
}

void
held_file_close (HeldFile *file)
{
  if (file->fd >= 0)
    close (file->fd);
  file->fd = -1;
}

FileChange
held_file_check (const HeldFile *file, const char *name, uint32_t log_stamp)
{
  const struct stat *seen = &file->seen;
  struct stat now;
  Header header;

  if (stat (name, &now) < 0 || now.st_dev != seen->st_dev || now.st_ino != seen->st_ino)
    return FILE_MOVED;
  if (!read_header (file->fd, &header))
    return FILE_TOUCHED;

  uint32_t stamp = GUINT32_FROM_BE (header.schema_version);
  if (stamp != file->stamp && stamp != log_stamp)
    return FILE_OVERWRITTEN;
  if (now.st_size != seen->st_size || now.st_mtim.tv_sec != seen->st_mtim.tv_sec ||
      now.st_mtim.tv_nsec != seen->st_mtim.tv_nsec)
    return FILE_TOUCHED;
  return FILE_UNCHANGED;
}

void
held_file_accept (HeldFile *file, uint32_t log_stamp)
{
  Header header;

  fstat (file->fd, &file->seen);
  if (read_header (file->fd, &header) && GUINT32_FROM_BE (header.schema_version) == log_stamp)
    file->stamp = log_stamp;
}

bool
held_file_is_vacant (const char *name)
{
  struct stat status;

  return lstat (name, &status) < 0 && errno == ENOENT;
}

static bool
is_cut_short (int fd)
{
  struct stat status;
  Header header;

  if (fstat (fd, &status) < 0)
    return false;
  return status.st_size == 0 ||
         (read_header (fd, &header) &&
          status.st_size < (off_t) GUINT32_FROM_BE (header.n_pages) * DATABASE_PAGE_SIZE);
}

void
held_file_await_copy (const HeldFile *file)
{
  gint64 deadline = g_get_monotonic_time () + COPY_PATIENCE;

  while (is_cut_short (file->fd) && g_get_monotonic_time () < deadline)
    g_usleep (COPY_POLL_INTERVAL);
}
