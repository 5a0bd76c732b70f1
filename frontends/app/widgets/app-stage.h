/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Sets a board and its panel side by side, or on a narrow screen one above the other. */

#pragma once

#include <gtk/gtk.h>

#define APP_TYPE_STAGE (app_stage_get_type ())
G_DECLARE_FINAL_TYPE (AppStage, app_stage, APP, STAGE, GtkWidget)

/* Its first child is the board and its second the panel. The board's size does not depend on what
 * the panel says, unless that would hide the essentials. */

/* Names the essentials: a part at the top of the panel, for which the board above it gives way. */
void app_stage_keep_in_sight (AppStage *self, GtkWidget *essentials);

/* While it is steady, a board that has given way does not grow back. */
void app_stage_set_steady (AppStage *self, gboolean is_steady);

/* The room that a panel under the board should get, if that leaves the board half. */
void app_stage_set_panel_height (AppStage *self, double ems);

/* Above the panel, a board with many small cells takes more of the height. */
void app_stage_set_n_cells (AppStage *self, guint n_cells);
