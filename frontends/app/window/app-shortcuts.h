/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The window that lists the keys. */

#pragma once

#include <adwaita.h>

GtkWindow *app_shortcuts_new (void);
