/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Letters a board with Pango. A text is as large as the person's font, if its place allows. */

#include "app-lettering.h"

#include "toolkit/app-shorthands.h"
#include "wording.h"

#include <glib/gi18n.h>

/* A long text gives way to its short form before it shrinks below this share of the font. */
#define SMALLEST_SHARE 0.8

typedef struct {
  const Painter *painter;
  cairo_t *cr;
  PangoLayout *layout;
  double font_size; /* the widget's own, in pixels */
} Pen;

static Pen
pen_new (GtkWidget *widget, const Painter *painter, cairo_t *cr)
{
  PangoContext *context = gtk_widget_create_pango_context (widget);
  Pen pen = { painter, cr, pango_layout_new (context), app_widget_get_em (widget) };

  /* In very small text, rounding would close the gaps between words. */
  pango_context_set_round_glyph_positions (context, FALSE);
  g_object_unref (context);
  pango_layout_set_alignment (pen.layout, PANGO_ALIGN_CENTER);
  return pen;
}

static void
set_text (Pen *pen, const char *text, double size)
{
  PangoContext *context = pango_layout_get_context (pen->layout);
  PangoFontDescription *font =
      pango_font_description_copy (pango_context_get_font_description (context));

  pango_font_description_set_weight (font, PANGO_WEIGHT_BOLD);
  pango_font_description_set_absolute_size (font, MAX (size, 1) * PANGO_SCALE);
  pango_layout_set_font_description (pen->layout, font);
  pango_layout_set_text (pen->layout, text, -1);
  pango_font_description_free (font);
}

/* By how much the text could grow and still fit. */
static double
get_room (Pen *pen, double width, double height)
{
  PangoRectangle extents;

  pango_layout_get_pixel_extents (pen->layout, NULL, &extents);
  return MIN (width / MAX (extents.width, 1), height / MAX (extents.height, 1));
}

static void
show_text (Pen *pen, double x, double y, PainterColor color, double opacity)
{
  PangoRectangle extents;

  pango_layout_get_pixel_extents (pen->layout, NULL, &extents);
  painter_set_color (pen->cr, color, opacity);
  cairo_move_to (pen->cr, x - extents.x - extents.width / 2.0,
                 y - extents.y - extents.height / 2.0);
  pango_cairo_show_layout (pen->cr, pen->layout);
  cairo_new_path (pen->cr);
}

static void
draw_label (const char *text, double x, double y, gpointer user_data)
{
  Pen *pen = user_data;
  const PainterGeometry *geometry = &pen->painter->geometry;
  double room = painter_geometry_get_label_size (geometry);
  gboolean is_on_board = geometry->style == PARLOR_BOARD_STYLE_DROP || geometry->has_crossings;
  double opacity = is_on_board ? 0.85 : 0.6;

  set_text (pen, text, MIN (room, MAX (pen->font_size * 0.9, room * 0.55)));
  show_text (pen, x, y, painter_get_board_ink (pen->painter),
             pen->painter->palette->is_high_contrast ? 1 : opacity);
}

void
app_lettering_draw_labels (GtkWidget *widget, const Painter *painter, cairo_t *cr)
{
  Pen pen = pen_new (widget, painter, cr);

  painter_geometry_foreach_label (&painter->geometry, parlor_game_get_gravity (painter->game),
                                  draw_label, &pen);

  for (int layer = 0; painter->geometry.layers > 1 && layer < painter->geometry.layers; layer++) {
    /* Translators: One of the boards of a game in three dimensions. Keep it short. */
    g_autofree char *title = g_strdup_printf (_ ("Layer %d"), layer + 1);
    double x, y;

    painter_geometry_get_layer_title (&painter->geometry, layer, &x, &y);
    draw_label (title, x, y, &pen);
  }
  g_object_unref (pen.layout);
}

static cairo_rectangle_t
get_badge_area (const Painter *painter, int cell)
{
  cairo_rectangle_t area = painter_geometry_get_cell_area (&painter->geometry, cell);
  gboolean is_roomy = !painter_has_discs (painter) && area.height > 120;
  /* On an upright board it must hide its hole. */
  double full_share = painter->geometry.style == PARLOR_BOARD_STYLE_DROP ? 0.88 : 0.78;
  double height = area.height * (is_roomy ? 0.4 : full_share);
  double width = area.width * (is_roomy ? 0.72 : 0.9);

  return (cairo_rectangle_t) { area.x + (area.width - width) / 2,
                               area.y + (area.height - height) / 2, width, height };
}

/* "win in 5", on two lines if need be; or else "W5". */
static void
fit_value (Pen *pen, ParlorEvaluation *value, cairo_rectangle_t area)
{
  gboolean is_proved = parlor_evaluation_get_outcome (value) != PARLOR_OUTCOME_UNKNOWN;
  g_autofree char *text = wording_evaluation (pen->painter->game, value);
  g_autofree char *short_text = wording_evaluation_short (value);
  double width = area.width * 0.88;
  double size = MAX (pen->font_size, area.height * 0.22);

  set_text (pen, text, size);
  if (get_room (pen, width, area.height) < 1 && strchr (text, ' ') != NULL)
    *strchr (text, ' ') = '\n';
  set_text (pen, text, size);

  if (is_proved &&
      size * get_room (pen, width, area.height * 0.95) >= pen->font_size * SMALLEST_SHARE) {
    set_text (pen, text, size * MIN (get_room (pen, width, area.height * 0.95), 1));
  } else {
    set_text (pen, short_text, size);
    set_text (pen, short_text, size * MIN (get_room (pen, width, area.height), 1));
  }
}

static void
draw_values (Pen *pen, ParlorPosition *position, GPtrArray *values)
{
  for (guint i = 0; i < wording_count_shown (values); i++) {
    ParlorEvaluation *value = values->pdata[i];
    const char *cell =
        parlor_position_get_cell_for_move (position, parlor_evaluation_get_move (value));
    cairo_rectangle_t area;
    PainterColor ink;

    if (cell == NULL)
      continue;
    area = get_badge_area (pen->painter, parlor_game_find_cell (pen->painter->game, cell));
    if (i < wording_count_best (values) && wording_count_best (values) < values->len)
      painter_draw_best_badge (pen->painter, pen->cr, area);
    ink = painter_draw_badge (pen->painter, pen->cr, area, parlor_evaluation_get_outcome (value));
    fit_value (pen, value, area);
    show_text (pen, area.x + area.width / 2, area.y + area.height / 2, ink, 1);
  }
}

static void
draw_mark_label (Pen *pen, ParlorPosition *position, ParlorMark *mark)
{
  const Painter *painter = pen->painter;

  for (const char *const *name = parlor_mark_get_cells (mark); *name != NULL; name++) {
    int cell = parlor_game_find_cell (painter->game, *name);
    cairo_rectangle_t area;

    if (cell == PAINTER_NO_CELL || parlor_position_get_why_forbidden (position, *name) != NULL)
      continue;
    area = painter_geometry_get_cell_area (&painter->geometry, cell);
    set_text (pen, parlor_mark_get_label (mark),
              area.height * (painter->geometry.has_crossings ? 0.5 : 0.34));
    show_text (pen, area.x + area.width / 2, area.y + area.height / 2,
               painter_get_board_ink (painter), 1);
  }
}

static void
draw_shapes (Pen *pen, ParlorPosition *position, GPtrArray *marks, gboolean are_lines)
{
  for (guint i = 0; marks != NULL && i < marks->len; i++) {
    ParlorMark *mark = marks->pdata[i];

    if ((parlor_mark_get_shape (mark) == PARLOR_SHAPE_LINE) == are_lines)
      painter_draw_mark (pen->painter, pen->cr, position, parlor_mark_get_shape (mark),
                         parlor_mark_get_player (mark), parlor_mark_get_cells (mark));
  }
}

/* Lines go first, so that none runs through a label. */
static void
draw_marks (Pen *pen, ParlorPosition *position, GPtrArray *marks)
{
  draw_shapes (pen, position, marks, TRUE);
  draw_shapes (pen, position, marks, FALSE);
  for (guint i = 0; marks != NULL && i < marks->len; i++)
    if (parlor_mark_get_label (marks->pdata[i]) != NULL)
      draw_mark_label (pen, position, marks->pdata[i]);
}

static void
draw_number (Pen *pen, int cell, guint owner, guint number)
{
  cairo_rectangle_t area = painter_geometry_get_cell_area (&pen->painter->geometry, cell);
  double x = area.x + area.width / 2, y = area.y + area.height / 2;
  /* The plate hides a disc's stripes. On a small board it takes the place of the whole piece. */
  double share = painter_has_discs (pen->painter) ? 0.29 : 0.2;
  double radius = MIN (MAX (area.height * share, pen->font_size * 0.8), area.height * 0.47);
  double size = radius * (number < 10 ? 1.4 : 1.15);
  g_autofree char *text = g_strdup_printf ("%u", number);
  PainterColor ink = painter_draw_number_plate (pen->painter, pen->cr, x, y, radius, owner);

  /* A stone is its own plate, and the numbers of a whole round look calm only in one size. */
  if (painter_has_stones (pen->painter))
    size = (0.3 * area.height + 4.5) * (number < 100 ? 1 : 0.8);
  set_text (pen, text, size);
  show_text (pen, x, y, ink, 1);
}

void
app_lettering_draw_move_numbers (GtkWidget *widget,
                                 const Painter *painter,
                                 cairo_t *cr,
                                 const PainterScene *scene)
{
  Pen pen = pen_new (widget, painter, cr);

  for (int cell = 0; cell < scene->n_cells; cell++)
    if (scene->cells[cell].number != 0)
      draw_number (&pen, cell, scene->cells[cell].owner, scene->cells[cell].number);
  g_object_unref (pen.layout);
}

void
app_lettering_draw_advice (GtkWidget *widget,
                           const Painter *painter,
                           cairo_t *cr,
                           ParlorPosition *position,
                           const SessionAdvice *advice)
{
  Pen pen = pen_new (widget, painter, cr);

  draw_marks (&pen, position, advice->overlay);
  draw_marks (&pen, position, advice->reasons);
  for (guint i = 1; i <= advice->n_numbered; i++) {
    int cell = parlor_game_find_cell (painter->game,
                                      session_advice_get_numbered_cell (advice, position, i));

    if (cell != PAINTER_NO_CELL)
      draw_number (&pen, cell, parlor_position_get_owner (position, cell), i);
  }
  if (advice->values != NULL)
    draw_values (&pen, position, advice->values);
  if (advice->cells != NULL)
    painter_draw_mark (painter, cr, position, PARLOR_SHAPE_TARGET, 0,
                       (const char *const *) advice->cells);
  g_object_unref (pen.layout);
}
