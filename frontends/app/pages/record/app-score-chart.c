/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Draws the chart in the widget's own colour, and words it for a screen reader. */

#include "app-score-chart.h"

#include "toolkit/app-settings.h"
#include "toolkit/app-shorthands.h"
#include "toolkit/app-speech.h"
#include "wording.h"

#include <glib/gi18n.h>
#include <math.h>

#define MOST_BARS 40
#define FEWEST_SLOTS 12

struct _AppScoreChart {
  GtkWidget parent_instance;

  ParlorTable *table;
  GArray *scores; /* oldest first */
};

G_DEFINE_FINAL_TYPE (AppScoreChart, app_score_chart, GTK_TYPE_WIDGET)

static guint
get_top_score (AppScoreChart *self)
{
  guint top = 1;

  for (const char *const *rank = parlor_table_get_ranks (self->table); *rank != NULL; rank++)
    top = MAX (top, parlor_table_get_rank_score (self->table, *rank));
  for (guint i = 0; i < self->scores->len; i++)
    top = MAX (top, g_array_index (self->scores, guint, i));
  return top;
}

static PangoLayout *
create_rule_label (AppScoreChart *self, const char *rank, guint score)
{
  g_autofree char *text = g_strdup_printf ("%s%s%'u", rank != NULL ? wording_rank (rank) : "",
                                           rank != NULL ? " " : "", score);

  return gtk_widget_create_pango_layout (GTK_WIDGET (self), text);
}

static void
draw_rule (AppScoreChart *self, cairo_t *cr, cairo_rectangle_t plot, const char *rank, guint score)
{
  g_autoptr (PangoLayout) label = create_rule_label (self, rank, score);
  double y = floor (plot.y + plot.height * (1 - (double) score / get_top_score (self))) + 0.5;
  const double dashes[] = { 4, 4 };
  int height;

  pango_layout_get_pixel_size (label, NULL, &height);
  app_widget_use_color (GTK_WIDGET (self), cr, 0.85);
  cairo_move_to (cr, plot.x + plot.width + 8, y - height / 2.0);
  pango_cairo_show_layout (cr, label);

  app_widget_use_color (GTK_WIDGET (self), cr, 0.4);
  cairo_set_dash (cr, dashes, rank != NULL ? 2 : 0, 0);
  cairo_set_line_width (cr, 1);
  cairo_move_to (cr, plot.x, y);
  cairo_line_to (cr, plot.x + plot.width, y);
  cairo_stroke (cr);
}

/* A round without a score gets a stub, so that it can still be counted. */
static void
draw_bars (AppScoreChart *self, cairo_t *cr, cairo_rectangle_t plot)
{
  const PainterPalette *palette = app_settings_get_palette ();
  double slot = plot.width / MAX (self->scores->len, FEWEST_SLOTS);

  for (guint i = 0; i < self->scores->len; i++) {
    guint score = g_array_index (self->scores, guint, i);
    double height = MAX (plot.height * score / get_top_score (self), 3);
    cairo_rectangle_t bar = { plot.x + slot * (i + 0.15), plot.y + plot.height - height, slot * 0.7,
                              height };

    painter_add_rounded_rectangle (cr, bar, MIN (MIN (bar.width, bar.height) / 2, 4));
    if (score > 0)
      painter_set_color (cr, palette->accent, 1);
    else
      app_widget_use_color (GTK_WIDGET (self), cr, 0.4);
    cairo_fill (cr);
  }
}

static int
get_widest_label (AppScoreChart *self)
{
  g_autoptr (PangoLayout) top = create_rule_label (self, NULL, get_top_score (self));
  int widest;

  pango_layout_get_pixel_size (top, &widest, NULL);
  for (const char *const *rank = parlor_table_get_ranks (self->table); *rank != NULL; rank++) {
    g_autoptr (PangoLayout) label =
        create_rule_label (self, *rank, parlor_table_get_rank_score (self->table, *rank));
    int width;

    pango_layout_get_pixel_size (label, &width, NULL);
    widest = MAX (widest, width);
  }
  return widest;
}

static void
app_score_chart_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  AppScoreChart *self = APP_SCORE_CHART (widget);
  double line = app_widget_get_em (widget) * 1.4;
  cairo_rectangle_t plot;
  double highest_rank = 0;
  cairo_t *cr;

  if (self->table == NULL)
    return;

  plot = (cairo_rectangle_t) { 0, line / 2,
                               gtk_widget_get_width (widget) - get_widest_label (self) - 8,
                               gtk_widget_get_height (widget) - line };
  cr = app_widget_append_cairo (widget, snapshot);
  for (const char *const *rank = parlor_table_get_ranks (self->table); *rank != NULL; rank++) {
    highest_rank = parlor_table_get_rank_score (self->table, *rank);
    draw_rule (self, cr, plot, *rank, highest_rank);
  }
  if (plot.height * (1 - highest_rank / get_top_score (self)) >= line)
    draw_rule (self, cr, plot, NULL, get_top_score (self));
  draw_bars (self, cr, plot);
  cairo_destroy (cr);
}

static void
app_score_chart_finalize (GObject *object)
{
  AppScoreChart *self = APP_SCORE_CHART (object);

  g_clear_object (&self->table);
  g_array_unref (self->scores);
  G_OBJECT_CLASS (app_score_chart_parent_class)->finalize (object);
}

static void
app_score_chart_class_init (AppScoreChartClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = app_score_chart_finalize;
  widget_class->snapshot = app_score_chart_snapshot;
  gtk_widget_class_set_css_name (widget_class, "chart");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
app_score_chart_init (AppScoreChart *self)
{
  self->scores = g_array_new (FALSE, FALSE, sizeof (guint));
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
  app_settings_watch_look (GTK_WIDGET (self), gtk_widget_queue_draw);
}

void
app_score_chart_show (AppScoreChart *self, ParlorTable *table, GPtrArray *rounds)
{
  g_autoptr (GString) figures = g_string_new (NULL);
  g_autofree char *name = NULL;

  g_set_object (&self->table, table);
  g_array_set_size (self->scores, 0);

  for (guint i = 0; i < rounds->len && self->scores->len < MOST_BARS; i++) {
    guint score = parlor_round_get_score (rounds->pdata[i]);

    if (parlor_round_get_standing (rounds->pdata[i]) == PARLOR_STANDING_PRACTICE)
      continue;
    g_array_prepend_val (self->scores, score);
    g_string_append_printf (figures, figures->len > 0 ? "; %'u" : "%'u", score);
  }

  /* Translators: The spoken form of a chart. %s is a list of numbers. */
  name = g_strdup_printf (_ ("Scores, newest first: %s"), figures->str);
  app_speech_set_name (GTK_WIDGET (self), name);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
