/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Until it is laid out, a flow box takes its lines to hold no children. GTK then looks for ever for
 * the child above or below, and divides by zero to turn a page. */

#include "app-flow-box.h"

static gboolean
changes_line (guint keyval)
{
  static const guint keys[] = { GDK_KEY_Up,        GDK_KEY_KP_Up,       GDK_KEY_Down,
                                GDK_KEY_KP_Down,   GDK_KEY_Page_Up,     GDK_KEY_KP_Page_Up,
                                GDK_KEY_Page_Down, GDK_KEY_KP_Page_Down };

  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    if (keys[i] == keyval)
      return TRUE;
  return FALSE;
}

static gboolean
drop_early_key (GtkWidget *box, guint keyval)
{
  GtkWidget *child = gtk_widget_get_focus_child (box);

  return child != NULL && gtk_widget_get_width (child) == 0 && changes_line (keyval);
}

void
app_flow_box_guard (GtkFlowBox *box)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (drop_early_key), box);
  gtk_widget_add_controller (GTK_WIDGET (box), keys);
}
