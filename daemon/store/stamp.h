/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Ties a write-ahead log to its file. SQLite lays a log over whatever file has its name, so a
 * backup that was copied over the saves would be mixed with their last changes.
 *
 * The first commit in each log therefore sets the header's schema version to a new stamp, which
 * names the stamp in the file below it. SQLite only ever adds one to that number, as the schema
 * changes, and the low byte is left to it. */

#pragma once

#include <stdbool.h>
#include <stdint.h>

uint32_t stamp_make_next (uint32_t file_stamp);

/* Whether a log that shows the one was written over a file that has the other. */
bool stamp_follows (uint32_t log_stamp, uint32_t file_stamp);

/* False for the small numbers that new files and SQLite's copies all have. */
bool stamp_is_unique (uint32_t stamp);
