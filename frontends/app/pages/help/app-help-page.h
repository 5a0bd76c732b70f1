/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The page with a game's help. */

#pragma once

#include <adwaita.h>
#include <parlor/parlor.h>

#define APP_TYPE_HELP_PAGE (app_help_page_get_type ())
G_DECLARE_FINAL_TYPE (AppHelpPage, app_help_page, APP, HELP_PAGE, GtkBox)

GtkWidget *app_help_page_new (ParlorGame *game);
