/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* A sheet of styled characters. Commands print one, and the game shows one full-screen. */

#pragma once

#include <glib.h>

/* One ink, with any of the flags. Nothing may be told by its ink alone. */
typedef enum {
  INK_PLAIN,
  INK_PLAYER1,
  INK_PLAYER2,
  INK_ACCENT,
  INK_GOOD,
  INK_BAD,
  INK_BOARD,
  INK_BLACK, /* these three show only on wood */
  INK_WHITE,
  INK_ON_WHITE,
  N_INKS,

  STYLE_INK = 0x0f,
  STYLE_BOLD = 1 << 4,
  STYLE_DIM = 1 << 5,
  STYLE_REVERSE = 1 << 6,
  STYLE_ON_BOARD = 1 << 7, /* with the board's color behind it */
  STYLE_ON_WOOD = 1 << 8,
} StylePart;

typedef guint Style;

typedef struct {
  int x, y, width, height;
} Rect;

typedef struct {
  char text[15]; /* a character and its accents; empty for the right half of a wide one */
  guint16 style;
} Glyph;

/* It clips at its sides, and grows downward as it is drawn on. */
typedef struct {
  int width;
  int height;
  GArray *glyphs;
} Canvas;

typedef enum {
  FRAME_THIN,
  FRAME_HEAVY,
  FRAME_DOUBLE,
} FrameKind;

Canvas *canvas_new (int width);
void canvas_free (Canvas *canvas);

/* NULL outside the canvas. */
const Glyph *canvas_get (const Canvas *canvas, int x, int y);

/* These return the column after the text. */
int canvas_put (Canvas *canvas, int x, int y, Style style, const char *text);
int canvas_printf (Canvas *canvas, int x, int y, Style style, const char *format, ...)
    G_GNUC_PRINTF (5, 6);

void canvas_center (Canvas *canvas, int x, int y, int width, Style style, const char *text);
void canvas_fill (Canvas *canvas, Rect area, Style style, const char *character);
void canvas_frame (Canvas *canvas, Rect area, Style style, FrameKind kind);

/* Puts wood behind all that is on the canvas. */
void canvas_lay_on_wood (Canvas *canvas);

/* Copies what fits of the source, from a point of it, into an area. */
void canvas_copy (Canvas *canvas, Rect area, const Canvas *source, int from_x, int from_y);

/* These add below what is there. A paragraph wraps; NULL adds nothing. */
void canvas_add_paragraph (Canvas *canvas, int indent, Style style, const char *text);
void canvas_add_gap (Canvas *canvas);
void canvas_add_canvas (Canvas *canvas, int indent, const Canvas *source);

/* Rows of cells parted by tabs, in columns that line up. The last column wraps. */
void canvas_add_columns (Canvas *canvas, int indent, const GPtrArray *rows, Style first_row);

/* Lines without trailing spaces, styled with ANSI escapes or not at all. */
char *canvas_to_text (const Canvas *canvas, gboolean styled);

Style style_of_player (guint player);

/* The ink's color among the terminal's 8, or its 256; -1 for the terminal's own. */
int style_color (Style style, gboolean has_256);
/* The same for what lies behind the ink. */
int style_ground (Style style, gboolean has_256);

gboolean rect_contains (Rect area, int x, int y);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Canvas, canvas_free)
