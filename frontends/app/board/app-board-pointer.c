/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Turns a mouse or a finger into a chosen cell.
 *
 * Where the crossings of a board are too close to hit every time, a press only aims. It can be
 * dragged or made again, and a second one on the same point plays, as does the board's button. */

#include "app-board-private.h"

#include "toolkit/app-repeats.h"

/* In pixels: the least size of a target that the Web Content Accessibility Guidelines allow, and
 * the size that they recommend for touch. */
#define SMALLEST_CLICKED_CELL 24
#define SMALLEST_TOUCHED_CELL 44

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
follow_pointer (AppBoard *self, double x, double y)
{
  int cell = find_cell (self, x, y);

  /* The display server may report a motion to where the pointer already is. */
  if (self->game == NULL || (x == self->pointer_x && y == self->pointer_y))
    return;

  self->pointer_x = x;
  self->pointer_y = y;
  self->is_hovered = cell != PAINTER_NO_CELL;
  if (self->is_hovered && !self->is_aiming && session_entry_is_empty (&self->entry)) {
    self->cell = cell;
    self->uses_keys = FALSE;
    self->is_walking = FALSE;
  }
  app_board_update_pointing (self);
}

/* A pointer at rest must not take the piece from the keys. GTK reports one after every layout, in
 * an event that it makes up, and which has no time. */
static void
on_motion (AppBoard *self, double x, double y, GtkEventController *controller)
{
  if (gtk_event_controller_get_current_event_time (controller) != GDK_CURRENT_TIME)
    follow_pointer (self, x, y);
}

static void
on_leave (AppBoard *self)
{
  self->is_hovered = FALSE;
  if (self->game != NULL)
    app_board_update_pointing (self);
}

static gboolean
must_aim (AppBoard *self, GtkGestureDrag *gesture)
{
  GdkEvent *event = gtk_event_controller_get_current_event (GTK_EVENT_CONTROLLER (gesture));
  gboolean is_touch = event != NULL && gdk_event_get_event_type (event) == GDK_TOUCH_BEGIN;
  const PainterGeometry *geometry = app_board_get_geometry (self);

  return app_board_takes_move (self) && geometry->has_crossings &&
         geometry->unit < (is_touch ? SMALLEST_TOUCHED_CELL : SMALLEST_CLICKED_CELL);
}

static void
aim_at (AppBoard *self, int cell)
{
  self->confirms = self->confirms && cell == self->cell;
  self->is_aiming = TRUE;
  self->uses_keys = FALSE;
  app_board_point_at (self, cell);
}

static void
on_pressed (AppBoard *self, double x, double y, GtkGestureDrag *gesture)
{
  int cell = find_cell (self, x, y);

  if (self->game == NULL)
    return;

  self->confirms = self->is_aiming;
  app_board_drop_aim (self);
  if (cell != PAINTER_NO_CELL && must_aim (self, gesture)) {
    /* Two quick presses on one point are the way to play here, and no accident. */
    self->pressed = cell;
    aim_at (self, cell);
  } else {
    self->pressed = app_repeats_is_repeat () ? PAINTER_NO_CELL : cell;
    app_board_update_pointing (self);
    follow_pointer (self, x, y);
  }
}

static void
on_dragged (AppBoard *self, double right, double down, GtkGestureDrag *gesture)
{
  double x, y;
  int cell;

  gtk_gesture_drag_get_start_point (gesture, &x, &y);
  cell = find_cell (self, x + right, y + down);
  if (!self->is_aiming)
    follow_pointer (self, x + right, y + down);
  else if (cell != PAINTER_NO_CELL)
    aim_at (self, cell);
}

/* A forbidden point can't be played by mistake, so it may say why at the first touch. */
static gboolean
is_forbidden_to_person (AppBoard *self, int cell)
{
  return app_board_invites_move (self, parlor_position_get_to_move (self->latest)) &&
         parlor_position_get_why_forbidden (self->latest,
                                            parlor_game_get_cells (self->game)[cell]) != NULL;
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
  if (!self->is_aiming || (self->confirms && cell == self->cell) ||
      is_forbidden_to_person (self, cell))
    app_board_choose (self, cell);
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

void
app_board_add_pointer (AppBoard *self)
{
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkGesture *drag = gtk_gesture_drag_new ();

  g_signal_connect_swapped (motion, "motion", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (on_leave), self);
  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (on_pressed), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_dragged), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (on_released), self);
  /* On the view, since a press on the board's button is not meant for the cells under it. */
  gtk_widget_add_controller (GTK_WIDGET (self->view), motion);
  gtk_widget_add_controller (GTK_WIDGET (self->view), GTK_EVENT_CONTROLLER (drag));
}
