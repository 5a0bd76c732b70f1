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
