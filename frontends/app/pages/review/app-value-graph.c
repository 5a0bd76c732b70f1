/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Draws the graph. A proved value is a solid line and an estimate a dotted one; a mistake is a
 * cross, and a slower or doubtful move a ring. */

#include "app-value-graph.h"

#include "toolkit/app-settings.h"
#include "toolkit/app-shorthands.h"
#include "toolkit/app-speech.h"
#include "wording.h"

#include <glib/gi18n.h>
#include <math.h>

#define SIDE_MARGIN 8

struct _AppValueGraph {
  GtkWidget parent_instance;

  GPtrArray *steps;
  SessionRound *round;
  guint selected;
};

G_DEFINE_FINAL_TYPE (AppValueGraph, app_value_graph, GTK_TYPE_WIDGET)

enum {
  PICKED,
  N_SIGNALS
};
static guint signals[N_SIGNALS];

/* The start is worth what its best move is. */
static ParlorEvaluation *
get_evaluation (AppValueGraph *self, guint n_moves)
{
  ParlorReviewStep *step = self->steps->pdata[MAX (n_moves, 1) - 1];
  GPtrArray *best = parlor_review_step_get_best (step);

  return n_moves == 0 && best->len > 0 ? best->pdata[0] : parlor_review_step_get_played (step);
}

/* From -1 to 1. Estimates keep to the inner half, and a nearer win lies further out. */
static double
get_value (AppValueGraph *self, guint n_moves)
{
  ParlorEvaluation *evaluation = get_evaluation (self, n_moves);
  double value = parlor_evaluation_get_estimate (evaluation) / 1000.0;
  int plies = parlor_evaluation_get_plies (evaluation);

  value *= plies > 0 ? 0.55 + 0.45 / (1 + (plies - 1) / 8.0) : 0.5;
  return parlor_review_step_get_player (self->steps->pdata[MAX (n_moves, 1) - 1]) == 1 ? value
                                                                                       : -value;
}

/* The verdicts come one by one, and in no set order. */
static gboolean
is_known (AppValueGraph *self, guint n_moves)
{
  return self->steps->pdata[MAX (n_moves, 1) - 1] != NULL;
}

static double
get_x (AppValueGraph *self, guint n_moves)
{
  return SIDE_MARGIN + (gtk_widget_get_width (GTK_WIDGET (self)) - 2.0 * SIDE_MARGIN) * n_moves /
                           self->steps->len;
}

static double
get_y (AppValueGraph *self, double value)
{
  double half = gtk_widget_get_height (GTK_WIDGET (self)) / 2.0;

  return half - value * (half - app_widget_get_em (GTK_WIDGET (self)) * 1.5);
}

static char *
word_winner (AppValueGraph *self, guint player)
{
  const SessionRound *round = self->round;

  if (round->names[player - 1] != NULL ||
      (player == 2 && round->table != NULL && parlor_table_get_friend (round->table) != NULL))
    /* Translators: %s is a person's name, or "Your friend". */
    return g_strdup_printf (_ ("%s is winning"), session_round_word_player (round, player));
  if (wording_says_you (round->table))
    return g_strdup (player == 1 ? _ ("You are winning") : _ ("The computer is winning"));
  return g_strdup (player == 1 ? _ ("Player 1 is winning") : _ ("Player 2 is winning"));
}

static void
draw_caption (AppValueGraph *self, cairo_t *cr, guint player)
{
  g_autofree char *text = word_winner (self, player);
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (GTK_WIDGET (self), text);
  int height;

  pango_layout_get_pixel_size (layout, NULL, &height);
  app_widget_use_color (GTK_WIDGET (self), cr, 0.8);
  cairo_move_to (cr, SIDE_MARGIN,
                 player == 1 ? 0 : gtk_widget_get_height (GTK_WIDGET (self)) - height);
  pango_cairo_show_layout (cr, layout);
}

static void
draw_curve (AppValueGraph *self, cairo_t *cr, const PainterPalette *palette)
{
  const double dots[] = { 0.1, 4 };

  cairo_move_to (cr, get_x (self, 0), get_y (self, 0));
  for (guint i = 0; i <= self->steps->len; i++)
    cairo_line_to (cr, get_x (self, i), get_y (self, is_known (self, i) ? get_value (self, i) : 0));
  cairo_line_to (cr, get_x (self, self->steps->len), get_y (self, 0));
  painter_set_color (cr, palette->accent, 0.18);
  cairo_fill (cr);

  painter_set_color (cr, palette->accent, 1);
  cairo_set_line_width (cr, 2);
  for (guint i = 1; i <= self->steps->len; i++) {
    if (!is_known (self, i - 1) || !is_known (self, i))
      continue;

    gboolean is_proved =
        parlor_evaluation_get_outcome (get_evaluation (self, i)) != PARLOR_OUTCOME_UNKNOWN;

    cairo_set_dash (cr, dots, is_proved ? 0 : 2, 0);
    cairo_move_to (cr, get_x (self, i - 1), get_y (self, get_value (self, i - 1)));
    cairo_line_to (cr, get_x (self, i), get_y (self, get_value (self, i)));
    cairo_stroke (cr);
  }
  cairo_set_dash (cr, NULL, 0, 0);
}

static void
draw_verdict (AppValueGraph *self, cairo_t *cr, const PainterPalette *palette, guint n_moves)
{
  ParlorVerdict verdict = parlor_review_step_get_verdict (self->steps->pdata[n_moves - 1]);

  cairo_save (cr);
  cairo_translate (cr, get_x (self, n_moves), get_y (self, get_value (self, n_moves)));
  if (verdict == PARLOR_VERDICT_MISTAKE) {
    painter_add_cross (cr, 3.5);
    painter_stroke_with_halo (cr, 2.5, palette->loss, palette->card);
  } else if (verdict == PARLOR_VERDICT_SLOWER || verdict == PARLOR_VERDICT_DOUBTFUL) {
    painter_add_circle (cr, 0, 0, 2.75);
    painter_set_color (cr, palette->card, 1);
    cairo_fill_preserve (cr);
    painter_set_color (cr, palette->ink, 1);
    cairo_set_line_width (cr, 1.25);
    cairo_stroke (cr);
  }
  cairo_restore (cr);
}

static void
app_value_graph_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  AppValueGraph *self = APP_VALUE_GRAPH (widget);
  const PainterPalette *palette = app_settings_get_palette ();
  cairo_t *cr;

  if (self->steps == NULL || self->steps->len == 0)
    return;

  cr = app_widget_append_cairo (widget, snapshot);
  draw_caption (self, cr, 1);
  draw_caption (self, cr, 2);

  cairo_new_path (cr);
  cairo_rectangle (cr, SIDE_MARGIN, floor (get_y (self, 0)),
                   gtk_widget_get_width (widget) - 2 * SIDE_MARGIN, 1);
  app_widget_use_color (widget, cr, 0.3);
  cairo_fill (cr);
  cairo_rectangle (cr, round (get_x (self, self->selected)) - 1, get_y (self, 1), 2,
                   get_y (self, -1) - get_y (self, 1));
  app_widget_use_color (widget, cr, 0.7);
  cairo_fill (cr);

  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  draw_curve (self, cr, palette);
  for (guint i = 1; i <= self->steps->len; i++)
    if (is_known (self, i))
      draw_verdict (self, cr, palette, i);
  cairo_destroy (cr);
}

static void
on_drag (GtkGestureDrag *gesture, double unused_x, double unused_y, AppValueGraph *self)
{
  double x;

  if (self->steps == NULL || self->steps->len == 0 ||
      !gtk_gesture_get_bounding_box_center (GTK_GESTURE (gesture), &x, &unused_y))
    return;
  x = round ((x - SIDE_MARGIN) / (get_x (self, 1) - SIDE_MARGIN));
  g_signal_emit (self, signals[PICKED], 0, (guint) CLAMP (x, 0, self->steps->len));
}

static char *
word_outlook (AppValueGraph *self, guint n_moves)
{
  ParlorOutcome outcome = parlor_evaluation_get_outcome (get_evaluation (self, n_moves));

  if (outcome == PARLOR_OUTCOME_UNKNOWN)
    return g_strdup (_ ("The outcome is open"));
  if (outcome == PARLOR_OUTCOME_DRAW)
    return g_strdup (_ ("A draw with best play"));
  return word_winner (self, get_value (self, n_moves) > 0 ? 1 : 2);
}

/* The spoken form names each move at which the outlook changes. */
static void
update_name (AppValueGraph *self)
{
  g_autoptr (GString) name = g_string_new (NULL);
  g_autofree char *last = word_outlook (self, 0);

  /* Translators: The spoken form of a graph. %s is, for instance, "You are winning". */
  g_string_printf (name, _ ("At the start: %s."), last);
  for (guint i = 1; i <= self->steps->len; i++) {
    g_autofree char *before = last;

    last = word_outlook (self, i);
    if (!g_str_equal (last, before))
      /* Translators: The spoken form of a graph. %2$s is, for instance, "You are winning". */
      g_string_append_printf (g_string_append_c (name, ' '), _ ("After move %1$u: %2$s."), i, last);
  }
  app_speech_set_name (GTK_WIDGET (self), name->str);
}

static void
app_value_graph_finalize (GObject *object)
{
  g_clear_pointer (&APP_VALUE_GRAPH (object)->steps, g_ptr_array_unref);
  g_clear_pointer (&APP_VALUE_GRAPH (object)->round, session_round_unref);
  G_OBJECT_CLASS (app_value_graph_parent_class)->finalize (object);
}

static void
app_value_graph_class_init (AppValueGraphClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = app_value_graph_finalize;
  widget_class->snapshot = app_value_graph_snapshot;
  gtk_widget_class_set_css_name (widget_class, "graph");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);

  signals[PICKED] = g_signal_new ("picked", APP_TYPE_VALUE_GRAPH, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
}

static void
app_value_graph_init (AppValueGraph *self)
{
  GtkGesture *drag = gtk_gesture_drag_new ();

  g_signal_connect (drag, "drag-begin", G_CALLBACK (on_drag), self);
  g_signal_connect (drag, "drag-update", G_CALLBACK (on_drag), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drag));
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
  app_settings_watch_look (GTK_WIDGET (self), gtk_widget_queue_draw);
}

void
app_value_graph_show (AppValueGraph *self, GPtrArray *steps, SessionRound *round)
{
  if (self->steps == NULL) {
    self->steps = g_ptr_array_ref (steps);
    self->round = session_round_ref (round);
  }
  if (steps->len > 0 && !g_ptr_array_find (steps, NULL, NULL))
    update_name (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
app_value_graph_select (AppValueGraph *self, guint n_moves)
{
  self->selected = n_moves;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
