/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* How every front end lays out a game's board. */

#pragma once

#include <parlor/parlor.h>

/* The style that the game asks for, unless its layers or blocks need another. */
static inline ParlorBoardStyle
board_style_choose (ParlorGame *game)
{
  if (parlor_game_get_layers (game) > 1)
    return PARLOR_BOARD_STYLE_LAYERS;
  if (parlor_game_get_block_columns (game) > 0 && parlor_game_get_block_rows (game) > 0)
    return PARLOR_BOARD_STYLE_BLOCKS;
  if (parlor_game_get_board_style (game) == PARLOR_BOARD_STYLE_DROP)
    return PARLOR_BOARD_STYLE_DROP;
  return PARLOR_BOARD_STYLE_GRID;
}

static inline gboolean
board_style_has_stones (ParlorGame *game)
{
  return parlor_game_get_piece_style (game) == PARLOR_PIECE_STYLE_STONES;
}

/* Whether the cells are the points where the lines of a grid cross, and not the squares between. */
static inline gboolean
board_style_has_crossings (ParlorGame *game)
{
  return board_style_has_stones (game) && board_style_choose (game) == PARLOR_BOARD_STYLE_GRID &&
         !parlor_game_get_gravity (game);
}

/* The dots that help the eye: one in the middle, and on a board with room one near each corner. */
static inline gboolean
board_style_is_star_point (int columns, int rows, int column, int row)
{
  int inset = MIN (columns, rows) >= 13 ? 3 : 2;

  if (2 * column == columns - 1 && 2 * row == rows - 1)
    return TRUE;
  return MIN (columns, rows) >= 9 && MIN (column, columns - 1 - column) == inset &&
         MIN (row, rows - 1 - row) == inset;
}
