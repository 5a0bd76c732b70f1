/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Where the parts of a board lie, at the largest scale that fits. */

#include "layout.h"

#include "board-style.h"

#define PANE_GAP 1
#define LABEL_ROWS 1

/* From large to small, each list ending in zeros. */
static const Scale scales[][6] = {
  [PARLOR_BOARD_STYLE_GRID] = { { 12, 5, 1, 3 },
                                { 8, 3, 1, 3 },
                                { 6, 2, 1, 2 },
                                { 3, 1, 1, 1 },
                                { 3, 1, 0, 1 } },
  [PARLOR_BOARD_STYLE_DROP] = { { 10, 4, 0, 3 }, { 8, 3, 0, 3 }, { 6, 2, 0, 2 }, { 3, 1, 0, 1 } },
  [PARLOR_BOARD_STYLE_BLOCKS] = { { 6, 2, 1, 2 }, { 3, 1, 1, 1 }, { 3, 1, 0, 1 } },
  [PARLOR_BOARD_STYLE_LAYERS] = { { 6, 2, 1, 2 }, { 3, 1, 1, 1 }, { 3, 1, 0, 1 } },
};

static const Scale crossing_scales[] = { { 3, 1, 1, 1 }, { 3, 1, 0, 1 }, { 3, 1, 0, 1, 1 }, { 0 } };

int
layout_get_pitch (const Layout *layout)
{
  return layout->scale.width + layout->scale.gap - layout->scale.overlap;
}

static Rect
find_pane (const Layout *layout, int column, int row_from_top, int layer)
{
  const Scale *scale = &layout->scale;
  int across =
      (layer * (int) parlor_game_get_columns (layout->game) + column) / layout->pane_columns;
  int down = row_from_top / layout->pane_rows;
  int width = (layout->pane_columns - 1) * layout_get_pitch (layout) + scale->width + 2;
  int height = layout->pane_rows * (scale->height + scale->gap) - scale->gap + 2;

  return (Rect) { layout->left + across * (width + PANE_GAP), layout->top + down * height, width,
                  height };
}

static Layout
arrange (ParlorGame *game, ParlorBoardStyle style, Scale scale, gboolean has_chute)
{
  gboolean has_blocks = style == PARLOR_BOARD_STYLE_BLOCKS;
  int columns = parlor_game_get_columns (game);
  int rows = parlor_game_get_rows (game);
  Layout layout = {
    .game = game,
    .style = style,
    .has_crossings = board_style_has_crossings (game),
    .scale = scale,
    .pane_columns = has_blocks ? (int) parlor_game_get_block_columns (game) : columns,
    .pane_rows = has_blocks ? (int) parlor_game_get_block_rows (game) : rows,
    .left = rows > 9 ? 3 : 2,
    .top = has_chute && parlor_game_get_gravity (game) ? scale.piece_height : 0,
  };
  Rect last;

  /* A ruled grid has no frame, so it needs no row for one above it. */
  if (layout.has_crossings)
    layout.left--;
  else if (style == PARLOR_BOARD_STYLE_GRID && scale.gap > 0 && layout.top == 0)
    layout.top = -1;

  last = find_pane (&layout, columns - 1, rows - 1, (int) parlor_game_get_layers (game) - 1);

  layout.width = last.x + last.width;
  layout.height = last.y + last.height + (layout.has_crossings ? 0 : LABEL_ROWS);
  return layout;
}

gboolean
layout_fit (Layout *layout, ParlorGame *game, int width, int height, gboolean has_chute)
{
  ParlorBoardStyle style = board_style_choose (game);
  const Scale *largest = board_style_has_crossings (game) ? crossing_scales : scales[style];

  for (const Scale *scale = largest; scale->width > 0; scale++) {
    *layout = arrange (game, style, *scale, has_chute);
    if (layout->width <= width && layout->height <= height)
      return TRUE;
  }
  return FALSE;
}

Layout
layout_compact (ParlorGame *game, int width, gboolean has_labels)
{
  ParlorBoardStyle style = board_style_choose (game);
  Layout ruled = arrange (game, style, (Scale) { 3, 1, 1, 1 }, FALSE);
  Layout wide = arrange (game, style, (Scale) { 5, 1, 0, 1 }, FALSE);

  if (board_style_has_crossings (game)) {
    Layout roomy = arrange (game, style, crossing_scales[1], FALSE);

    return has_labels && roomy.width <= width ? roomy
                                              : arrange (game, style, crossing_scales[2], FALSE);
  }
  if (style == PARLOR_BOARD_STYLE_GRID && ruled.width <= MIN (width, 40))
    return ruled;
  if (has_labels && wide.width <= width)
    return wide;
  return arrange (game, style, (Scale) { 3, 1, 0, 1 }, FALSE);
}

Rect
layout_pane (const Layout *layout, const char *cell)
{
  guint column = 0, row = 0, layer = 0;

  parlor_game_locate_cell (layout->game, cell, &column, &row, &layer);
  return find_pane (layout, column, parlor_game_get_rows (layout->game) - 1 - row, layer);
}

Rect
layout_cell (const Layout *layout, const char *cell)
{
  const Scale *scale = &layout->scale;
  Rect pane = layout_pane (layout, cell);
  guint column = 0, row = 0, layer = 0;
  int down;

  parlor_game_locate_cell (layout->game, cell, &column, &row, &layer);
  down = (int) (parlor_game_get_rows (layout->game) - 1 - row) % layout->pane_rows;
  return (Rect) { pane.x + 1 + (int) column % layout->pane_columns * layout_get_pitch (layout),
                  pane.y + 1 + down * (scale->height + scale->gap), scale->width, scale->height };
}
