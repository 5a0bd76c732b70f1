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

/* Gives the button a menu, whose widgets are made when it is first opened. */
void app_menu_button_set_model (GtkMenuButton *button, GMenuModel *model);

/* Shows a text, or hides the label if there is none. */
void app_label_show_text (GtkLabel *label, const char *text);

/* A row whose title and subtitle are plain text. */
AdwActionRow *app_action_row_new (const char *title, const char *subtitle, gboolean leads_on);
