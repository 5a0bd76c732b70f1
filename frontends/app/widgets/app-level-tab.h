/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The tab of one table, marked while its round runs or has changed unseen. */

#pragma once

#include <adwaita.h>
#include <parlor/parlor.h>

#define APP_TYPE_LEVEL_TAB (app_level_tab_get_type ())
G_DECLARE_FINAL_TYPE (AppLevelTab, app_level_tab, APP, LEVEL_TAB, GtkToggleButton)

GtkWidget *app_level_tab_new (ParlorTable *table);
ParlorTable *app_level_tab_get_table (AppLevelTab *self);
