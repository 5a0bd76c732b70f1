/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* A button that leaves the focus on the board. Its property "title" is its name for a screen
 * reader, and its tooltip if it has been given an icon, or else its label, which wraps. */

#pragma once

#include <gtk/gtk.h>

#define APP_TYPE_BUTTON (app_button_get_type ())
G_DECLARE_FINAL_TYPE (AppButton, app_button, APP, BUTTON, GtkButton)
