/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Follows all of a game's tables, and shows the one last played. */

#include "app-game-tile.h"

#include "board/app-board-view.h"
#include "toolkit/app-shorthands.h"
#include "toolkit/app-speech.h"
#include "wording.h"

#include <glib/gi18n.h>

struct _AppGameTile {
  GtkFlowBoxChild parent_instance;

  AdwBin *picture;
  GtkLabel *title;
  GtkLabel *summary;
  GtkLabel *waiting;
  ParlorGame *game;
};

G_DEFINE_FINAL_TYPE (AppGameTile, app_game_tile, GTK_TYPE_FLOW_BOX_CHILD)

static char *
word_waiting (ParlorGame *game)
{
  GListModel *tables = parlor_game_get_tables (game);
  g_autoptr (GPtrArray) levels = g_ptr_array_new_null_terminated (1, NULL, TRUE);
  g_autofree char *list = NULL;

  for (guint i = 0; i < g_list_model_get_n_items (tables); i++) {
    g_autoptr (ParlorTable) table = g_list_model_get_item (tables, i);

    if (parlor_table_get_running (table))
      g_ptr_array_add (levels, (gpointer) wording_level (parlor_table_get_level (table)));
  }
  if (levels->len == 0)
    return NULL;

  list = wording_list ((const char *const *) levels->pdata);
  /* Translators: %s lists levels, such as "Easy, Hard". */
  return g_strdup_printf (ngettext ("Round waiting: %s", "Rounds waiting: %s", levels->len), list);
}

static void
update (AppGameTile *self)
{
  ParlorTable *table = parlor_game_get_recent_table (self->game);
  g_autofree char *waiting = word_waiting (self->game);
  g_autoptr (GString) name = g_string_new (parlor_game_get_name (self->game));

  app_board_view_set_position (APP_BOARD_VIEW (adw_bin_get_child (self->picture)), self->game,
                               parlor_table_get_position (table));
  app_label_show_text (self->waiting, waiting);
  wording_append (name, ". ", waiting);
  app_speech_set_name (GTK_WIDGET (self), name->str);
}

static void
app_game_tile_finalize (GObject *object)
{
  g_clear_object (&APP_GAME_TILE (object)->game);
  G_OBJECT_CLASS (app_game_tile_parent_class)->finalize (object);
}

static void
app_game_tile_class_init (AppGameTileClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = app_game_tile_finalize;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               APP_PATH "/pages/games/app-game-tile.ui");
  gtk_widget_class_bind_template_child (widget_class, AppGameTile, picture);
  gtk_widget_class_bind_template_child (widget_class, AppGameTile, title);
  gtk_widget_class_bind_template_child (widget_class, AppGameTile, summary);
  gtk_widget_class_bind_template_child (widget_class, AppGameTile, waiting);
}

static void
app_game_tile_init (AppGameTile *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  adw_bin_set_child (self->picture, app_board_view_new (PAINTER_TRIM_BARE));
}

GtkWidget *
app_game_tile_new (ParlorGame *game)
{
  AppGameTile *self = g_object_new (APP_TYPE_GAME_TILE, NULL);
  GListModel *tables = parlor_game_get_tables (game);

  self->game = g_object_ref (game);
  gtk_label_set_label (self->title, parlor_game_get_name (game));
  app_label_show_text (self->summary, parlor_game_get_summary (game));

  for (guint i = 0; i < g_list_model_get_n_items (tables); i++) {
    g_autoptr (ParlorTable) table = g_list_model_get_item (tables, i);

    g_signal_connect_object (table, "notify::revision", G_CALLBACK (update), self,
                             G_CONNECT_SWAPPED);
  }
  update (self);
  return GTK_WIDGET (self);
}

ParlorTable *
app_game_tile_get_table (AppGameTile *self)
{
  return parlor_game_get_recent_table (self->game);
}
