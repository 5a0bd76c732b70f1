/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Turns the pointer into a chosen cell. The view draws, the playback paces, and the spots are
 * heard. */

#include "app-board-private.h"

#include "toolkit/app-repeats.h"
#include "toolkit/app-shorthands.h"
#include "wording.h"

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

static gboolean
invites_move (AppBoard *self, guint player)
{
  return self->use == APP_BOARD_FREE ||
         (self->use == APP_BOARD_TABLE && parlor_table_is_person (self->table, player));
}

static void
update_pointing (AppBoard *self)
{
  ParlorPosition *position = app_board_get_position (self);
  guint player = parlor_position_get_to_move (position);
  gboolean may_move = app_playback_is_current (self->playback) && invites_move (self, player);

  app_board_view_set_pointing (
      self->view,
      (AppPointing){
          .cell = app_board_picks_columns (self) ? app_board_get_target (self, position, self->cell)
                                                 : self->cell,
          .player = may_move ? player : 0,
          .is_pointed = self->is_hovered || self->uses_keys,
          .has_cursor =
              self->uses_keys && (self->is_walking || (player != 0 && self->use != APP_BOARD_SHOW &&
                                                       !(app_board_picks_columns (self) &&
                                                         painter_geometry_get_waiting_height (
                                                             app_board_get_geometry (self)) > 0))),
      });
  app_spots_set_current (self->spots, self->cell, app_board_picks_columns (self));
}

void
app_board_choose (AppBoard *self, int cell)
{
  self->is_walking = FALSE;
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
      !invites_move (self, parlor_position_get_to_move (position)))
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
  app_spots_update (self->spots, &self->advice, self->table);
  update_pointing (self);
  /* Another game has other spots, and what is said of it needs one with the focus. */
  if (had_focus)
    gtk_widget_grab_focus (GTK_WIDGET (self));
  if (app_board_get_geometry (self)->style == PARLOR_BOARD_STYLE_BLOCKS)
    follow_to_open_block (self, app_board_get_position (self));
}

static int
find_cell (AppBoard *self, double x, double y)
{
  const PainterGeometry *geometry = app_board_get_geometry (self);

  if (self->game == NULL)
    return PAINTER_NO_CELL;

  /* A column reaches from the waiting piece down to the foot. */
  if (parlor_game_get_gravity (self->game) && geometry->layers == 1 && y >= geometry->bounds.y &&
      y <= geometry->bounds.y + geometry->bounds.height)
    y = painter_geometry_get_cell_matrix (geometry, 0).y0;
  return painter_geometry_find_cell (geometry, x, y);
}

static void
on_motion (AppBoard *self, double x, double y)
{
  int cell = find_cell (self, x, y);

  /* GTK also reports a pointer at rest, which must not take the piece from the keys. */
  if (self->game == NULL || (x == self->pointer_x && y == self->pointer_y))
    return;

  self->pointer_x = x;
  self->pointer_y = y;
  self->is_hovered = cell != PAINTER_NO_CELL;
  if (self->is_hovered) {
    self->cell = cell;
    self->uses_keys = FALSE;
    self->is_walking = FALSE;
  }
  update_pointing (self);
}

static void
on_leave (AppBoard *self)
{
  self->is_hovered = FALSE;
  if (self->game != NULL)
    update_pointing (self);
}

static void
on_pressed (AppBoard *self, double x, double y)
{
  self->pressed = app_repeats_is_repeat () ? PAINTER_NO_CELL : find_cell (self, x, y);
  on_motion (self, x, y);
}

static void
on_dragged (AppBoard *self, double right, double down, GtkGestureDrag *gesture)
{
  double x, y;

  gtk_gesture_drag_get_start_point (gesture, &x, &y);
  on_motion (self, x + right, y + down);
}

/* A finger may slide to another cell before it lifts, or off the board to think again. */
static void
on_released (AppBoard *self, double right, double down, GtkGestureDrag *gesture)
{
  GdkEvent *event = gtk_event_controller_get_current_event (GTK_EVENT_CONTROLLER (gesture));
  GdkEventType type = event != NULL ? gdk_event_get_event_type (event) : GDK_TOUCH_CANCEL;
  double x, y;
  int cell;

  gtk_gesture_drag_get_start_point (gesture, &x, &y);
  cell = find_cell (self, x + right, y + down);
  if (type != GDK_BUTTON_RELEASE)
    on_leave (self);
  if (self->pressed == PAINTER_NO_CELL || cell == PAINTER_NO_CELL ||
      (type != GDK_BUTTON_RELEASE && type != GDK_TOUCH_END))
    return;

  self->uses_keys = FALSE;
  app_board_choose (self, cell);
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

/* Its page is about to go. Until then, nothing may lay the old positions on the new board. */
static void
on_game_rebuilt (AppBoard *self)
{
  app_playback_stop (self->playback);
  g_clear_object (&self->game);
}

static gboolean
app_board_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (APP_BOARD (widget)->spots));
}

static void
app_board_dispose (GObject *object)
{
  AppBoard *self = APP_BOARD (object);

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
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkGesture *drag = gtk_gesture_drag_new ();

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

  g_signal_connect_swapped (motion, "motion", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (on_leave), self);
  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (on_pressed), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_dragged), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (on_released), self);
  gtk_widget_add_controller (GTK_WIDGET (self), motion);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drag));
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

  if (g_set_object (&self->game, game)) {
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
app_board_queue (AppBoard *self, ParlorPosition *position)
{
  set_latest (self, position);
  app_playback_queue (self->playback, position);
  update_pointing (self);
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
    update_pointing (self);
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
  update_pointing (self);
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
