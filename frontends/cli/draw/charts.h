/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The graph of a round's value, and charts of figures over time. */

#pragma once

#include "canvas.h"

#include <parlor/parlor.h>

/* Adds the value after each move from first on, as many as fit, and returns how many did. A bar
 * rises where player 1 leads, solid if that is proved. The current move, if any, is pointed at. */
guint charts_add_values (Canvas *canvas,
                         ParlorGame *game,
                         guint starter,
                         GPtrArray *steps,
                         guint first,
                         int current,
                         int half_height);

/* How many moves fit in a graph of this width. */
guint charts_count_values (int width);

/* Adds a bar for each of the newest rounds, oldest first; nothing if none of them scored. */
void charts_add_scores (Canvas *canvas, GPtrArray *rounds);

/* The same for an array of double, between its lowest and its highest; nothing if all are equal. */
void charts_add_trend (Canvas *canvas, const GArray *values, int n_rows);

/* One character, which may be a space: what the graph and the lists put beside a move. */
const char *charts_verdict_sign (ParlorVerdict verdict);
Style charts_verdict_style (ParlorVerdict verdict);
