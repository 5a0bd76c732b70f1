/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Makes a GtkFlowBox safe for the keyboard. */

#pragma once

#include <gtk/gtk.h>

/* Every flow box that can take the focus needs this, while it is still empty. */
void app_flow_box_guard (GtkFlowBox *box);

/* In place of gtk_widget_grab_focus() on a child, which leaves the box's cursor where it was: on no
 * child, so that arrows do nothing, or on one that has been freed. */
gboolean app_flow_box_focus (GtkFlowBox *box, guint index);

/* Removes the child with this index, and those after it. */
void app_flow_box_remove_from (GtkFlowBox *box, guint index);
