/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "aim.h"

#include "wording.h"

#include <glib/gi18n.h>

static void
move_cursor (Ui *ui, int right, int up, int deeper)
{
  Cursor *cursor = &ui->cursor;
  ParlorGame *game = parlor_table_get_game (ui->table);
  int columns = (int) parlor_game_get_columns (game);
  int layers = (int) parlor_game_get_layers (game);
  /* The layers lie side by side, so the cursor runs on from one into the next. */
  int layer = CLAMP ((int) cursor->layer + deeper, 0, layers - 1);
  int across = CLAMP (layer * columns + (int) cursor->column + right, 0, layers * columns - 1);

  cursor->column = across % columns;
  cursor->layer = across / columns;
  cursor->row = CLAMP ((int) cursor->row + up, 0, (int) parlor_game_get_rows (game) - 1);
  cursor->is_walking = FALSE;
}

static void
walk (Ui *ui, ParlorPosition *position, int right, int up)
{
  move_cursor (ui, right, up, 0);
  ui->cursor.is_walking = TRUE;
  ui_say (ui, wording_cell (parlor_table_get_game (ui->table), position,
                            cursor_get_cell (&ui->cursor), ui->table));
}

static gboolean
press_to_move_about (Ui *ui, ParlorPosition *position, guint key)
{
  gboolean gravity = parlor_game_get_gravity (parlor_table_get_game (ui->table));

  if (key == PRESS_LEFT || key == 'a')
    move_cursor (ui, -1, 0, 0);
  else if (key == PRESS_RIGHT || key == 'd')
    move_cursor (ui, 1, 0, 0);
  else if (!gravity && (key == PRESS_UP || key == PRESS_DOWN))
    move_cursor (ui, 0, key == PRESS_UP ? 1 : -1, 0);
  else if (key == PRESS_PAGE_UP || key == PRESS_PAGE_DOWN)
    move_cursor (ui, 0, 0, key == PRESS_PAGE_UP ? -1 : 1);
  else if (key == PRESS_SHIFT_LEFT || key == PRESS_SHIFT_RIGHT)
    walk (ui, position, key == PRESS_SHIFT_LEFT ? -1 : 1, 0);
  else if (key == PRESS_SHIFT_UP || key == PRESS_SHIFT_DOWN)
    walk (ui, position, 0, key == PRESS_SHIFT_UP ? 1 : -1);
  else
    return FALSE;
  return TRUE;
}

static char *
choose (Ui *ui, const char *cell)
{
  cursor_point_at (&ui->cursor, cell);
  ui->cursor.is_walking = FALSE;
  return typed_move_for_cell (parlor_table_get_game (ui->table), cell);
}

static char *
press_digit (Ui *ui, ParlorPosition *position, guint digit, int picked_block)
{
  Cursor *cursor = &ui->cursor;
  ParlorGame *game = parlor_table_get_game (ui->table);
  const char *cell = keypad_pick (game, position, digit, &picked_block);

  cursor->picked_block = picked_block;
  if (cell != NULL)
    return choose (ui, cell);

  if (picked_block != KEYPAD_NO_BLOCK) {
    g_autofree char *name = wording_block (game, picked_block);

    cursor_point_at (&ui->cursor, keypad_pick (game, position, 5, &picked_block));
    /* Translators: %s is a small board, such as "top left". */
    ui_say (ui, g_strdup_printf (_ ("Board: %s. Another digit picks its cell."), name));
  } else if (parlor_game_get_layers (game) > 1) {
    move_cursor (ui, 0, 0, (int) digit - 1 - (int) cursor->layer);
  } else if (parlor_game_get_gravity (game)) {
    return g_strdup_printf ("%u", digit);
  }
  return NULL;
}

gboolean
aim_press (Ui *ui, ParlorPosition *position, Press press, char **move)
{
  int picked_block = ui->cursor.picked_block;

  ui->cursor.picked_block = KEYPAD_NO_BLOCK;
  if (press_to_move_about (ui, position, press.key))
    return TRUE;

  if (press.key == PRESS_ENTER || press.key == ' ' || press.key == PRESS_DOWN)
    *move = choose (ui, cursor_get_cell (&ui->cursor));
  else if (press.key == PRESS_CELL)
    *move = choose (ui, parlor_game_get_cells (parlor_table_get_game (ui->table))[press.index]);
  else if (press.key == PRESS_TYPED)
    *move = g_strdup (ui->typed.text);
  else if (press.key >= '0' && press.key <= '9')
    *move = press_digit (ui, position, press.key - '0', picked_block);
  else
    return FALSE;
  return TRUE;
}
