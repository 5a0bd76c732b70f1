/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* What the digit keys pick on a board. */

#include "keypad.h"

#define SIDE 3

static gboolean
is_keypad (ParlorGame *game)
{
  return parlor_game_get_columns (game) == SIDE && parlor_game_get_rows (game) == SIDE &&
         parlor_game_get_layers (game) == 1;
}

static gboolean
is_keypad_of_keypads (ParlorGame *game)
{
  return parlor_game_get_block_columns (game) == SIDE &&
         parlor_game_get_block_rows (game) == SIDE &&
         parlor_game_get_columns (game) == SIDE * SIDE &&
         parlor_game_get_rows (game) == SIDE * SIDE && parlor_game_get_layers (game) == 1;
}

gboolean
keypad_applies (ParlorGame *game)
{
  return parlor_game_get_gravity (game) || is_keypad (game) || is_keypad_of_keypads (game);
}

int
keypad_forced_block (ParlorGame *game, ParlorPosition *position)
{
  const char *const *cells = parlor_position_get_legal_cells (position);
  int block = *cells != NULL ? parlor_game_get_cell_block (game, *cells) : KEYPAD_NO_BLOCK;

  for (; *cells != NULL; cells++)
    if (parlor_game_get_cell_block (game, *cells) != block)
      return KEYPAD_NO_BLOCK;
  return block;
}

gboolean
keypad_block_is_open (ParlorGame *game, ParlorPosition *position, guint block)
{
  for (const char *const *cell = parlor_position_get_legal_cells (position); *cell != NULL; cell++)
    if (parlor_game_get_cell_block (game, *cell) == (int) block)
      return TRUE;
  return FALSE;
}

static const char *
pick_column (ParlorGame *game, ParlorPosition *position, guint digit)
{
  const char move[] = { (char) ('0' + digit), '\0' };
  const char *cell = parlor_position_get_cell_for_move (position, move);

  if (cell != NULL || digit > parlor_game_get_columns (game))
    return cell;
  return parlor_game_get_cell_at (game, digit - 1, parlor_game_get_rows (game) - 1, 0);
}

static const char *
pick_in_block (ParlorGame *game, ParlorPosition *position, guint column, guint row, int *block)
{
  int chosen = *block != KEYPAD_NO_BLOCK ? *block : keypad_forced_block (game, position);

  /* Blocks count from the top, and rows from the bottom. */
  if (chosen == KEYPAD_NO_BLOCK) {
    guint picked = (SIDE - 1 - row) * SIDE + column;

    if (keypad_block_is_open (game, position, picked))
      *block = picked;
    return NULL;
  }

  *block = KEYPAD_NO_BLOCK;
  return parlor_game_get_cell_at (game, chosen % SIDE * SIDE + column,
                                  (SIDE - 1 - chosen / SIDE) * SIDE + row, 0);
}

const char *
keypad_pick (ParlorGame *game, ParlorPosition *position, guint digit, int *block)
{
  guint column = (digit - 1) % SIDE;
  guint row = (digit - 1) / SIDE;

  if (digit < 1 || digit > SIDE * SIDE)
    return NULL;
  if (parlor_game_get_gravity (game))
    return pick_column (game, position, digit);
  if (is_keypad (game))
    return parlor_game_get_cell_at (game, column, row, 0);
  if (is_keypad_of_keypads (game))
    return pick_in_block (game, position, column, row, block);
  return NULL;
}
