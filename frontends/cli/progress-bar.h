/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* A progress bar on standard error, where that is a terminal. */

#pragma once

#include <parlor/parlor.h>

typedef struct {
  ParlorSearch *search;
  char *title;
  gint64 began;
  gboolean is_shown;
} ProgressBar;

/* The bar appears once the search has taken a moment. */
void progress_bar_begin (ProgressBar *progress, ParlorSearch *search, const char *title);

/* Erases the bar. */
void progress_bar_end (ProgressBar *progress);

/* The bar alone. With a negative fraction, a block wanders along it. */
char *progress_bar_draw (double fraction, int width);
