/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Brings saves of an earlier release to the current format. Both functions leave current saves
 * alone, and on failure close the connection and return an SQLite result code. */

#pragma once

#include "store/database.h"

/* In one transaction, after keeping a copy beside the path. */
int migration_run (sqlite3 **database, const char *path);

/* For saves that can't be written: swaps the connection for a migrated copy in memory. */
int migration_run_in_memory (sqlite3 **database);
