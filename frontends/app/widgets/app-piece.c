/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Draws a piece as the board does. */

#include "app-piece.h"

#include "toolkit/app-settings.h"
#include "toolkit/app-shorthands.h"

struct _AppPiece {
  GtkWidget parent_instance;

  ParlorGame *game;
  guint starter;
  guint player;
};

G_DEFINE_FINAL_TYPE (AppPiece, app_piece, GTK_TYPE_WIDGET)

static void
app_piece_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  AppPiece *self = APP_PIECE (widget);
  double width = gtk_widget_get_width (widget);
  double height = gtk_widget_get_height (widget);
  Painter painter;
  cairo_t *cr;

  if (self->game == NULL)
    return;

  /* A piece fills less of its cell than an icon should, and a sign less than a disc. */
  painter = app_settings_make_painter (widget, self->game, PAINTER_TRIM_BARE);
  painter.second_starts = self->starter == 2;
  painter.geometry.has_crossings = FALSE;
  painter.geometry.unit = MIN (width, height);
  if (!painter_has_stones (&painter))
    painter.geometry.unit *= painter_has_discs (&painter) ? 1.17 : 1.35;

  cr = app_widget_append_cairo (widget, snapshot);
  cairo_translate (cr, width / 2, height / 2);
  cairo_scale (cr, painter.geometry.unit, painter.geometry.unit);
  painter_draw_piece (&painter, cr, self->player, 1);
  cairo_destroy (cr);
}

static void
app_piece_finalize (GObject *object)
{
  g_clear_object (&APP_PIECE (object)->game);
  G_OBJECT_CLASS (app_piece_parent_class)->finalize (object);
}

static void
app_piece_class_init (AppPieceClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = app_piece_finalize;
  widget_class->snapshot = app_piece_snapshot;
  gtk_widget_class_set_css_name (widget_class, "piece");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
app_piece_init (AppPiece *self)
{
  app_settings_watch_look (GTK_WIDGET (self), gtk_widget_queue_draw);
}

GtkWidget *
app_piece_new (ParlorGame *game, guint starter, guint player)
{
  AppPiece *self = g_object_new (APP_TYPE_PIECE, NULL);

  app_piece_set (self, game, starter, player);
  return GTK_WIDGET (self);
}

void
app_piece_set (AppPiece *self, ParlorGame *game, guint starter, guint player)
{
  if (!g_set_object (&self->game, game) && self->starter == starter && self->player == player)
    return;
  self->starter = starter;
  self->player = player;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
