/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Holds what is pointed at, for the keys and the pointer to change. The view draws, the playback
 * paces, and the spots are heard. */

#include "app-board-private.h"

#include "toolkit/app-shorthands.h"
#include "wording.h"

#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE (AppBoard, app_board, GTK_TYPE_WIDGET)

enum {
  CHOSEN,
  CONFIRMED,
  N_SIGNALS
};
static guint signals[N_SIGNALS];

const PainterGeometry *
app_board_get_geometry (AppBoard *self)
{
  return &app_board_view_get_painter (self->view)->geometry;
}

gboolean
app_board_picks_columns (AppBoard *self)
{
  return parlor_game_get_gravity (self->game) && !self->is_walking;
}

gboolean
app_board_invites_move (AppBoard *self, guint player)
{
  return self->use == APP_BOARD_FREE ||
         (self->use == APP_BOARD_TABLE && parlor_table_is_person (self->table, player));
}

gboolean
app_board_takes_move (AppBoard *self)
{
  return self->game != NULL && self->use != APP_BOARD_SHOW &&
         parlor_position_get_to_move (self->latest) != 0;
}

static void
take_offer (AppBoard *self)
{
  if (self->game != NULL)
    app_board_choose (self, self->cell);
}

/* The button keeps to the half of the board that is not aimed at. */
static void
update_offer (AppBoard *self, gboolean is_shown)
{
  g_autofree char *title = NULL;

  if (self->offer == NULL && is_shown) {
    self->offer = g_object_new (
        GTK_TYPE_BUTTON, "can-focus", FALSE, "halign", GTK_ALIGN_CENTER, "css-classes",
        (const char *[]) { "pill", "suggested-action", "offer", NULL }, NULL);
    g_signal_connect_swapped (self->offer, "clicked", G_CALLBACK (take_offer), self);
    gtk_widget_set_parent (self->offer, GTK_WIDGET (self));
  }
  if (self->offer != NULL)
    gtk_widget_set_visible (self->offer, is_shown);
  if (!is_shown)
    return;

  /* Translators: A button. %s is a cell, such as h8. */
  title = g_strdup_printf (_ ("Play %s"), parlor_game_get_cells (self->game)[self->cell]);
  gtk_button_set_label (GTK_BUTTON (self->offer), title);
  gtk_widget_set_valign (self->offer,
                         self->cell < (int) parlor_game_get_n_cells (self->game) * 2 / 3
                             ? GTK_ALIGN_END
                             : GTK_ALIGN_START);
}

void
app_board_drop_aim (AppBoard *self)
{
  self->is_aiming = FALSE;
  self->entry = (SessionEntry) { 0 };
  g_clear_handle_id (&self->prompt_timeout, g_source_remove);
}

/* Above an upright board the waiting piece does that job. */
static gboolean
keys_need_cursor (AppBoard *self, guint player)
{
  gboolean has_waiting_piece =
      app_board_picks_columns (self) &&
      painter_geometry_get_waiting_height (app_board_get_geometry (self)) > 0;

  return self->is_walking || (player != 0 && self->use != APP_BOARD_SHOW && !has_waiting_piece);
}

void
app_board_update_pointing (AppBoard *self)
{
  ParlorPosition *position = app_board_get_position (self);
  guint player = parlor_position_get_to_move (position);
  gboolean may_move =
      app_playback_is_current (self->playback) && app_board_invites_move (self, player);
  const char *name = parlor_game_get_cells (self->game)[self->cell];
  gboolean is_named = self->is_aiming || g_str_equal (self->entry.text, name);

  update_offer (self,
                is_named && may_move && parlor_position_get_move_for_cell (position, name) != NULL);
  app_board_view_set_pointing (
      self->view,
      (AppPointing) {
          .cell = app_board_picks_columns (self) ? app_board_get_target (self, position, self->cell)
                                                 : self->cell,
          .player = may_move ? player : 0,
          .is_pointed = self->is_hovered || self->uses_keys || self->is_aiming,
          .has_crosshair = self->is_aiming || !session_entry_is_empty (&self->entry),
          .has_cursor = self->is_aiming || (self->uses_keys && keys_need_cursor (self, player)),
      });
  app_spots_set_current (self->spots, self->cell, app_board_picks_columns (self));
}

void
app_board_choose (AppBoard *self, int cell)
{
  self->is_walking = FALSE;
  app_board_drop_aim (self);
  app_board_point_at (self, cell);
  g_signal_emit (self, signals[CHOSEN], 0, cell);
}

/* Brings the cursor to the middle one of the cells that can be played in a block. */
void
app_board_point_into_block (AppBoard *self, int block)
{
  const PainterScene *scene = app_board_view_get_scene (self->view);
  g_autoptr (GArray) legal = g_array_new (FALSE, FALSE, sizeof (int));

  for (int cell = 0; cell < scene->n_cells; cell++)
    if (scene->cells[cell].is_legal &&
        painter_geometry_get_block (app_board_get_geometry (self), cell) == block)
      g_array_append_val (legal, cell);
  if (legal->len > 0)
    app_board_point_at (self, g_array_index (legal, int, legal->len / 2));
}

/* The cursor does not stay in a block that can't be played, unless the pointer holds it there. */
static void
follow_to_open_block (AppBoard *self, ParlorPosition *position)
{
  const PainterGeometry *geometry = app_board_get_geometry (self);
  int n_blocks = painter_geometry_get_n_blocks (geometry);
  int block = painter_geometry_get_block (geometry, self->cell);

  if ((self->is_hovered && !self->uses_keys) ||
      !app_board_invites_move (self, parlor_position_get_to_move (position)))
    return;

  for (int i = 0; i < n_blocks; i++) {
    if (keypad_block_is_open (self->game, position, (block + i) % n_blocks)) {
      if (i > 0)
        app_board_point_into_block (self, (block + i) % n_blocks);
      return;
    }
  }
}

static void
on_shown (AppBoard *self)
{
  gboolean had_focus = gtk_widget_get_focus_child (GTK_WIDGET (self)) != NULL;

  self->keypad_block = KEYPAD_NO_BLOCK;
  if (!app_board_takes_move (self) ||
      app_board_view_get_scene (self->view)->cells[self->cell].owner != 0)
    self->is_aiming = FALSE;
  app_spots_update (self->spots, &self->advice, self->table);
  app_board_update_pointing (self);
  /* Another game has other spots, and what is said of it needs one with the focus. */
  if (had_focus)
    gtk_widget_grab_focus (GTK_WIDGET (self));
  if (app_board_get_geometry (self)->style == PARLOR_BOARD_STYLE_BLOCKS)
    follow_to_open_block (self, app_board_get_position (self));
}

/* Its page is about to go. Until then, nothing may lay the old positions on the new board. */
static void
on_game_rebuilt (AppBoard *self)
{
  app_playback_stop (self->playback);
  app_board_drop_aim (self);
  g_clear_object (&self->game);
}

static gboolean
app_board_grab_focus (GtkWidget *widget)
{
  gtk_widget_remove_css_class (widget, "tabbed-to");
  return gtk_widget_grab_focus (GTK_WIDGET (APP_BOARD (widget)->spots));
}

/* By default, Shift+Tab out of a child grabs the focus, which would lead straight back. */
static gboolean
app_board_focus (GtkWidget *widget, GtkDirectionType direction)
{
  gboolean has_focus = gtk_widget_child_focus (GTK_WIDGET (APP_BOARD (widget)->spots), direction);

  /* A ring shows where Tab has led. During play it would be there all the time. */
  app_widget_set_css_class (widget, "tabbed-to", has_focus);
  return has_focus;
}

static void
app_board_dispose (GObject *object)
{
  AppBoard *self = APP_BOARD (object);

  app_board_drop_aim (self);
  g_clear_object (&self->game_signals);
  g_clear_object (&self->playback);
  g_clear_object (&self->game);
  g_clear_pointer (&self->latest, parlor_position_unref);
  session_advice_set (&self->advice, NULL);
  app_widget_remove_children (GTK_WIDGET (self));
  G_OBJECT_CLASS (app_board_parent_class)->dispose (object);
}

static void
app_board_class_init (AppBoardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = app_board_dispose;
  widget_class->grab_focus = app_board_grab_focus;
  widget_class->focus = app_board_focus;
  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BIN_LAYOUT);
  gtk_widget_class_set_css_name (widget_class, "board");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);

  signals[CHOSEN] = g_signal_new ("chosen", APP_TYPE_BOARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 1, G_TYPE_INT);
  signals[CONFIRMED] = g_signal_new ("confirmed", APP_TYPE_BOARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                     NULL, G_TYPE_NONE, 0);
}

static void
app_board_init (AppBoard *self)
{
  self->view = APP_BOARD_VIEW (app_board_view_new (PAINTER_TRIM_PLAY));
  self->spots = APP_SPOTS (app_spots_new (self->view));
  self->playback = app_playback_new (self->view);
  gtk_widget_set_parent (GTK_WIDGET (self->view), GTK_WIDGET (self));
  gtk_widget_set_parent (GTK_WIDGET (self->spots), GTK_WIDGET (self));
  gtk_accessible_update_state (GTK_ACCESSIBLE (self->view), GTK_ACCESSIBLE_STATE_HIDDEN, TRUE, -1);
  g_signal_connect_swapped (self->playback, "shown", G_CALLBACK (on_shown), self);
  g_signal_connect_swapped (self->spots, "activated", G_CALLBACK (app_board_choose), self);
  self->game_signals = g_signal_group_new (PARLOR_TYPE_GAME);
  g_signal_group_connect_swapped (self->game_signals, "notify::name", G_CALLBACK (on_game_rebuilt),
                                  self);

  app_board_add_pointer (self);
  app_board_add_keys (self);
}

AppPlayback *
app_board_get_playback (AppBoard *self)
{
  return self->playback;
}

ParlorPosition *
app_board_get_position (AppBoard *self)
{
  const PainterScene *scene = app_board_view_get_scene (self->view);

  return scene != NULL ? scene->position : NULL;
}

static void
set_latest (AppBoard *self, ParlorPosition *position)
{
  parlor_position_ref (position);
  g_clear_pointer (&self->latest, parlor_position_unref);
  self->latest = position;
}

void
app_board_jump (AppBoard *self, ParlorGame *game, ParlorTable *table, ParlorPosition *position)
{
  guint columns = parlor_game_get_columns (game);

  if (game != self->game || table != self->table)
    app_board_drop_aim (self);
  if (g_set_object (&self->game, game)) {
    app_board_add_typing (self);
    self->cell = parlor_game_get_rows (game) / 2 * columns + columns / 2;
    self->is_walking = FALSE;
    g_signal_group_set_target (self->game_signals, game);
    session_advice_set (&self->advice, NULL);
  }
  self->table = table;
  set_latest (self, position);
  app_playback_jump (self->playback, game, position);
}

void
app_board_queue (AppBoard *self, ParlorGame *game, ParlorTable *table, ParlorPosition *position)
{
  if (game != self->game || table != self->table) {
    app_board_jump (self, game, table, position);
    return;
  }

  set_latest (self, position);
  app_playback_queue (self->playback, position);
  app_board_update_pointing (self);
}

void
app_board_set_advice (AppBoard *self, const SessionAdvice *advice)
{
  session_advice_set (&self->advice, advice);
  app_board_view_set_advice (self->view, advice);
  if (self->game != NULL)
    app_spots_update (self->spots, &self->advice, self->table);
}

void
app_board_set_use (AppBoard *self, AppBoardUse use)
{
  self->use = use;
  if (self->game != NULL)
    app_board_update_pointing (self);
}

void
app_board_set_trim (AppBoard *self, PainterTrim trim)
{
  app_board_view_set_trim (self->view, trim);
}

void
app_board_point_at (AppBoard *self, int cell)
{
  self->cell = cell;
  app_board_update_pointing (self);
  if (gtk_widget_get_focus_child (GTK_WIDGET (self)) != NULL)
    gtk_widget_grab_focus (GTK_WIDGET (self));
}

int
app_board_get_target (AppBoard *self, ParlorPosition *position, int cell)
{
  const char *const *names = parlor_game_get_cells (self->game);
  int columns = parlor_game_get_columns (self->game);

  if (!parlor_game_get_gravity (self->game))
    return cell;

  for (int each = cell % columns; each < (int) parlor_game_get_n_cells (self->game);
       each += columns)
    if (parlor_position_get_move_for_cell (position, names[each]) != NULL)
      return each;
  return cell % columns;
}

void
app_board_refuse (AppBoard *self, int cell)
{
  app_board_view_refuse (self->view, cell);
}
