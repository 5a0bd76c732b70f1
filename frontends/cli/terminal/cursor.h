/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* What the board view shows beyond the table itself: the cursor, and pieces that are falling. */

#pragma once

#include <parlor/parlor.h>

typedef struct {
  ParlorTable *table;
  ParlorPosition *position; /* the last that was seen */
  guint column, row, layer;
  gboolean is_walking;
  int picked_block;
  gint64 changed_at;

  guint n_unlanded;
  guint fallen;
  guint fall_timer;
} Cursor;

/* It starts out zeroed. With NULL, it is so again. */
void cursor_set_table (Cursor *cursor, ParlorTable *table);
void cursor_follow_position (Cursor *cursor);
/* Where the rules send the next move to one block, the cursor goes there too. */
void cursor_follow_to_block (Cursor *cursor, ParlorPosition *position);

const char *cursor_get_cell (const Cursor *cursor);
void cursor_point_at (Cursor *cursor, const char *cell);
