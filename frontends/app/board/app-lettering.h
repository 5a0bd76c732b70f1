/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The texts on a board, which the painter leaves out. */

#pragma once

#include "painter.h"
#include "session-advice.h"

#include <gtk/gtk.h>

/* The names of columns, rows and layers. */
void app_lettering_draw_labels (GtkWidget *widget, const Painter *painter, cairo_t *cr);

/* Marks with their labels, and a badge with the value of each move. */
void app_lettering_draw_advice (GtkWidget *widget,
                                const Painter *painter,
                                cairo_t *cr,
                                ParlorPosition *position,
                                const SessionAdvice *advice);

/* Where the badge of a move to this cell goes. */
cairo_rectangle_t app_lettering_get_badge_area (const Painter *painter, int cell);
