/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "crossings.h"

#include "board-style.h"
#include "text.h"

/* Rows count from the bottom. */
static Rect
find_point (const Layout *layout, int column, int row)
{
  Rect cell = layout_cell (layout, parlor_game_get_cell_at (layout->game, column, row, 0));

  return (Rect) { cell.x + cell.width / 2, cell.y, 1, 1 };
}

/* 0 at the start of a line, 2 at its end, and else 1. */
static int
place_along (int index, int count)
{
  return (index > 0) + (index == count - 1);
}

static void
draw_point (Canvas *canvas, const Layout *layout, int column, int row)
{
  static const char *const joints[3][3] = { { "└", "┴", "┘" },
                                            { "├", "┼", "┤" },
                                            { "┌", "┬", "┐" } };
  int columns = layout->pane_columns, rows = layout->pane_rows;
  gboolean is_star = board_style_is_star_point (columns, rows, column, row);
  Rect point = find_point (layout, column, row);

  /* Lines of hyphens and plus signs would drown the stones. */
  if (!text_locale_is_utf8 ()) {
    canvas_put (canvas, point.x, point.y, STYLE_DIM, is_star ? "+" : ".");
    return;
  }

  canvas_put (canvas, point.x, point.y, STYLE_DIM,
              is_star ? "╋" : joints[place_along (row, rows)][place_along (column, columns)]);
  if (column < columns - 1)
    canvas_fill (canvas, (Rect) { point.x + 1, point.y, layout_get_pitch (layout) - 1, 1 },
                 STYLE_DIM, "─");
  if (row > 0)
    canvas_fill (canvas, (Rect) { point.x, point.y + 1, 1, layout->scale.gap }, STYLE_DIM, "│");
}

static Style
get_label_style (gboolean has_cursor)
{
  return has_cursor ? INK_ACCENT | STYLE_BOLD | STYLE_REVERSE : INK_PLAIN;
}

void
crossings_draw (Canvas *canvas, const Layout *layout, const char *cursor)
{
  guint cursor_column = G_MAXUINT, cursor_row = G_MAXUINT, layer;

  if (cursor != NULL)
    parlor_game_locate_cell (layout->game, cursor, &cursor_column, &cursor_row, &layer);

  for (int row = 0; row < layout->pane_rows; row++) {
    for (int column = 0; column < layout->pane_columns; column++)
      draw_point (canvas, layout, column, row);
    canvas_printf (canvas, 1, find_point (layout, 0, row).y,
                   get_label_style (row == (int) cursor_row), "%*d", layout->left, row + 1);
  }

  for (int column = 0; column < layout->pane_columns; column++) {
    const char name[] = { (char) ('a' + column), '\0' };
    Style style = get_label_style (column == (int) cursor_column);
    int x = find_point (layout, column, 0).x;

    canvas_put (canvas, x, 0, style, name);
    canvas_put (canvas, x, layout->height - 1, style, name);
  }
}
