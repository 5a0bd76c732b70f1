/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The application: its command line, and the actions that other programs can call. */

#pragma once

#include <adwaita.h>

#define APP_TYPE_APPLICATION (app_application_get_type ())
G_DECLARE_FINAL_TYPE (AppApplication, app_application, APP, APPLICATION, AdwApplication)

AppApplication *app_application_new (void);
