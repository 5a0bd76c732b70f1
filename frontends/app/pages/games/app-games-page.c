/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Keeps a tile for each of the service's games. */

#include "app-games-page.h"

#include "app-game-tile.h"
#include "toolkit/app-flow-box.h"
#include "widgets/app-page-header.h"

#include <glib/gi18n.h>

struct _AppGamesPage {
  GtkBox parent_instance;

  AppPageHeader *header;
  GtkFlowBox *tiles;
};

G_DEFINE_FINAL_TYPE (AppGamesPage, app_games_page, GTK_TYPE_BOX)

static GtkWidget *
create_tile (gpointer game, gpointer unused)
{
  return app_game_tile_new (game);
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
app_games_page_class_init (AppGamesPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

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
app_games_page_new (ParlorClient *client)
{
  AppGamesPage *self = g_object_new (APP_TYPE_GAMES_PAGE, NULL);

  gtk_flow_box_bind_model (self->tiles, parlor_client_get_games (client), create_tile, NULL, NULL);
  return GTK_WIDGET (self);
}
