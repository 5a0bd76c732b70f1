/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Tells a held key or a double click from a fresh one. */

#pragma once

#include <adwaita.h>

/* Watches a window's input, and swallows the repeats of every key that does not move about. */
void app_repeats_watch (GtkWindow *window);

/* The latest press is a repeat of a held key, or a later click of a double click. */
gboolean app_repeats_is_repeat (void);
