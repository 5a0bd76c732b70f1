/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The saves' file as the kernel sees it: locked against other services, and watched for changes
 * that were not made through SQLite. */

#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <sys/stat.h>

typedef struct {
  int fd; /* or -1 */
  struct stat seen;
  bool has_header; /* of an SQLite database */
  uint32_t stamp;  /* in that header, whatever a log says */
} HeldFile;

typedef enum {
  FILE_UNCHANGED,
  FILE_TOUCHED,     /* written to, or damaged, by another program */
  FILE_OVERWRITTEN, /* with another database */
  FILE_MOVED,       /* its name leads to another file, or to none */
} FileChange;

/* Returns 0 or an errno, which is EAGAIN if another service holds it. */
int held_file_open (HeldFile *file, const char *path);

/* Only after SQLite has closed the file, since this drops SQLite's locks too. */
void held_file_close (HeldFile *file);

/* A checkpoint may have given the file the log's stamp. */
FileChange held_file_check (const HeldFile *file, const char *name, uint32_t log_stamp);

/* Takes note of the service's own writes. */
void held_file_accept (HeldFile *file, uint32_t log_stamp);

/* Gives a program that is copying a database into the file a moment to finish. */
void held_file_await_copy (const HeldFile *file);

/* Nothing has that name, not even a link. */
bool held_file_is_vacant (const char *name);
