/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The columns and cells of a board as a screen reader meets them. */

#pragma once

#include "app-board-view.h"

#define APP_TYPE_SPOTS (app_spots_get_type ())
G_DECLARE_FINAL_TYPE (AppSpots, app_spots, APP, SPOTS, GtkWidget)

/* It lies over the view, draws nothing and takes no clicks. Of its spots only the current one
 * takes the focus. It emits "activated" with a cell when a screen reader presses a spot. */
GtkWidget *app_spots_new (AppBoardView *view);

/* Names every spot after the view's position. */
void app_spots_update (AppSpots *self, const SessionAdvice *advice, ParlorTable *table);

/* Makes a cell's spot the current one, or the spot of its column. */
void app_spots_set_current (AppSpots *self, int cell, gboolean is_column);
