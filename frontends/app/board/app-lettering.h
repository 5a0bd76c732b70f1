/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The texts on a board, which the painter leaves out. */

#pragma once

#include "painter.h"
#include "session-advice.h"

#include <gtk/gtk.h>

/* The names of columns, rows and layers. */
void app_lettering_draw_labels (GtkWidget *widget, const Painter *painter, cairo_t *cr);

/* On each piece, the number of its move. */
void app_lettering_draw_move_numbers (GtkWidget *widget,
                                      const Painter *painter,
                                      cairo_t *cr,
                                      const PainterScene *scene);

/* Marks with their labels, the numbers on pieces, and badges with the values of moves. */
void app_lettering_draw_advice (GtkWidget *widget,
                                const Painter *painter,
                                cairo_t *cr,
                                ParlorPosition *position,
                                const SessionAdvice *advice);
