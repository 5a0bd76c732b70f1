/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Places a toast where it covers no button. */

#pragma once

#include <gtk/gtk.h>

/* Its first child is the stack of pages, and its second the toast. */
#define APP_TYPE_TOAST_AREA (app_toast_area_get_type ())
G_DECLARE_FINAL_TYPE (AppToastArea, app_toast_area, APP, TOAST_AREA, GtkWidget)
