/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Keeps a tile for each family of the service's games. */

#include "app-games-page.h"

#include "app-game-tile.h"
#include "toolkit/app-flow-box.h"
#include "widgets/app-page-header.h"

#include <glib/gi18n.h>

#define TILE_MARGIN 12

struct _AppGamesPage {
  GtkBox parent_instance;

  AppPageHeader *header;
  GtkViewport *viewport;
  GtkFlowBox *tiles;

  SessionSeat *seat;
  guint scrolling;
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

static void
scroll_to_focus (gpointer user_data)
{
  AppGamesPage *self = user_data;
  GtkWidget *tile = gtk_widget_get_focus_child (GTK_WIDGET (self->tiles));
  graphene_rect_t bounds;

  self->scrolling = 0;
  if (tile != NULL &&
      gtk_widget_compute_bounds (tile, gtk_viewport_get_child (self->viewport), &bounds))
    gtk_adjustment_clamp_page (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self->viewport)),
                               bounds.origin.y - TILE_MARGIN,
                               bounds.origin.y + bounds.size.height + TILE_MARGIN);
}

/* The viewport can't follow the focus to a tile that has no place yet. */
static void
scroll_once_placed (AppGamesPage *self)
{
  if (self->scrolling == 0)
    self->scrolling = g_idle_add_once (scroll_to_focus, self);
}

static gboolean
app_games_page_grab_focus (GtkWidget *widget)
{
  AppGamesPage *self = APP_GAMES_PAGE (widget);
  ParlorTable *seated = session_seat_get_table (self->seat);
  GtkFlowBoxChild *tile;

  for (int i = 0; (tile = gtk_flow_box_get_child_at_index (self->tiles, i)) != NULL; i++)
    if (app_game_tile_get_table (APP_GAME_TILE (tile)) == seated)
      return app_flow_box_focus (self->tiles, i);
  return app_flow_box_focus (self->tiles, 0);
}

static void
app_games_page_dispose (GObject *object)
{
  g_clear_handle_id (&APP_GAMES_PAGE (object)->scrolling, g_source_remove);
  g_clear_object (&APP_GAMES_PAGE (object)->seat);
  G_OBJECT_CLASS (app_games_page_parent_class)->dispose (object);
}

static void
app_games_page_class_init (AppGamesPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = app_games_page_dispose;
  widget_class->grab_focus = app_games_page_grab_focus;

  g_type_ensure (APP_TYPE_PAGE_HEADER);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               APP_PATH "/pages/games/app-games-page.ui");
  gtk_widget_class_bind_template_child (widget_class, AppGamesPage, header);
  gtk_widget_class_bind_template_child (widget_class, AppGamesPage, viewport);
  gtk_widget_class_bind_template_child (widget_class, AppGamesPage, tiles);
  gtk_widget_class_bind_template_callback (widget_class, on_activated);
}

static void
app_games_page_init (AppGamesPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  app_flow_box_guard (self->tiles);
  g_signal_connect_object (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self->viewport)),
                           "notify::upper", G_CALLBACK (scroll_once_placed), self,
                           G_CONNECT_SWAPPED);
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
