/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* A flow box learns how many children a line holds when it is first laid out with one, and never
 * forgets it. Until then the number is 0: GTK looks for ever for the child above or below, and
 * divides by zero to turn a page. Both ::move-cursor and a move of the focus lead there, and the
 * latter has no signal, so the box is given a number before anything can ask. */

#include "app-flow-box.h"

void
app_flow_box_guard (GtkFlowBox *box)
{
  GtkWidget *widget = GTK_WIDGET (box);
  GtkWidget *child = g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "width-request", 1, NULL);
  int width, height;

  g_return_if_fail (gtk_widget_get_visible (widget));

  gtk_flow_box_append (box, child);
  gtk_widget_measure (widget, GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
  gtk_widget_measure (widget, GTK_ORIENTATION_VERTICAL, width, &height, NULL, NULL, NULL);
  gtk_widget_allocate (widget, width, height, -1, NULL);
  gtk_flow_box_remove (box, child);
}

gboolean
app_flow_box_focus (GtkFlowBox *box, guint index)
{
  GtkWidget *child = GTK_WIDGET (gtk_flow_box_get_child_at_index (box, index));

  return child != NULL &&
         (gtk_widget_is_focus (child) || gtk_widget_child_focus (child, GTK_DIR_TAB_FORWARD));
}

void
app_flow_box_remove_from (GtkFlowBox *box, guint index)
{
  GtkFlowBoxChild *child;

  while ((child = gtk_flow_box_get_child_at_index (box, index)) != NULL)
    gtk_flow_box_remove (box, GTK_WIDGET (child));
}
