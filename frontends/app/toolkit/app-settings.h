/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The app's preferences, and how they make a board look. */

#pragma once

#include "painter.h"

#include <adwaita.h>

GSettings *app_settings_get (void);

/* For the board theme and the desktop's style: light or dark, and perhaps high contrast. */
const PainterPalette *app_settings_get_palette (void);

/* A painter in those colours, fitted to a widget. */
Painter app_settings_make_painter (GtkWidget *widget, ParlorGame *game, PainterTrim trim);

/* Calls back with the widget whenever a painter might come out differently. */
void app_settings_watch_look (GtkWidget *widget, void (*changed) (GtkWidget *widget));
