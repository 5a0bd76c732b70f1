/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "cursor.h"

#include "keypad.h"
#include "notation.h"

#define FALL_STEP_MS 28
#define MAX_UNLANDED 3

const char *
cursor_get_cell (const Cursor *cursor)
{
  return parlor_game_get_cell_at (parlor_table_get_game (cursor->table), cursor->column,
                                  cursor->row, cursor->layer);
}

void
cursor_point_at (Cursor *cursor, const char *cell)
{
  parlor_game_locate_cell (parlor_table_get_game (cursor->table), cell, &cursor->column,
                           &cursor->row, &cursor->layer);
}

/* Falling pieces */

static gboolean
on_fall_step (gpointer data)
{
  Cursor *cursor = data;
  ParlorGame *game = parlor_table_get_game (cursor->table);
  guint index = parlor_position_get_n_moves (cursor->position) - cursor->n_unlanded;
  guint column = 0, row = 0, layer = 0;

  parlor_game_locate_cell (game, parlor_position_get_move_cells (cursor->position)[index], &column,
                           &row, &layer);
  if (++cursor->fallen + row >= parlor_game_get_rows (game)) {
    cursor->fallen = 0;
    cursor->n_unlanded--;
  }

  if (cursor->n_unlanded > 0)
    return G_SOURCE_CONTINUE;
  cursor->fall_timer = 0;
  return G_SOURCE_REMOVE;
}

/* How many moves lead from one position to the other; 0 if it is no continuation. */
static guint
count_new_moves (ParlorPosition *before, ParlorPosition *after)
{
  if (!notation_continues (parlor_position_get_moves (before), parlor_position_get_moves (after)))
    return 0;
  return parlor_position_get_n_moves (after) - parlor_position_get_n_moves (before);
}

static void
land_at_once (Cursor *cursor)
{
  g_clear_handle_id (&cursor->fall_timer, g_source_remove);
  cursor->n_unlanded = 0;
  cursor->fallen = 0;
}

static void
let_pieces_fall (Cursor *cursor, guint count)
{
  cursor->n_unlanded += count;
  if (count == 0 || cursor->n_unlanded > MAX_UNLANDED ||
      !parlor_game_get_gravity (parlor_table_get_game (cursor->table)))
    land_at_once (cursor);
  else if (cursor->fall_timer == 0)
    cursor->fall_timer = g_timeout_add (FALL_STEP_MS, on_fall_step, cursor);
}

/* Following the table */

void
cursor_follow_to_block (Cursor *cursor, ParlorPosition *position)
{
  ParlorGame *game = parlor_table_get_game (cursor->table);
  const char *const *cells = parlor_position_get_legal_cells (position);
  int block = parlor_game_get_cell_block (game, cursor_get_cell (cursor));

  if (block >= 0 && *cells != NULL && !keypad_block_is_open (game, position, block))
    cursor_point_at (cursor, cells[g_strv_length ((GStrv) cells) / 2]);
}

void
cursor_follow_position (Cursor *cursor)
{
  g_autoptr (ParlorPosition) before = cursor->position;

  cursor->position = parlor_position_ref (parlor_table_get_position (cursor->table));
  cursor->picked_block = KEYPAD_NO_BLOCK;
  if (before != NULL) {
    let_pieces_fall (cursor, count_new_moves (before, cursor->position));
    cursor->changed_at = g_get_monotonic_time ();
  }

  if (!parlor_table_get_thinking (cursor->table))
    cursor_follow_to_block (cursor, cursor->position);
}

void
cursor_set_table (Cursor *cursor, ParlorTable *table)
{
  land_at_once (cursor);
  g_clear_pointer (&cursor->position, parlor_position_unref);
  *cursor = (Cursor) { table };
  if (table == NULL)
    return;

  ParlorGame *game = parlor_table_get_game (table);
  cursor->column = (parlor_game_get_columns (game) - 1) / 2;
  cursor->row = parlor_game_get_gravity (game) ? 0 : parlor_game_get_rows (game) / 2;
  cursor_follow_position (cursor);
}
