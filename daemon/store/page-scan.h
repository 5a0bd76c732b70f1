/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Picks the rows out of a damaged file, page by page, so that a lost page costs only the rows on
 * it, even if it was the header or the root of a table. Debian's SQLite has no recovery API. */

#pragma once

#include "store/database.h"

/* Copies them into an empty database, which ends up in the current format whatever theirs was.
 * Returns an SQLite result code. */
int page_scan_copy_rows (const char *damaged_path, sqlite3 *target);
