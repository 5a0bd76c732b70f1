/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "app-trend.h"

#include "toolkit/app-settings.h"
#include "toolkit/app-shorthands.h"
#include "toolkit/app-speech.h"

#include <glib/gi18n.h>
#include <math.h>

#define MOST_DOTS 40
#define MOST_SPOKEN 20
#define DOT_RADIUS 3

struct _AppTrend {
  GtkWidget parent_instance;

  GArray *values;
  double low, high;
};

G_DEFINE_FINAL_TYPE (AppTrend, app_trend, GTK_TYPE_WIDGET)

static double
get_y (AppTrend *self, cairo_rectangle_t plot, double value)
{
  return plot.y + plot.height * (self->high - value) / (self->high - self->low);
}

static PangoLayout *
create_label (AppTrend *self, double value)
{
  g_autofree char *text = g_strdup_printf ("%.0f", value);

  return gtk_widget_create_pango_layout (GTK_WIDGET (self), text);
}

static void
draw_rule (AppTrend *self, cairo_t *cr, cairo_rectangle_t plot, double value)
{
  g_autoptr (PangoLayout) label = create_label (self, value);
  double y = floor (get_y (self, plot, value)) + 0.5;
  int height;

  pango_layout_get_pixel_size (label, NULL, &height);
  app_widget_use_color (GTK_WIDGET (self), cr, 0.85);
  cairo_move_to (cr, plot.x + plot.width + 10, y - height / 2.0);
  pango_cairo_show_layout (cr, label);

  app_widget_use_color (GTK_WIDGET (self), cr, 0.25);
  cairo_set_line_width (cr, 1);
  cairo_move_to (cr, plot.x, y);
  cairo_line_to (cr, plot.x + plot.width, y);
  cairo_stroke (cr);
}

static void
draw_line (AppTrend *self, cairo_t *cr, cairo_rectangle_t plot)
{
  guint count = self->values->len;
  double step = plot.width / (count - 1);

  painter_set_color (cr, app_settings_get_palette ()->accent, 1);
  for (guint i = 0; i < count; i++)
    cairo_line_to (cr, plot.x + i * step,
                   get_y (self, plot, g_array_index (self->values, double, i)));
  cairo_set_line_width (cr, 2);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_stroke (cr);

  for (guint i = count > MOST_DOTS ? count - 1 : 0; i < count; i++)
    painter_add_circle (cr, plot.x + i * step,
                        get_y (self, plot, g_array_index (self->values, double, i)), DOT_RADIUS);
  cairo_fill (cr);
}

static void
app_trend_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  AppTrend *self = APP_TREND (widget);
  g_autoptr (PangoLayout) label = create_label (self, self->high);
  int width, height;

  if (self->values == NULL || self->values->len < 2)
    return;
  pango_layout_get_pixel_size (label, &width, &height);

  cairo_rectangle_t plot = { DOT_RADIUS, height / 2.0,
                             gtk_widget_get_width (widget) - width - 10 - DOT_RADIUS,
                             gtk_widget_get_height (widget) - height };
  cairo_t *cr = app_widget_append_cairo (widget, snapshot);

  draw_rule (self, cr, plot, self->low);
  draw_rule (self, cr, plot, (self->low + self->high) / 2);
  draw_rule (self, cr, plot, self->high);
  draw_line (self, cr, plot);
  cairo_destroy (cr);
}

static void
app_trend_finalize (GObject *object)
{
  g_clear_pointer (&APP_TREND (object)->values, g_array_unref);
  G_OBJECT_CLASS (app_trend_parent_class)->finalize (object);
}

static void
app_trend_class_init (AppTrendClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = app_trend_finalize;
  widget_class->snapshot = app_trend_snapshot;
  gtk_widget_class_set_css_name (widget_class, "chart");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
app_trend_init (AppTrend *self)
{
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
  gtk_widget_set_css_classes (GTK_WIDGET (self),
                              (const char *[]) { "card", "caption", "trend", NULL });
  app_settings_watch_look (GTK_WIDGET (self), gtk_widget_queue_draw);
}

void
app_trend_show (AppTrend *self, GArray *values, double step)
{
  g_autoptr (GString) figures = g_string_new (NULL);

  g_clear_pointer (&self->values, g_array_unref);
  self->values = g_array_ref (values);
  self->low = G_MAXDOUBLE;
  self->high = 0;
  for (guint i = 0; i < values->len; i++) {
    double value = g_array_index (values, double, values->len - 1 - i);

    self->low = MIN (self->low, floor (value / step) * step);
    self->high = MAX (self->high, ceil (value / step) * step);
    if (i < MOST_SPOKEN)
      g_string_append_printf (figures, i > 0 ? "; %.0f" : "%.0f", value);
  }
  self->low = MIN (self->low, self->high - step);

  /* Translators: The spoken form of a chart. %s is a list of numbers. */
  g_autofree char *name = g_strdup_printf (_ ("Newest first: %s"), figures->str);

  app_speech_set_name (GTK_WIDGET (self), name);
  gtk_widget_set_visible (GTK_WIDGET (self), values->len > 1);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
