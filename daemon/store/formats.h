/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Every format that the saves have had. Each is made from the one before, so a new file, an old one
 * and a recovered one all take the same steps. Functions return SQLite's result codes. */

#pragma once

#include <sqlite3.h>

#define FORMAT_CURRENT 2
#define FORMAT_MAX_SHAPES 8

/* Recovery knows a row's table by nothing but its number of columns. */
typedef struct {
  const char *table;
  int width;
} RowShape;

/* The tables that are new or wider in a format, from 1 on. The last has no name. */
const RowShape *format_list_new_shapes (int format);

/* Turns the format before into this one, within the caller's transaction. */
int format_apply (sqlite3 *database, int format);

/* Takes every step from a format, or from 0 for an empty file, to the current one. */
int format_upgrade (sqlite3 *database, int from);
