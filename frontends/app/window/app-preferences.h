/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The window of preferences. */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

GtkWindow *app_preferences_new (void);

G_END_DECLS
