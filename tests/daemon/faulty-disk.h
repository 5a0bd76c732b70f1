/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* An SQLite VFS, made the default, that fails the writes or syncs that it is told to. Its syncs
 * are only counted, so that thousands of runs stay quick. */

#pragma once

#include <stdbool.h>

typedef enum {
  FAULT_WRITE, /* an I/O error after half of the bytes */
  FAULT_FULL,  /* no room for any of them */
  FAULT_SYNC,
} FaultKind;

typedef struct {
  FaultKind kind;
  unsigned countdown; /* this many such operations succeed first */
  bool persists;
  bool is_armed;
  bool has_struck;
  void (*before_each) (void); /* write or sync, unless it is NULL */
} Fault;

/* Tests read and set this freely. */
extern Fault fault;

void faulty_disk_install (void);

/* Whether a power cut now could lose something that was written to a write-ahead log. */
bool faulty_disk_has_unsynced_log (void);
