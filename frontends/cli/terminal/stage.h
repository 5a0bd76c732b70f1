/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Shares a view's room between a board and its panel. */

#pragma once

#include "ui.h"

/* Draws a board as large as it can be, and gives the room for a panel beside it or below, which
 * is empty if there is none. */
Rect stage_draw_board (Ui *ui, Canvas *canvas, Rect area, const Scene *scene);

/* A panel is drawn in two parts, one above the other or side by side. */
int stage_panel_width (Rect panel);
int stage_panel_room (Rect panel, const Canvas *first);
/* Returns the room of the second. */
Rect stage_draw_panel (Canvas *canvas, Rect panel, const Canvas *first, const Canvas *second);
