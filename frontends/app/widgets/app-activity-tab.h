/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The tab of one activity, marked while a round of it runs or has changed unseen. */

#pragma once

#include "session-activity.h"

#include <adwaita.h>

#define APP_TYPE_ACTIVITY_TAB (app_activity_tab_get_type ())
G_DECLARE_FINAL_TYPE (AppActivityTab, app_activity_tab, APP, ACTIVITY_TAB, GtkToggleButton)

AppActivityTab *app_activity_tab_new (SessionActivity activity);
SessionActivity app_activity_tab_get_activity (AppActivityTab *self);

/* Follows the activity's tables in the game of the table that the person sits at. */
void app_activity_tab_follow (AppActivityTab *self, ParlorTable *seated);
