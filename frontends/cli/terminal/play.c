/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The calls that change the table, and how the board follows each change. */

#include "config.h"

#include "ui.h"
#include "wording.h"

#include <glib/gi18n.h>

#define FALL_STEP_MS 28
#define MAX_UNLANDED 3

const char *
play_cursor (const Ui *ui)
{
  const Play *play = &ui->play;

  return parlor_game_get_cell_at (parlor_table_get_game (ui->table), play->column, play->row,
                                  play->layer);
}

void
play_point_at (Ui *ui, const char *cell)
{
  Play *play = &ui->play;

  parlor_game_locate_cell (parlor_table_get_game (ui->table), cell, &play->column, &play->row,
                           &play->layer);
}

/* Falling pieces */

static gboolean
on_fall_step (gpointer data)
{
  Ui *ui = data;
  Play *play = &ui->play;
  ParlorGame *game = parlor_table_get_game (ui->table);
  guint index = parlor_position_get_n_moves (play->position) - play->n_unlanded;
  guint column = 0, row = 0, layer = 0;

  parlor_game_locate_cell (game, parlor_position_get_move_cells (play->position)[index], &column,
                           &row, &layer);
  if (++play->fallen + row >= parlor_game_get_rows (game)) {
    play->fallen = 0;
    play->n_unlanded--;
  }

  ui->needs_redraw = TRUE;
  if (play->n_unlanded > 0)
    return G_SOURCE_CONTINUE;
  play->fall_timer = 0;
  return G_SOURCE_REMOVE;
}

/* How many moves lead from one position to the other; 0 if it is no continuation. */
static guint
count_new_moves (ParlorPosition *before, ParlorPosition *after)
{
  const char *const *old_moves = parlor_position_get_moves (before);
  const char *const *new_moves = parlor_position_get_moves (after);

  for (; *old_moves != NULL; old_moves++, new_moves++)
    if (g_strcmp0 (*old_moves, *new_moves) != 0)
      return 0;
  return g_strv_length ((GStrv) new_moves);
}

static void
land_at_once (Play *play)
{
  g_clear_handle_id (&play->fall_timer, g_source_remove);
  play->n_unlanded = 0;
  play->fallen = 0;
}

static void
let_pieces_fall (Ui *ui, guint count)
{
  Play *play = &ui->play;

  play->n_unlanded += count;
  if (count == 0 || play->n_unlanded > MAX_UNLANDED ||
      !parlor_game_get_gravity (parlor_table_get_game (ui->table)))
    land_at_once (play);
  else if (play->fall_timer == 0)
    play->fall_timer = g_timeout_add (FALL_STEP_MS, on_fall_step, ui);
}

/* Following the table */

/* Where the rules send the next move to one block, the cursor goes there too. */
static void
follow_to_block (Ui *ui)
{
  ParlorGame *game = parlor_table_get_game (ui->table);
  const char *const *cells = parlor_position_get_legal_cells (ui->play.position);
  int block = parlor_game_get_cell_block (game, play_cursor (ui));

  if (block >= 0 && *cells != NULL && !parlor_table_get_thinking (ui->table) &&
      !keypad_block_is_open (game, ui->play.position, block))
    play_point_at (ui, cells[g_strv_length ((GStrv) cells) / 2]);
}

void
play_follow_position (Ui *ui)
{
  Play *play = &ui->play;
  g_autoptr (ParlorPosition) before = play->position;

  play->position = parlor_position_ref (parlor_table_get_position (ui->table));
  play->picked_block = KEYPAD_NO_BLOCK;
  if (before != NULL) {
    let_pieces_fall (ui, count_new_moves (before, play->position));
    play->changed_at = g_get_monotonic_time ();
  }

  follow_to_block (ui);
  help_forget (ui);
  help_refresh (ui);
}

void
play_clear (Ui *ui)
{
  help_forget (ui);
  land_at_once (&ui->play);
  g_clear_pointer (&ui->play.position, parlor_position_unref);
  ui->play = (Play){ 0 };
}

void
play_reset (Ui *ui)
{
  ParlorGame *game = parlor_table_get_game (ui->table);

  ui->play.column = (parlor_game_get_columns (game) - 1) / 2;
  ui->play.row = parlor_game_get_gravity (game) ? 0 : parlor_game_get_rows (game) / 2;
  play_follow_position (ui);
}

/* Changes */

static gpointer
begin_change (Ui *ui)
{
  ui->busy_since = g_get_monotonic_time ();
  return ui_begin_call (ui, ui->lifetime);
}

static void
end_change (gpointer call, const GError *error)
{
  Ui *ui = ui_end_call (call);

  if (ui != NULL && error != NULL) {
    ui->busy_since = 0;
    ui_fail (ui, error);
  }
}

static void
on_played (GObject *table, GAsyncResult *result, gpointer call)
{
  g_autoptr (GError) error = NULL;

  g_free (parlor_table_play_finish (PARLOR_TABLE (table), result, &error));
  end_change (call, error);
}

static void
on_set_up (GObject *table, GAsyncResult *result, gpointer call)
{
  g_autoptr (GError) error = NULL;

  parlor_table_set_up_finish (PARLOR_TABLE (table), result, &error);
  end_change (call, error);
}

static void
on_undone (GObject *table, GAsyncResult *result, gpointer call)
{
  g_autoptr (GError) error = NULL;

  parlor_table_undo_finish (PARLOR_TABLE (table), result, &error);
  end_change (call, error);
}

static void
on_redone (GObject *table, GAsyncResult *result, gpointer call)
{
  g_autoptr (GError) error = NULL;

  parlor_table_redo_finish (PARLOR_TABLE (table), result, &error);
  end_change (call, error);
}

static void
on_resigned (GObject *table, GAsyncResult *result, gpointer call)
{
  g_autoptr (GError) error = NULL;

  parlor_table_resign_finish (PARLOR_TABLE (table), result, &error);
  end_change (call, error);
}

void
play_cell (Ui *ui, const char *cell)
{
  ParlorGame *game = parlor_table_get_game (ui->table);
  ParlorPosition *position = parlor_table_get_position (ui->table);
  g_autofree char *move = NULL;

  play_point_at (ui, cell);
  ui->play.is_walking = FALSE;
  move = parlor_game_get_gravity (game) ? g_strdup_printf ("%u", ui->play.column + 1)
                                        : g_strdup (cell);

  if (parlor_table_get_thinking (ui->table))
    ui_refuse (ui, g_strdup (_ ("The computer is still thinking.")));
  else if (!g_strv_contains (parlor_position_get_legal_moves (position), move))
    ui_refuse (ui, wording_refusal (game, position, move));
  else
    parlor_table_play (ui->table, move, ui->lifetime, on_played, begin_change (ui));
}

void
play_set_up (Ui *ui, guint starter, const char *moves)
{
  parlor_table_set_up (ui->table, starter, moves, ui->lifetime, on_set_up, begin_change (ui));
}

void
play_undo (Ui *ui)
{
  parlor_table_undo (ui->table, ui->lifetime, on_undone, begin_change (ui));
}

void
play_redo (Ui *ui)
{
  parlor_table_redo (ui->table, ui->lifetime, on_redone, begin_change (ui));
}

void
play_resign (Ui *ui)
{
  parlor_table_resign (ui->table, ui->lifetime, on_resigned, begin_change (ui));
}
