/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Follows all of a family's tables, and shows the one that a person would come back to. */

#include "app-game-tile.h"

#include "board/app-board-view.h"
#include "session-family.h"
#include "toolkit/app-shorthands.h"
#include "toolkit/app-speech.h"
#include "widgets/app-fold.h"
#include "wording.h"

#include <glib/gi18n.h>

#define ENOUGH_SAMPLE_MOVES 7

struct _AppGameTile {
  GtkFlowBoxChild parent_instance;

  AdwBin *picture;
  GtkLabel *title;
  GtkLabel *variants;
  GtkLabel *summary;
  GtkLabel *waiting;

  SessionSeat *seat;
  ParlorGame *head;
  ParlorGame *sampled;    /* the game whose sample was asked for last */
  ParlorPosition *sample; /* NULL until it has come */
  GCancellable *describing;
};

G_DEFINE_FINAL_TYPE (AppGameTile, app_game_tile, GTK_TYPE_FLOW_BOX_CHILD)

static GListModel *
get_variants (AppGameTile *self)
{
  return parlor_client_get_variants (session_seat_get_client (self->seat), self->head);
}

static void
list_waiting (GPtrArray *rounds, ParlorGame *game, gboolean is_shown)
{
  GListModel *tables = parlor_game_get_all_tables (game);

  for (guint i = 0; i < g_list_model_get_n_items (tables); i++) {
    g_autoptr (ParlorTable) table = g_list_model_get_item (tables, i);
    const char *level = wording_level (parlor_table_get_level (table));

    if (parlor_table_get_running (table) && is_shown)
      g_ptr_array_add (rounds, g_strdup (level));
    else if (parlor_table_get_running (table))
      /* Translators: A level, and a size or a rule set, such as "Hard (8 × 7)". */
      g_ptr_array_add (
          rounds, g_strdup_printf (C_ ("level", "%1$s (%2$s)"), level, wording_variant (game)));
  }
}

static char *
word_waiting (AppGameTile *self, ParlorGame *shown)
{
  g_autoptr (GPtrArray) rounds = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  g_autofree char *list = NULL;

  list_waiting (rounds, shown, TRUE);
  for (guint i = 0; i < g_list_model_get_n_items (get_variants (self)); i++) {
    g_autoptr (ParlorGame) game = g_list_model_get_item (get_variants (self), i);

    if (game != shown)
      list_waiting (rounds, game, FALSE);
  }
  if (rounds->len == 0)
    return NULL;

  list = wording_list ((const char *const *) rounds->pdata);
  /* Translators: %s lists levels, such as "Easy, Hard". */
  return g_strdup_printf (ngettext ("Round waiting: %s", "Rounds waiting: %s", rounds->len), list);
}

static void
show_variants (AppGameTile *self, ParlorGame *shown)
{
  g_autoptr (GString) markup = g_string_new (NULL);

  for (guint i = 0; i < g_list_model_get_n_items (get_variants (self)); i++) {
    g_autoptr (ParlorGame) game = g_list_model_get_item (get_variants (self), i);
    g_autofree char *part =
        g_markup_printf_escaped ("<span allow_breaks='false' weight='%s'>%s</span>",
                                 game == shown ? "heavy" : "normal", wording_variant (game));

    wording_append (markup, " · ", part);
  }
  gtk_label_set_markup (self->variants, markup->str);
}

static void update (AppGameTile *self);

static void
on_described (GObject *game, GAsyncResult *result, gpointer user_data)
{
  ParlorPosition *sample = parlor_game_describe_finish (PARLOR_GAME (game), result, NULL);
  AppGameTile *self = user_data;

  /* After a failure, the tile may be gone. */
  if (sample == NULL)
    return;
  self->sample = sample;
  update (self);
}

/* The help's first diagram, which is mostly a won round, unless that is too empty; or NULL. */
static const char *
find_sample_moves (ParlorGame *game)
{
  GPtrArray *pages = parlor_game_get_help_pages (game);
  const char *fullest = NULL;
  guint most = 0;

  for (guint i = 0; i < pages->len && most < ENOUGH_SAMPLE_MOVES; i++) {
    const char *moves = parlor_help_page_get_moves (pages->pdata[i]);
    g_auto (GStrv) each = g_strsplit (moves != NULL ? moves : "", " ", -1);

    if (g_strv_length (each) > most) {
      most = g_strv_length (each);
      fullest = moves;
    }
  }
  return fullest;
}

static void
ask_for_sample (AppGameTile *self)
{
  const char *moves = find_sample_moves (self->sampled);

  g_cancellable_cancel (self->describing);
  g_clear_object (&self->describing);
  g_clear_pointer (&self->sample, parlor_position_unref);
  if (moves == NULL)
    return;

  self->describing = g_cancellable_new ();
  parlor_game_describe (self->sampled, 1, moves, self->describing, on_described, self);
}

/* An empty board says little of a game, so a sample stands in for it. */
static void
show_picture (AppGameTile *self, ParlorGame *game, ParlorPosition *position)
{
  gboolean is_empty = parlor_position_get_n_moves (position) == 0;

  if (is_empty && g_set_object (&self->sampled, game))
    ask_for_sample (self);
  app_board_view_set_position (APP_BOARD_VIEW (adw_bin_get_child (self->picture)), game,
                               is_empty && self->sample != NULL ? self->sample : position);
}

static void
update (AppGameTile *self)
{
  ParlorTable *table = app_game_tile_get_table (self);

  if (table == NULL)
    return;

  ParlorGame *game = parlor_table_get_game (table);
  gboolean has_choice = session_family_has_choice (session_seat_get_client (self->seat), game);
  g_autofree char *waiting = word_waiting (self, game);
  g_autoptr (GString) name = g_string_new (parlor_game_get_name (self->head));

  show_picture (self, game, parlor_table_get_position (table));
  show_variants (self, game);
  gtk_widget_set_visible (GTK_WIDGET (self->variants), has_choice);
  app_label_show_text (self->summary, parlor_game_get_summary (game));
  app_label_show_text (self->waiting, waiting);
  wording_append (name, ", ", has_choice ? wording_variant (game) : NULL);
  wording_append (name, ". ", waiting);
  app_speech_set_name (GTK_WIDGET (self), name->str);
}

static void
app_game_tile_dispose (GObject *object)
{
  g_cancellable_cancel (APP_GAME_TILE (object)->describing);
  G_OBJECT_CLASS (app_game_tile_parent_class)->dispose (object);
}

static void
app_game_tile_finalize (GObject *object)
{
  AppGameTile *self = APP_GAME_TILE (object);

  g_clear_pointer (&self->sample, parlor_position_unref);
  g_clear_object (&self->describing);
  g_clear_object (&self->sampled);
  g_clear_object (&self->head);
  g_clear_object (&self->seat);
  G_OBJECT_CLASS (app_game_tile_parent_class)->finalize (object);
}

static void
app_game_tile_class_init (AppGameTileClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = app_game_tile_dispose;
  G_OBJECT_CLASS (klass)->finalize = app_game_tile_finalize;
  g_type_ensure (APP_TYPE_FOLD);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               APP_PATH "/pages/games/app-game-tile.ui");
  gtk_widget_class_bind_template_child (widget_class, AppGameTile, picture);
  gtk_widget_class_bind_template_child (widget_class, AppGameTile, title);
  gtk_widget_class_bind_template_child (widget_class, AppGameTile, variants);
  gtk_widget_class_bind_template_child (widget_class, AppGameTile, summary);
  gtk_widget_class_bind_template_child (widget_class, AppGameTile, waiting);
}

static void
app_game_tile_init (AppGameTile *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  adw_bin_set_child (self->picture, app_board_view_new (PAINTER_TRIM_BARE));
}

static void
follow_tables (AppGameTile *self, GListModel *tables)
{
  for (guint i = 0; i < g_list_model_get_n_items (tables); i++) {
    g_autoptr (ParlorTable) table = g_list_model_get_item (tables, i);

    g_signal_connect_object (table, "notify::revision", G_CALLBACK (update), self,
                             G_CONNECT_SWAPPED);
  }
}

GtkWidget *
app_game_tile_new (SessionSeat *seat, ParlorGame *head)
{
  AppGameTile *self = g_object_new (APP_TYPE_GAME_TILE, NULL);

  self->seat = g_object_ref (seat);
  self->head = g_object_ref (head);
  gtk_label_set_label (self->title, parlor_game_get_name (head));

  for (guint i = 0; i < g_list_model_get_n_items (get_variants (self)); i++) {
    g_autoptr (ParlorGame) game = g_list_model_get_item (get_variants (self), i);

    follow_tables (self, parlor_game_get_all_tables (game));
  }
  update (self);
  return GTK_WIDGET (self);
}

ParlorTable *
app_game_tile_get_table (AppGameTile *self)
{
  return session_family_get_table (self->seat, self->head);
}
