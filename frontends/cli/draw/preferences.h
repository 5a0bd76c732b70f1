/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The app's preferences that apply to a terminal too. */

#pragma once

#include <glib.h>

typedef struct {
  gboolean swaps_signs;
  gboolean numbers_moves;
} Preferences;

/* They are read once. Where the app is not installed, all are off. */
const Preferences *preferences_get (void);
