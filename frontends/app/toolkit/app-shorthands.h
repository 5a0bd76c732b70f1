/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Small things that many of the app's widgets need. */

#pragma once

#include <adwaita.h>

/* The size of the widget's font in pixels, which grows with the person's text scale. */
double app_widget_get_em (GtkWidget *widget);

/* The colour of its text, at an opacity, as the source of a cairo context. */
void app_widget_use_color (GtkWidget *widget, cairo_t *cr, double opacity);

/* A cairo context for the whole widget, to be destroyed by the caller. */
cairo_t *app_widget_append_cairo (GtkWidget *widget, GtkSnapshot *snapshot);

void app_widget_set_css_class (GtkWidget *widget, const char *name, gboolean is_set);

/* Unparents every child of a widget that is no container, or of a GtkBox. */
void app_widget_remove_children (GtkWidget *widget);

/* Allocates the area to a child, mirrored in a right-to-left locale. */
void app_widget_place_child (GtkWidget *widget, GtkWidget *child, GtkAllocation area);

int app_widget_get_minimum (GtkWidget *widget, GtkOrientation orientation, int for_size);

/* Shows a text, or hides the label if there is none. */
void app_label_show_text (GtkLabel *label, const char *text);

/* A row of plain texts, which a screen reader reads in one. The figure goes at its end; it may be
 * NULL, and then so may the subtitle. */
AdwActionRow *
app_action_row_new (const char *title, const char *subtitle, const char *figure, gboolean leads_on);

void app_list_box_clear (GtkListBox *box);
