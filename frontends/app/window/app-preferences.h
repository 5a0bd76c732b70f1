/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The window of preferences. */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

#define APP_TYPE_PREFERENCES (app_preferences_get_type ())
G_DECLARE_FINAL_TYPE (AppPreferences, app_preferences, APP, PREFERENCES, AdwPreferencesWindow)

GtkWindow *app_preferences_new (void);

G_END_DECLS
