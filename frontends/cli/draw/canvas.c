/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* A sheet of styled characters. Commands print one, and the game shows one full-screen. */

#include "canvas.h"

#include "text.h"

#define COLUMN_GAP 2
#define MAX_COLUMNS 12
#define MIN_LAST_COLUMN 12

static const Glyph blank = { " ", INK_PLAIN };

Canvas *
canvas_new (int width)
{
  Canvas *canvas = g_new0 (Canvas, 1);

  canvas->width = MAX (width, 1);
  canvas->glyphs = g_array_new (FALSE, FALSE, sizeof (Glyph));
  return canvas;
}

void
canvas_free (Canvas *canvas)
{
  g_array_unref (canvas->glyphs);
  g_free (canvas);
}

const Glyph *
canvas_get (const Canvas *canvas, int x, int y)
{
  if (!rect_contains ((Rect) { 0, 0, canvas->width, canvas->height }, x, y))
    return NULL;
  return &g_array_index (canvas->glyphs, Glyph, y * canvas->width + x);
}

void
canvas_add_gap (Canvas *canvas)
{
  for (int x = 0; x < canvas->width; x++)
    g_array_append_val (canvas->glyphs, blank);
  canvas->height++;
}

/* Half of a wide character can't be shown, so drawing over one half erases the other. */
static void
set_glyph (Canvas *canvas, int x, int y, const Glyph *glyph, int width)
{
  Glyph *target;

  if (x < 0 || y < 0 || x + width > canvas->width)
    return;
  while (canvas->height <= y)
    canvas_add_gap (canvas);

  target = &g_array_index (canvas->glyphs, Glyph, y * canvas->width + x);
  if (target->text[0] == '\0')
    target[-1] = blank;
  if (x + width < canvas->width && target[width].text[0] == '\0')
    target[width] = blank;

  target[0] = *glyph;
  if (width == 2)
    target[1] = (Glyph) { "", glyph->style };
}

int
canvas_put (Canvas *canvas, int x, int y, Style style, const char *text)
{
  g_autofree char *simple = text_simplify (text);
  const char *next;

  for (const char *p = simple; *p != '\0'; p = next) {
    gunichar character = g_utf8_get_char (p);
    int width = text_character_width (character);
    Glyph glyph = { .style = style };

    next = g_utf8_next_char (p);
    while (*next != '\0' && g_unichar_ismark (g_utf8_get_char (next)) &&
           g_unichar_iszerowidth (g_utf8_get_char (next)) &&
           g_utf8_next_char (next) - p < (int) sizeof glyph.text)
      next = g_utf8_next_char (next);

    if (width > 0 && !g_unichar_iscntrl (character)) {
      memcpy (glyph.text, p, next - p);
      set_glyph (canvas, x, y, &glyph, width);
      x += width;
    }
  }
  return x;
}

int
canvas_printf (Canvas *canvas, int x, int y, Style style, const char *format, ...)
{
  g_autofree char *text = NULL;
  va_list arguments;

  va_start (arguments, format);
  text = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  return canvas_put (canvas, x, y, style, text);
}

void
canvas_center (Canvas *canvas, int x, int y, int width, Style style, const char *text)
{
  canvas_put (canvas, x + MAX (width - text_width (text), 0) / 2, y, style, text);
}

void
canvas_fill (Canvas *canvas, Rect area, Style style, const char *character)
{
  g_autofree char *simple = text_simplify (character);
  Glyph glyph = { .style = style };

  g_strlcpy (glyph.text, simple, sizeof glyph.text);
  for (int y = area.y; y < area.y + area.height; y++)
    for (int x = area.x; x < area.x + area.width; x++)
      set_glyph (canvas, x, y, &glyph, 1);
}

void
canvas_frame (Canvas *canvas, Rect area, Style style, FrameKind kind)
{
  static const char *const frames[][6] = {
    [FRAME_THIN] = { "─", "│", "╭", "╮", "╰", "╯" },
    [FRAME_HEAVY] = { "━", "┃", "┏", "┓", "┗", "┛" },
    [FRAME_DOUBLE] = { "═", "║", "╔", "╗", "╚", "╝" },
  };
  const char *const *parts = frames[kind];
  int right = area.x + area.width - 1;
  int bottom = area.y + area.height - 1;

  canvas_fill (canvas, (Rect) { area.x, area.y, area.width, 1 }, style, parts[0]);
  canvas_fill (canvas, (Rect) { area.x, bottom, area.width, 1 }, style, parts[0]);
  canvas_fill (canvas, (Rect) { area.x, area.y, 1, area.height }, style, parts[1]);
  canvas_fill (canvas, (Rect) { right, area.y, 1, area.height }, style, parts[1]);
  canvas_put (canvas, area.x, area.y, style, parts[2]);
  canvas_put (canvas, right, area.y, style, parts[3]);
  canvas_put (canvas, area.x, bottom, style, parts[4]);
  canvas_put (canvas, right, bottom, style, parts[5]);
}

void
canvas_lay_on_wood (Canvas *canvas)
{
  for (guint i = 0; i < canvas->glyphs->len; i++)
    g_array_index (canvas->glyphs, Glyph, i).style |= STYLE_ON_WOOD;
}

void
canvas_copy (Canvas *canvas, Rect area, const Canvas *source, int from_x, int from_y)
{
  for (int y = 0; y < area.height; y++) {
    for (int x = 0; x < area.width; x++) {
      const Glyph *glyph = canvas_get (source, from_x + x, from_y + y);
      const Glyph *next = canvas_get (source, from_x + x + 1, from_y + y);
      int width = next != NULL && next->text[0] == '\0' ? 2 : 1;

      if (glyph != NULL && glyph->text[0] != '\0' && x + width <= area.width)
        set_glyph (canvas, area.x + x, area.y + y, glyph, width);
    }
  }
}

static void
put_wrapped (Canvas *canvas, int x, int y, Style style, const char *text)
{
  g_auto (GStrv) lines = text_wrap (text, canvas->width - x);

  for (char **line = lines; *line != NULL; line++, y++) {
    if (y == canvas->height)
      canvas_add_gap (canvas);
    canvas_put (canvas, x, y, style, *line);
  }
}

void
canvas_add_paragraph (Canvas *canvas, int indent, Style style, const char *text)
{
  if (text != NULL)
    put_wrapped (canvas, indent, canvas->height, style, text);
}

void
canvas_add_canvas (Canvas *canvas, int indent, const Canvas *source)
{
  canvas_copy (canvas, (Rect) { indent, canvas->height, source->width, source->height }, source, 0,
               0);
}

void
canvas_add_columns (Canvas *canvas, int indent, const GPtrArray *rows, Style first_row)
{
  int widths[MAX_COLUMNS] = { 0 };

  for (guint row = 0; row < rows->len; row++) {
    g_auto (GStrv) cells = g_strsplit (rows->pdata[row], "\t", MAX_COLUMNS);

    for (guint i = 0; cells[i] != NULL; i++)
      widths[i] = MAX (widths[i], text_width (cells[i]));
  }

  for (guint row = 0; row < rows->len; row++) {
    g_auto (GStrv) cells = g_strsplit (rows->pdata[row], "\t", MAX_COLUMNS);
    Style style = row == 0 ? first_row : INK_PLAIN;
    int y = canvas->height;
    int x = indent;

    canvas_add_gap (canvas);
    for (guint i = 0; cells[i] != NULL; x += widths[i++] + COLUMN_GAP) {
      if (cells[i + 1] != NULL || x + widths[i] <= canvas->width)
        canvas_put (canvas, x, y, style, cells[i]);
      else if (canvas->width - x >= MIN_LAST_COLUMN)
        put_wrapped (canvas, x, y, style, cells[i]);
      else
        canvas_add_paragraph (canvas, indent + COLUMN_GAP, style, cells[i]);
    }
  }
}

static void
append_style (GString *text, Style style)
{
  /* Printed text keeps the terminal's own ground. */
  style &= ~STYLE_ON_WOOD;

  g_string_append (text, "\033[0");
  if (style & STYLE_BOLD)
    g_string_append (text, ";1");
  if (style & STYLE_DIM)
    g_string_append (text, ";2");
  if (style & STYLE_REVERSE)
    g_string_append (text, ";7");
  if (style_color (style, FALSE) >= 0)
    g_string_append_printf (text, ";3%d", style_color (style, FALSE));
  g_string_append_c (text, 'm');
}

char *
canvas_to_text (const Canvas *canvas, gboolean styled)
{
  GString *text = g_string_new (NULL);

  for (int y = 0; y < canvas->height; y++) {
    const Glyph *row = &g_array_index (canvas->glyphs, Glyph, y * canvas->width);
    Style style = INK_PLAIN;
    int end = canvas->width;

    while (end > 0 && g_str_equal (row[end - 1].text, " "))
      end--;
    for (int x = 0; x < end; x++) {
      if (styled && row[x].style != style) {
        style = row[x].style;
        append_style (text, style);
      }
      g_string_append (text, row[x].text);
    }
    if (style != INK_PLAIN)
      append_style (text, INK_PLAIN);
    g_string_append_c (text, '\n');
  }
  return g_string_free (text, FALSE);
}

Style
style_of_player (guint player)
{
  if (player == 0)
    return INK_ACCENT;
  return player == 1 ? INK_PLAYER1 : INK_PLAYER2;
}

int
style_color (Style style, gboolean has_256)
{
  /* Middle tones, which read on a dark terminal and on a light one. */
  static const int colors[N_INKS][2] = {
    [INK_PLAIN] = { -1, -1 },    [INK_PLAYER1] = { 3, 214 }, [INK_PLAYER2] = { 1, 203 },
    [INK_ACCENT] = { 6, 38 },    [INK_GOOD] = { 2, 35 },     [INK_BAD] = { 5, 169 },
    [INK_BOARD] = { 4, 25 },     [INK_BLACK] = { -1, -1 },   [INK_WHITE] = { -1, -1 },
    [INK_ON_WHITE] = { -1, -1 },
  };
  static const int on_wood[N_INKS][2] = {
    [INK_PLAIN] = { 0, 16 },    [INK_PLAYER1] = { 0, 16 }, [INK_PLAYER2] = { 0, 16 },
    [INK_ACCENT] = { 4, 18 },   [INK_GOOD] = { 2, 22 },    [INK_BAD] = { 1, 88 },
    [INK_BOARD] = { 0, 94 },    [INK_BLACK] = { 0, 16 },   [INK_WHITE] = { 7, 231 },
    [INK_ON_WHITE] = { 0, 16 },
  };
  Style ink = style & STYLE_INK;

  if (style & STYLE_ON_BOARD && (ink == INK_PLAIN || ink == INK_ACCENT))
    return on_wood[INK_WHITE][has_256 ? 1 : 0];
  return (style & STYLE_ON_WOOD ? on_wood : colors)[ink][has_256 ? 1 : 0];
}

int
style_ground (Style style, gboolean has_256)
{
  if (style & STYLE_ON_BOARD)
    return style_color (INK_BOARD, has_256);
  if (!(style & STYLE_ON_WOOD))
    return -1;
  if ((style & STYLE_INK) == INK_ON_WHITE)
    return style_color (INK_WHITE | STYLE_ON_WOOD, has_256);
  return has_256 ? 137 : 3;
}

gboolean
rect_contains (Rect area, int x, int y)
{
  return x >= area.x && x < area.x + area.width && y >= area.y && y < area.y + area.height;
}
