/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "typed-move.h"

Notation
typed_move_get_notation (ParlorGame *game)
{
  guint block_size = parlor_game_get_block_columns (game) * parlor_game_get_block_rows (game);

  return (Notation) { parlor_game_get_cells (game), parlor_game_get_columns (game),
                      parlor_game_get_gravity (game),
                      block_size > 0 ? parlor_game_get_n_cells (game) / block_size : 0 };
}

char *
typed_move_spell (ParlorGame *game, ParlorPosition *position, const char *typed)
{
  Notation notation = typed_move_get_notation (game);
  g_autofree char *word = g_strstrip (notation_fold (typed));
  const char *move = parlor_position_get_move_for_cell (position, word);
  int column = notation_find_column (&notation, word);

  return column >= 0 ? g_strdup_printf ("%d", column + 1) : g_strdup (move != NULL ? move : word);
}

char *
typed_move_for_cell (ParlorGame *game, const char *cell)
{
  guint column = 0, row, layer;

  parlor_game_locate_cell (game, cell, &column, &row, &layer);
  return parlor_game_get_gravity (game) ? g_strdup_printf ("%u", column + 1) : g_strdup (cell);
}
