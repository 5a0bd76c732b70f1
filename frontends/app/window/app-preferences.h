/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The window of preferences. */

#pragma once

#include <adwaita.h>

GtkWindow *app_preferences_new (void);
