/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Draws any game's board from its description. */

#include "board.h"

#include "board-style.h"
#include "crossings.h"
#include "looks.h"
#include "text.h"
#include "wording.h"

#define LARGE_PIECE_HEIGHT 3

typedef struct {
  Canvas *canvas;
  const Layout *layout;
  const Scene *scene;
  ParlorGame *game;
  const Look *looks;
  Style backing; /* STYLE_ON_BOARD on a painted face, or nothing */
  guint starter;
} Drawing;

/* Cells */

static void
draw_empty_cell (const Drawing *drawing, Rect area, const Look *look)
{
  const Layout *layout = drawing->layout;
  int y = area.y + (area.height - 1) / 2;

  if (look->is_forbidden)
    canvas_center (drawing->canvas, area.x, y, area.width, INK_BAD | STYLE_BOLD | drawing->backing,
                   "×");
  else if (layout->has_crossings)
    return;
  else if (drawing->backing != 0)
    piece_draw_hole (drawing->canvas, area, layout->scale.piece_height);
  else if (look->is_lit || (look->is_legal && layout->style == PARLOR_BOARD_STYLE_BLOCKS))
    canvas_center (drawing->canvas, area.x, y, area.width, INK_ACCENT, "•");
  else if (layout->style != PARLOR_BOARD_STYLE_GRID || layout->scale.gap == 0)
    canvas_center (drawing->canvas, area.x, y, area.width, STYLE_DIM, "·");
}

/* Without color, a black stone's number is reversed and a white one's is not. */
static Style
get_number_style (const Drawing *drawing, guint owner)
{
  Style ink = piece_ink (drawing->game, drawing->starter, owner);

  return ink == INK_WHITE ? INK_ON_WHITE | STYLE_BOLD : ink | STYLE_BOLD | STYLE_REVERSE;
}

static void
draw_cell (const Drawing *drawing, const char *cell, const Look *look)
{
  Rect area = layout_cell (drawing->layout, cell);
  int height = drawing->layout->scale.piece_height;
  gboolean has_label = look->owner == 0 && !look->is_forbidden && look->label[0] != '\0';
  /* Reversed, a stone would seem to be of the other color. */
  gboolean stands_out =
      height == 1 && look->brackets == BRACKETS_WIN && !board_style_has_stones (drawing->game);
  Rect around = { area.x, area.y + (area.height - height) / 2, area.width, height };

  if (look->owner != 0)
    piece_draw (drawing->canvas, area, height, drawing->game, drawing->starter, look->owner,
                drawing->backing | (stands_out ? STYLE_REVERSE : 0));
  else
    draw_empty_cell (drawing, area, look);

  if (look->is_lit && look->owner != 0)
    brackets_draw (drawing->canvas, around, BRACKETS_LINE, INK_ACCENT);
  if (!has_label || area.height > 1)
    brackets_draw (drawing->canvas, area.height % 2 == 1 ? area : around, look->brackets,
                   look->brackets_style | drawing->backing);

  if (look->number != 0) {
    g_autofree char *number = g_strdup_printf ("%u", look->number);

    canvas_center (drawing->canvas, area.x, area.y + (area.height - 1) / 2, area.width,
                   get_number_style (drawing, look->owner), number);
  }

  /* In a narrow cell a label takes the place of the brackets, so the cursor shows as reversed text.
   */
  if (has_label)
    canvas_center (drawing->canvas, area.x, area.y + (area.height - 1) / 2, area.width,
                   look->brackets == BRACKETS_CURSOR ? INK_ACCENT | STYLE_REVERSE
                                                     : look->label_style,
                   look->label);
}

/* Panes */

static void
draw_face (const Drawing *drawing, Rect pane)
{
  Canvas *canvas = drawing->canvas;

  if (drawing->backing == 0) {
    canvas_frame (canvas, pane, INK_BOARD, FRAME_THIN);
    canvas_fill (canvas, (Rect) { pane.x + 1, pane.y, pane.width - 2, 1 }, INK_PLAIN, " ");
    return;
  }

  canvas_fill (canvas, pane, STYLE_ON_BOARD, " ");
  canvas_fill (canvas, (Rect) { pane.x, pane.y, pane.width, 1 }, INK_BOARD, "▄");
  canvas_fill (canvas, (Rect) { pane.x, pane.y + pane.height - 1, pane.width, 1 }, INK_BOARD, "▀");
}

static void
draw_rules (const Drawing *drawing, Rect pane)
{
  const Scale *scale = &drawing->layout->scale;
  int right = pane.x + pane.width - 1;
  int bottom = pane.y + pane.height - 1;

  if (scale->gap == 0) {
    canvas_frame (drawing->canvas, pane, STYLE_DIM, FRAME_THIN);
    return;
  }

  for (int y = pane.y + 1; y < bottom; y++) {
    gboolean is_rule = (y - pane.y) % (scale->height + 1) == 0;

    if (is_rule)
      canvas_fill (drawing->canvas, (Rect) { pane.x + 1, y, pane.width - 2, 1 }, STYLE_DIM, "─");
    for (int x = pane.x + scale->width + 1; x < right; x += scale->width + 1)
      canvas_put (drawing->canvas, x, y, STYLE_DIM, is_rule ? "┼" : "│");
  }
}

static void
draw_badge (const Drawing *drawing, Rect pane, Style style, const char *text)
{
  g_autofree char *badge = g_strdup_printf (" %s ", text);

  canvas_center (drawing->canvas, pane.x, pane.y, pane.width, style | STYLE_BOLD, badge);
}

static void
draw_layer (const Drawing *drawing, Rect pane, guint layer)
{
  const char *cursor = drawing->scene->cursor;
  gboolean has_cursor = cursor != NULL && layout_pane (drawing->layout, cursor).x == pane.x;
  g_autofree char *number = g_strdup_printf ("%u", layer + 1);

  canvas_frame (drawing->canvas, pane, has_cursor ? INK_ACCENT : STYLE_DIM,
                has_cursor ? FRAME_HEAVY : FRAME_THIN);
  draw_badge (drawing, pane, has_cursor ? INK_ACCENT : INK_PLAIN, number);
}

static gboolean
is_destination (const Drawing *drawing, guint block)
{
  const Scene *scene = drawing->scene;
  const char *move = NULL;
  const guint *blocks = NULL;
  gsize n_blocks = 0;

  if (scene->cursor != NULL)
    move = parlor_position_get_move_for_cell (scene->position, scene->cursor);
  if (move != NULL)
    blocks = parlor_position_get_next_blocks (scene->position, move, &n_blocks);
  for (gsize i = 0; i < n_blocks; i++)
    if (blocks[i] == block)
      return TRUE;
  return FALSE;
}

/* A won block shows one large piece, unless one of its cells is singled out. */
static void
cover_block (const Drawing *drawing, Rect pane, int block, guint winner)
{
  const char *const *cells = parlor_game_get_cells (drawing->game);
  Rect inside = { pane.x + 1, pane.y + 1, pane.width - 2, pane.height - 2 };

  for (guint i = 0; cells[i] != NULL; i++)
    if (parlor_game_get_cell_block (drawing->game, cells[i]) == block &&
        (drawing->looks[i].brackets != BRACKETS_NONE || drawing->looks[i].number != 0))
      return;

  canvas_fill (drawing->canvas, inside, INK_PLAIN, " ");
  piece_draw (drawing->canvas, inside, MIN (inside.height, LARGE_PIECE_HEIGHT), drawing->game,
              drawing->starter, winner, 0);
}

static void
draw_block (const Drawing *drawing, Rect pane, int block)
{
  ParlorPosition *position = drawing->scene->position;
  ParlorState state = parlor_position_get_block_state (position, block);
  guint winner = state == PARLOR_STATE_PLAYER1_WON ? 1 : 2;
  gboolean is_next = is_destination (drawing, block);

  if (state == PARLOR_STATE_DRAWN) {
    canvas_frame (drawing->canvas, pane, STYLE_DIM, FRAME_THIN);
    draw_badge (drawing, pane, INK_PLAIN, "=");
  } else if (state != PARLOR_STATE_PLAYING) {
    canvas_frame (drawing->canvas, pane, style_of_player (winner), FRAME_THIN);
    draw_badge (drawing, pane, style_of_player (winner),
                piece_sign (drawing->game, drawing->starter, winner));
    cover_block (drawing, pane, block, winner);
  } else if (keypad_block_is_open (drawing->game, position, block)) {
    canvas_frame (drawing->canvas, pane, INK_ACCENT, FRAME_HEAVY);
  } else {
    canvas_frame (drawing->canvas, pane, is_next ? INK_PLAIN : STYLE_DIM,
                  is_next ? FRAME_DOUBLE : FRAME_THIN);
  }

  if (is_next)
    draw_badge (drawing, pane, INK_PLAIN, "▼");
}

/* Frames go over the cells, since a won block hides its own. */
static void
draw_frames (const Drawing *drawing)
{
  const Layout *layout = drawing->layout;

  for (const char *const *cell = parlor_game_get_cells (drawing->game); *cell != NULL; cell++) {
    Rect pane = layout_pane (layout, *cell);
    guint column = 0, row = 0, layer = 0;

    parlor_game_locate_cell (drawing->game, *cell, &column, &row, &layer);
    if (column % layout->pane_columns != 0 || row % layout->pane_rows != 0)
      continue;

    if (layout->style == PARLOR_BOARD_STYLE_LAYERS)
      draw_layer (drawing, pane, layer);
    else if (layout->style == PARLOR_BOARD_STYLE_BLOCKS)
      draw_block (drawing, pane, parlor_game_get_cell_block (drawing->game, *cell));
    else if (layout->style == PARLOR_BOARD_STYLE_GRID)
      draw_rules (drawing, pane);
  }
}

/* Around the board */

static void
draw_coordinates (const Drawing *drawing)
{
  ParlorGame *game = drawing->game;
  const Layout *layout = drawing->layout;
  char first = parlor_game_get_gravity (game) ? '1' : 'a';

  for (guint row = 0; row < parlor_game_get_rows (game); row++) {
    Rect area = layout_cell (layout, parlor_game_get_cell_at (game, 0, row, 0));

    canvas_printf (drawing->canvas, 0, area.y + (area.height - 1) / 2, STYLE_DIM, "%*u",
                   layout->left - 1, row + 1);
  }

  for (guint layer = 0; layer < parlor_game_get_layers (game); layer++) {
    for (guint column = 0; column < parlor_game_get_columns (game); column++) {
      Rect area = layout_cell (layout, parlor_game_get_cell_at (game, column, 0, layer));
      const char name[] = { (char) (first + column), '\0' };

      canvas_center (drawing->canvas, area.x, layout->height - 1, area.width,
                     parlor_game_get_gravity (game) ? INK_PLAIN : STYLE_DIM, name);
    }
  }
}

static void
draw_waiting_piece (const Drawing *drawing)
{
  const Scene *scene = drawing->scene;
  const Layout *layout = drawing->layout;

  if (layout->top > 0 && scene->cursor != NULL && scene->waiting_player != 0)
    piece_draw (
        drawing->canvas,
        (Rect) { layout_cell (layout, scene->cursor).x, 0, layout->scale.width, layout->top },
        layout->top, drawing->game, drawing->starter, scene->waiting_player, 0);
}

Canvas *
board_draw (const Layout *layout, const Scene *scene)
{
  const char *const *cells = parlor_game_get_cells (layout->game);
  g_autofree Look *looks = looks_new (layout, scene);
  Drawing drawing = { canvas_new (layout->width),
                      layout,
                      scene,
                      layout->game,
                      looks,
                      .starter = parlor_position_get_starter (scene->position) };

  if (layout->style == PARLOR_BOARD_STYLE_DROP) {
    if (scene->is_painted && layout->scale.piece_height > 1 && text_locale_is_utf8 ())
      drawing.backing = STYLE_ON_BOARD;
    draw_face (&drawing, layout_pane (layout, cells[0]));
  }

  if (layout->has_crossings)
    crossings_draw (drawing.canvas, layout, scene->cursor);

  for (guint i = 0; cells[i] != NULL; i++)
    draw_cell (&drawing, cells[i], &looks[i]);

  if (!layout->has_crossings) {
    draw_frames (&drawing);
    draw_coordinates (&drawing);
    draw_waiting_piece (&drawing);
  } else if (scene->is_painted) {
    canvas_lay_on_wood (drawing.canvas);
  }
  return drawing.canvas;
}

void
board_add_compact (Canvas *canvas, ParlorGame *game, const Scene *scene)
{
  gboolean has_notes =
      board_style_has_crossings (game) && (scene->marks != NULL || scene->n_numbered > 0);
  Layout layout = layout_compact (game, canvas->width, scene->values != NULL || has_notes);
  g_autoptr (Canvas) board = board_draw (&layout, scene);

  canvas_add_canvas (canvas, layout.width + 2 <= canvas->width ? 2 : 0, board);
}
