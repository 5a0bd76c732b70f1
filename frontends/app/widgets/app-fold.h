/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Two children side by side, or one above the other where that would squeeze either. */

#pragma once

#include <gtk/gtk.h>

/* Side by side, the room that is left over goes to the child that expands. */
#define APP_TYPE_FOLD (app_fold_get_type ())
G_DECLARE_FINAL_TYPE (AppFold, app_fold, APP, FOLD, GtkWidget)
