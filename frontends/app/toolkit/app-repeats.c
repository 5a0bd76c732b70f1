/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Follows presses across all of the app's windows: a key that is held on a dialog's button goes on
 * repeating into the window under it. */

#include "app-repeats.h"

/* In milliseconds. After so long, the key's release has gone to another program. */
#define LONGEST_REPEAT_DELAY 2500

/* In pixels. A finger does not land twice on one spot. */
#define DOUBLE_TAP_DISTANCE 24

static struct {
  guint keycode;
  guint32 time;
} held;

static struct {
  gconstpointer surface;
  guint32 time;
  double x, y;
} clicked;

static gboolean is_repeat;

static gboolean
moves_about (guint keyval)
{
  static const guint keys[] = { GDK_KEY_Left, GDK_KEY_Right,        GDK_KEY_Up,
                                GDK_KEY_Down, GDK_KEY_Page_Up,      GDK_KEY_Page_Down,
                                GDK_KEY_Tab,  GDK_KEY_ISO_Left_Tab, GDK_KEY_a,
                                GDK_KEY_d,    GDK_KEY_comma,        GDK_KEY_period };

  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    if (keys[i] == gdk_keyval_to_lower (keyval))
      return TRUE;
  return FALSE;
}

static gboolean
erases_text (GtkWindow *window, guint keyval)
{
  return (keyval == GDK_KEY_BackSpace || keyval == GDK_KEY_Delete) &&
         GTK_IS_TEXT (gtk_window_get_focus (window));
}

static gboolean
press_key (GtkWindow *window, GdkEvent *event)
{
  guint keycode = gdk_key_event_get_keycode (event);
  guint keyval = gdk_key_event_get_keyval (event);
  guint32 time = gdk_event_get_time (event);

  if (gdk_key_event_is_modifier (event))
    return GDK_EVENT_PROPAGATE;

  is_repeat = keycode == held.keycode && time - held.time < LONGEST_REPEAT_DELAY;
  held.keycode = keycode;
  held.time = time;
  return is_repeat && !moves_about (keyval) && !erases_text (window, keyval);
}

static void
press_button (GtkWidget *window, GdkEvent *event)
{
  guint32 time = gdk_event_get_time (event);
  int interval;
  double x, y;

  g_object_get (gtk_widget_get_settings (window), "gtk-double-click-time", &interval, NULL);
  gdk_event_get_position (event, &x, &y);

  /* Points of two surfaces can't be compared; there, the time alone decides. */
  is_repeat =
      time - clicked.time < (guint32) interval &&
      (clicked.surface != gdk_event_get_surface (event) ||
       (ABS (x - clicked.x) < DOUBLE_TAP_DISTANCE && ABS (y - clicked.y) < DOUBLE_TAP_DISTANCE));
  clicked.surface = gdk_event_get_surface (event);
  clicked.time = time;
  clicked.x = x;
  clicked.y = y;
}

static gboolean
on_event (GtkEventControllerLegacy *controller, GdkEvent *event, GtkWidget *window)
{
  GdkEventType type = gdk_event_get_event_type (event);

  if (type == GDK_KEY_PRESS)
    return press_key (GTK_WINDOW (window), event);
  if (type == GDK_KEY_RELEASE && gdk_key_event_get_keycode (event) == held.keycode)
    held.keycode = 0;
  if (type == GDK_BUTTON_PRESS || type == GDK_TOUCH_BEGIN)
    press_button (window, event);
  return GDK_EVENT_PROPAGATE;
}

/* The release of a key that opens a menu goes to the menu, unseen. */
static void
on_focus_changed (GtkWindow *window)
{
  GtkWidget *focus = gtk_window_get_focus (window);

  if (focus != NULL && gtk_widget_get_native (focus) != GTK_NATIVE (window))
    held.keycode = 0;
}

void
app_repeats_watch (GtkWindow *window)
{
  GtkEventController *controller = gtk_event_controller_legacy_new ();

  gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_CAPTURE);
  gtk_event_controller_set_propagation_limit (controller, GTK_LIMIT_NONE);
  g_signal_connect (controller, "event", G_CALLBACK (on_event), window);
  gtk_widget_add_controller (GTK_WIDGET (window), controller);
  g_signal_connect (window, "notify::focus-widget", G_CALLBACK (on_focus_changed), NULL);
}

gboolean
app_repeats_is_repeat (void)
{
  return is_repeat;
}
