/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The shapes of the pieces, and of the brackets that single a cell out. */

#include "pieces.h"

#include "board-style.h"
#include "preferences.h"
#include "text.h"

#define MAX_HEIGHT 3

/* The rows of a shape at each height, and above one row also in ASCII. */
typedef struct {
  const char *rows[MAX_HEIGHT][MAX_HEIGHT];
  const char *ascii[MAX_HEIGHT][MAX_HEIGHT];
  /* Fine blocks rise only from the floor, so a round foot is drawn as what lies outside it. */
  gboolean has_reversed_foot;
} Shape;

/* clang-format off */
static const Shape plain_disc = {
  { { "●" }, { "▅▇▇▅", "▃▁▁▃" }, { "▁▅▇▇▅▁", "██████", "▇▃▁▁▃▇" } },
  { { "@" }, { "/@@\\", "\\@@/" }, { " .@@. ", "@@@@@@", " '@@' " } },
  TRUE,
};
static const Shape striped_disc = {
  { { "◍" }, { "▟╱╱▙", "▜╱╱▛" }, { " ▄▀▀▄ ", "█ ╱╱ █", " ▀▄▄▀ " } },
  { { "%" }, { "(%%)", "(%%)" }, { " .--. ", "(%%%%)", " '--' " } },
};
static const Shape ring = {
  { { "O" }, { "▄▀▀▄", "▀▄▄▀" }, { " ▄▀▀▄ ", "█    █", " ▀▄▄▀ " } },
  { { "O" }, { "/OO\\", "\\OO/" }, { " OOOO ", "O    O", " OOOO " } },
};
static const Shape white_stone = {
  { { "○" }, { "▄▀▀▄", "▀▄▄▀" }, { " ▄▀▀▄ ", "█    █", " ▀▄▄▀ " } },
  { { "O" }, { "/OO\\", "\\OO/" }, { " OOOO ", "O    O", " OOOO " } },
};
static const Shape cross = {
  { { "X" }, { "▀▄▄▀", "▄▀▀▄" }, { "▀▄  ▄▀", "  ██  ", "▄▀  ▀▄" } },
  { { "X" }, { " \\/ ", " /\\ " }, { "XX  XX", "  XX  ", "XX  XX" } },
};
static const Shape hole = {
  { { " " }, { "▄▆▆▄", "▄▂▂▄" }, { " ▄▆▆▄ ", "██████", "█▄▂▂▄█" } },
  .has_reversed_foot = TRUE,
};
/* clang-format on */

static const Shape *
find_shape (ParlorGame *game, guint starter, guint player)
{
  if (board_style_has_stones (game))
    return player == starter ? &plain_disc : &white_stone;
  if (parlor_game_get_piece_style (game) == PARLOR_PIECE_STYLE_DISCS)
    return player == 1 ? &plain_disc : &striped_disc;
  return (player == 1) != preferences_get ()->swaps_signs ? &ring : &cross;
}

const char *
piece_sign (ParlorGame *game, guint starter, guint player)
{
  return find_shape (game, starter, player)->rows[0][0];
}

Style
piece_ink (ParlorGame *game, guint starter, guint player)
{
  if (player == 0 || !board_style_has_stones (game))
    return style_of_player (player);
  return player == starter ? INK_BLACK : INK_WHITE;
}

static void
draw_shape (Canvas *canvas, Rect area, int height, const Shape *shape, Style style)
{
  gboolean is_ascii = !text_locale_is_utf8 ();
  const char *const *rows = is_ascii ? shape->ascii[height - 1] : shape->rows[height - 1];

  for (int i = 0; i < height; i++) {
    gboolean is_reversed = shape->has_reversed_foot && !is_ascii && i > 0 && i == height - 1;

    canvas_center (canvas, area.x, area.y + (area.height - height) / 2 + i, area.width,
                   is_reversed ? style ^ STYLE_REVERSE : style, rows[i]);
  }
}

void
piece_draw (Canvas *canvas,
            Rect area,
            int height,
            ParlorGame *game,
            guint starter,
            guint player,
            Style flags)
{
  draw_shape (canvas, area, height, find_shape (game, starter, player),
              piece_ink (game, starter, player) | flags | (height == 1 ? STYLE_BOLD : 0));
}

void
piece_draw_hole (Canvas *canvas, Rect area, int height)
{
  draw_shape (canvas, area, height, &hole, INK_BOARD | STYLE_REVERSE);
}

void
brackets_draw (Canvas *canvas, Rect area, Brackets brackets, Style style)
{
  /* Left and right: of a cell of one row, then at the top and at the bottom of a taller one. */
  static const char *const signs[][3][2] = {
    [BRACKETS_LAST_MOVE] = { { "(", ")" }, { "╭", "╮" }, { "╰", "╯" } },
    [BRACKETS_LINE] = { { "-", "-" }, { "·", "·" }, { "·", "·" } },
    [BRACKETS_DOUBLE_LINE] = { { "═", "═" }, { "·", "·" }, { "·", "·" } },
    [BRACKETS_WIN] = { { "*", "*" }, { "*", "*" }, { "*", "*" } },
    [BRACKETS_TARGET] = { { "▸", "◂" }, { "▸", "◂" }, { "▸", "◂" } },
    [BRACKETS_CURSOR] = { { "[", "]" }, { "┏", "┓" }, { "┗", "┛" } },
  };
  int right = area.x + area.width - 1;
  int bottom = area.y + area.height - 1;

  if (brackets == BRACKETS_NONE)
    return;

  canvas_put (canvas, area.x, area.y, style, signs[brackets][area.height == 1 ? 0 : 1][0]);
  canvas_put (canvas, right, area.y, style, signs[brackets][area.height == 1 ? 0 : 1][1]);
  if (area.height > 1) {
    canvas_put (canvas, area.x, bottom, style, signs[brackets][2][0]);
    canvas_put (canvas, right, bottom, style, signs[brackets][2][1]);
  }
}
