/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Keeps a tile for each family of the service's games. */

#include "app-games-page.h"

#include "app-game-tile.h"
#include "toolkit/app-flow-box.h"
#include "widgets/app-page-header.h"

#include <glib/gi18n.h>

struct _AppGamesPage {
  GtkBox parent_instance;

  AppPageHeader *header;
  GtkFlowBox *tiles;
  SessionSeat *seat;
};

G_DEFINE_FINAL_TYPE (AppGamesPage, app_games_page, GTK_TYPE_BOX)

/* Any game may have been rebuilt, so no tile is kept. */
static void
list_families (AppGamesPage *self)
{
  GListModel *families = parlor_client_get_families (session_seat_get_client (self->seat));
  GtkWidget *focus = gtk_widget_get_focus_child (GTK_WIDGET (self->tiles));
  int place = focus != NULL ? gtk_flow_box_child_get_index (GTK_FLOW_BOX_CHILD (focus)) : -1;
  guint n_families = g_list_model_get_n_items (families);

  app_flow_box_remove_from (self->tiles, 0);
  for (guint i = 0; i < n_families; i++) {
    g_autoptr (ParlorGame) head = g_list_model_get_item (families, i);

    gtk_flow_box_append (self->tiles, app_game_tile_new (self->seat, head));
  }
  if (place >= 0)
    app_flow_box_focus (self->tiles, MIN ((guint) place, n_families - 1));
}

static void
on_activated (GtkFlowBox *tiles, AppGameTile *tile)
{
  gtk_widget_activate_action (GTK_WIDGET (tiles), "app.open-table", "s",
                              parlor_table_get_id (app_game_tile_get_table (tile)));
}

static gboolean
app_games_page_grab_focus (GtkWidget *widget)
{
  return app_flow_box_focus (APP_GAMES_PAGE (widget)->tiles, 0);
}

static void
app_games_page_finalize (GObject *object)
{
  g_clear_object (&APP_GAMES_PAGE (object)->seat);
  G_OBJECT_CLASS (app_games_page_parent_class)->finalize (object);
}

static void
app_games_page_class_init (AppGamesPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = app_games_page_finalize;
  widget_class->grab_focus = app_games_page_grab_focus;

  g_type_ensure (APP_TYPE_PAGE_HEADER);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               APP_PATH "/pages/games/app-games-page.ui");
  gtk_widget_class_bind_template_child (widget_class, AppGamesPage, header);
  gtk_widget_class_bind_template_child (widget_class, AppGamesPage, tiles);
  gtk_widget_class_bind_template_callback (widget_class, on_activated);
}

static void
app_games_page_init (AppGamesPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  app_flow_box_guard (self->tiles);
  app_page_header_set_title (self->header, _ ("Games"), NULL);
}

GtkWidget *
app_games_page_new (SessionSeat *seat)
{
  AppGamesPage *self = g_object_new (APP_TYPE_GAMES_PAGE, NULL);

  self->seat = g_object_ref (seat);
  g_signal_connect_object (session_seat_get_client (seat), "reloaded", G_CALLBACK (list_families),
                           self, G_CONNECT_SWAPPED);
  list_families (self);
  return GTK_WIDGET (self);
}
