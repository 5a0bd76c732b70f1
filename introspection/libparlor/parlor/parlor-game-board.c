/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* A game's board: its cells, their places, its blocks and its lines. */

#include "private/description.h"
#include "private/objects.h"
#include "private/variants.h"

guint
parlor_game_get_columns (ParlorGame *self)
{
  g_return_val_if_fail (PARLOR_IS_GAME (self), 0);

  return parlor_game_get_description (self)->columns;
}

guint
parlor_game_get_rows (ParlorGame *self)
{
  g_return_val_if_fail (PARLOR_IS_GAME (self), 0);

  return parlor_game_get_description (self)->rows;
}

guint
parlor_game_get_layers (ParlorGame *self)
{
  g_return_val_if_fail (PARLOR_IS_GAME (self), 0);

  return parlor_game_get_description (self)->layers;
}

guint
parlor_game_get_n_cells (ParlorGame *self)
{
  g_return_val_if_fail (PARLOR_IS_GAME (self), 0);

  return g_strv_length (parlor_game_get_description (self)->cells);
}

const char *const *
parlor_game_get_cells (ParlorGame *self)
{
  g_return_val_if_fail (PARLOR_IS_GAME (self), NULL);

  return (const char *const *) parlor_game_get_description (self)->cells;
}

int
parlor_game_find_cell (ParlorGame *self, const char *cell)
{
  g_return_val_if_fail (PARLOR_IS_GAME (self), -1);

  return parlor_strv_index (parlor_game_get_description (self)->cells, cell);
}

const char *
parlor_game_get_cell_at (ParlorGame *self, guint column, guint row, guint layer)
{
  g_return_val_if_fail (PARLOR_IS_GAME (self), NULL);

  const ParlorDescription *board = parlor_game_get_description (self);

  if (column >= board->columns || row >= board->rows || layer >= board->layers)
    return NULL;

  guint index = (layer * board->rows + (board->rows - 1 - row)) * board->columns + column;
  return index < parlor_game_get_n_cells (self) ? board->cells[index] : NULL;
}

gboolean
parlor_game_locate_cell (
    ParlorGame *self, const char *cell, guint *column, guint *row, guint *layer)
{
  g_return_val_if_fail (PARLOR_IS_GAME (self), FALSE);

  const ParlorDescription *board = parlor_game_get_description (self);
  int index = parlor_game_find_cell (self, cell);
  gboolean found = index >= 0 && board->columns > 0 && board->rows > 0;

  if (column != NULL)
    *column = found ? index % board->columns : 0;
  if (row != NULL)
    *row = found ? board->rows - 1 - index / board->columns % board->rows : 0;
  if (layer != NULL)
    *layer = found ? index / board->columns / board->rows : 0;
  return found;
}

static gpointer
read_title (GVariant *text, const char *domain)
{
  return parlor_read_text (text, domain);
}

const char *
parlor_game_get_cell_title (ParlorGame *self, const char *cell)
{
  g_return_val_if_fail (PARLOR_IS_GAME (self), NULL);

  ParlorDescription *board = parlor_game_get_description (self);
  int index = parlor_game_find_cell (self, cell);

  if (board->cell_titles == NULL)
    board->cell_titles = parlor_read_list (parlor_object_peek (self, "CellTitles"), read_title,
                                           g_free, board->domain);
  if (index < 0 || (guint) index >= board->cell_titles->len)
    return NULL;
  return g_ptr_array_index (board->cell_titles, index);
}

guint
parlor_game_get_block_columns (ParlorGame *self)
{
  g_return_val_if_fail (PARLOR_IS_GAME (self), 0);

  return parlor_game_get_description (self)->block_columns;
}

guint
parlor_game_get_block_rows (ParlorGame *self)
{
  g_return_val_if_fail (PARLOR_IS_GAME (self), 0);

  return parlor_game_get_description (self)->block_rows;
}

int
parlor_game_get_cell_block (ParlorGame *self, const char *cell)
{
  g_return_val_if_fail (PARLOR_IS_GAME (self), -1);

  const ParlorDescription *board = parlor_game_get_description (self);
  int index = parlor_game_find_cell (self, cell);

  if (index < 0 || board->columns == 0 || board->block_columns == 0 || board->block_rows == 0)
    return -1;

  guint block_row = index / board->columns / board->block_rows;
  guint block_column = index % board->columns / board->block_columns;
  return block_row * (board->columns / board->block_columns) + block_column;
}

static GPtrArray *
get_lines (ParlorGame *self)
{
  ParlorDescription *board = parlor_game_get_description (self);

  if (board->lines == NULL)
    board->lines = parlor_read_lines (parlor_object_peek (self, "Lines"));
  return board->lines;
}

guint
parlor_game_get_n_lines (ParlorGame *self)
{
  g_return_val_if_fail (PARLOR_IS_GAME (self), 0);

  return get_lines (self)->len;
}

const char *const *
parlor_game_get_line (ParlorGame *self, guint line)
{
  g_return_val_if_fail (PARLOR_IS_GAME (self), NULL);

  GPtrArray *lines = get_lines (self);

  g_return_val_if_fail (line < lines->len, NULL);

  return g_ptr_array_index (lines, line);
}
