/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Takes every way through a guarded flow box that no frame has laid out. It needs a display. */

#include "app-flow-box.h"

#define N_CHILDREN 3

typedef struct {
  GtkWindow *window;
  GtkFlowBox *box;
} Fixture;

static void
refill (GtkFlowBox *box)
{
  app_flow_box_remove_from (box, 0);
  for (guint i = 0; i < N_CHILDREN; i++)
    gtk_flow_box_append (box, gtk_label_new ("child"));
}

static void
set_up (Fixture *f, gconstpointer unused)
{
  f->box = g_object_new (GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
  f->window = g_object_new (GTK_TYPE_WINDOW, "child", f->box, NULL);
  app_flow_box_guard (f->box);
  g_assert_null (gtk_flow_box_get_child_at_index (f->box, 0));
  refill (f->box);
  g_assert_true (app_flow_box_focus (f->box, 0));
}

static void
tear_down (Fixture *f, gconstpointer unused)
{
  gtk_window_destroy (f->window);
}

static int
get_focus (Fixture *f)
{
  return gtk_flow_box_child_get_index (GTK_FLOW_BOX_CHILD (gtk_window_get_focus (f->window)));
}

static int
move_cursor (Fixture *f, GtkMovementStep step, int count)
{
  gboolean is_handled;

  g_signal_emit_by_name (f->box, "move-cursor", step, count, FALSE, FALSE, &is_handled);
  return get_focus (f);
}

static void
test_lines (Fixture *f, gconstpointer unused)
{
  g_assert_cmpint (move_cursor (f, GTK_MOVEMENT_DISPLAY_LINES, 1), ==, 1);
  g_assert_cmpint (move_cursor (f, GTK_MOVEMENT_DISPLAY_LINES, -1), ==, 0);
}

static void
test_pages (Fixture *f, gconstpointer unused)
{
  g_assert_cmpint (move_cursor (f, GTK_MOVEMENT_PAGES, 1), ==, N_CHILDREN - 1);
  g_assert_cmpint (move_cursor (f, GTK_MOVEMENT_PAGES, -1), ==, 0);
}

static void
test_focus (Fixture *f, gconstpointer unused)
{
  /* In a window that is not active, a child would take the focus anew and not pass it on. */
  gtk_widget_set_focusable (gtk_window_get_focus (f->window), FALSE);
  gtk_widget_child_focus (GTK_WIDGET (f->box), GTK_DIR_DOWN);
  g_assert_cmpint (get_focus (f), ==, 1);
}

static void
test_refilled (Fixture *f, gconstpointer unused)
{
  refill (f->box);
  g_assert_true (app_flow_box_focus (f->box, 1));
  g_assert_cmpint (move_cursor (f, GTK_MOVEMENT_DISPLAY_LINES, 1), ==, 2);
  g_assert_false (app_flow_box_focus (f->box, N_CHILDREN));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  gtk_init ();
  g_test_add ("/flow-box/lines", Fixture, NULL, set_up, test_lines, tear_down);
  g_test_add ("/flow-box/pages", Fixture, NULL, set_up, test_pages, tear_down);
  g_test_add ("/flow-box/focus", Fixture, NULL, set_up, test_focus, tear_down);
  g_test_add ("/flow-box/refilled", Fixture, NULL, set_up, test_refilled, tear_down);
  return g_test_run ();
}
