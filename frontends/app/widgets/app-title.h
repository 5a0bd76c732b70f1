/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* A header bar's title and subtitle. Where AdwWindowTitle would cut them short, these wrap. */

#pragma once

#include <gtk/gtk.h>

#define APP_TYPE_TITLE (app_title_get_type ())
G_DECLARE_FINAL_TYPE (AppTitle, app_title, APP, TITLE, GtkBox)

/* The subtitle may be NULL. */
void app_title_set (AppTitle *self, const char *title, const char *subtitle);
