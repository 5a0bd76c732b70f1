/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Lets widgets adapt to a narrow window. libadwaita 1.2 has no breakpoints. */

#pragma once

#include <adwaita.h>

/* Calls back when the widget comes into a window, and whenever that changes its width. */
void app_widget_watch_window_width (GtkWidget *widget, void (*changed) (GtkWidget *widget));
double app_widget_get_window_ems (GtkWidget *widget);

/* In a window as narrow as a phone's, Minimize and Maximize leave their room to the title. */
void app_header_bar_adapt (AdwHeaderBar *bar);
