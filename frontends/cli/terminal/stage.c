/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "stage.h"

#include "board-style.h"
#include "draw/preferences.h"
#include "screen.h"

#define PANEL_GAP 3
#define MIN_PANEL_WIDTH 26
#define MIN_PANEL_HEIGHT 7
#define USUAL_PANEL_HEIGHT 17
#define TWO_COLUMN_WIDTH 56
#define MAX_PANEL_WIDTH 42

typedef struct {
  Layout layout;
  Rect board;
  Rect panel;
} Stage;

static int
measure_scale (const Layout *layout)
{
  return layout_get_pitch (layout) * (layout->scale.height + layout->scale.gap);
}

static Rect
center (Rect area, int width, int height)
{
  width = MIN (width, area.width);
  height = MIN (height, area.height);
  return (Rect) { area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width,
                  height };
}

static Stage
put_beside (const Layout *layout, Rect area)
{
  int width = MIN (area.width - layout->width - PANEL_GAP - 2,
                   CLAMP (area.width / 3, MIN_PANEL_WIDTH + 4, MAX_PANEL_WIDTH));
  int gap = MIN (area.width - layout->width - width - 2, 2 * PANEL_GAP);
  Rect both = center (area, layout->width + gap + width, MAX (layout->height, USUAL_PANEL_HEIGHT));
  Rect board =
      center ((Rect) { both.x, both.y, layout->width, both.height }, layout->width, layout->height);

  return (Stage) { *layout,
                   board,
                   { both.x + layout->width + gap, both.y, width, area.y + area.height - both.y } };
}

static Stage
put_below (const Layout *layout, Rect area)
{
  int top = center (area, 0, layout->height + 1 + MIN_PANEL_HEIGHT + 2).y;
  Rect board =
      center ((Rect) { area.x, top, area.width, layout->height }, layout->width, layout->height);
  Rect panel = center (area, MIN (MAX (layout->width, TWO_COLUMN_WIDTH), area.width - 2) - 2, 0);

  panel.y = top + layout->height + 1;
  panel.height = area.y + area.height - panel.y;
  return (Stage) { *layout, board, panel };
}

static Stage
plan (ParlorGame *game, Rect area)
{
  int beside_width = area.width - PANEL_GAP - MIN_PANEL_WIDTH - 2;
  Layout beside, below, alone;
  gboolean fits_beside = layout_fit (&beside, game, beside_width, area.height, TRUE);
  gboolean fits_below =
      layout_fit (&below, game, area.width, area.height - 1 - MIN_PANEL_HEIGHT, TRUE);

  if (fits_below && (!fits_beside || measure_scale (&below) > measure_scale (&beside)))
    return put_below (&below, area);
  if (beside.width <= beside_width)
    return put_beside (&beside, area);

  layout_fit (&alone, game, area.width, area.height, TRUE);
  return (Stage) { alone, center (area, alone.width, alone.height) };
}

static void
add_cell_spots (Ui *ui, const Stage *stage, int from_x, int from_y)
{
  ParlorGame *game = stage->layout.game;
  const char *const *cells = parlor_game_get_cells (game);

  for (int i = 0; cells[i] != NULL; i++) {
    Rect cell = layout_cell (&stage->layout, cells[i]);

    cell.x += stage->board.x - from_x;
    cell.y += stage->board.y - from_y;
    if (parlor_game_get_gravity (game)) {
      cell.y = stage->board.y;
      cell.height = stage->board.height;
    }
    if (rect_contains (stage->board, cell.x, cell.y))
      ui_add_spot (ui, cell, PRESS_CELL, i);
  }
}

Rect
stage_draw_board (Ui *ui, Canvas *canvas, Rect area, const Scene *scene)
{
  ParlorGame *game = parlor_table_get_game (ui->table);
  Stage stage = plan (game, area);
  Scene painted = *scene;
  g_autoptr (Canvas) board = NULL;
  Rect focus = layout_cell (&stage.layout, cursor_get_cell (&ui->cursor));

  /* A board that is too large for the terminal scrolls with the cursor. */
  int from_x = CLAMP (focus.x - stage.board.width / 2, 0, stage.layout.width - stage.board.width);
  int from_y =
      CLAMP (focus.y - stage.board.height / 2, 0, stage.layout.height - stage.board.height);

  painted.is_painted = screen_has_color ();
  painted.has_move_numbers =
      board_style_has_stones (game) && preferences_get ()->numbers_moves != ui->toggles_numbers;
  board = board_draw (&stage.layout, &painted);
  canvas_copy (canvas, stage.board, board, from_x, from_y);
  add_cell_spots (ui, &stage, from_x, from_y);
  return stage.panel;
}

static gboolean
has_two_columns (Rect panel)
{
  return panel.width >= TWO_COLUMN_WIDTH - 2;
}

int
stage_panel_width (Rect panel)
{
  return has_two_columns (panel) ? (panel.width - PANEL_GAP) / 2 : panel.width;
}

int
stage_panel_room (Rect panel, const Canvas *first)
{
  return has_two_columns (panel) ? panel.height : panel.height - first->height - 1;
}

Rect
stage_draw_panel (Canvas *canvas, Rect panel, const Canvas *first, const Canvas *second)
{
  int room = stage_panel_room (panel, first);
  Rect area = { panel.x + panel.width - second->width, panel.y + panel.height - room,
                MIN (second->width, panel.width), room };

  canvas_copy (canvas, panel, first, 0, 0);
  canvas_copy (canvas, area, second, 0, 0);
  return area;
}
