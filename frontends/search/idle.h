/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Tells when something has gone unused for a while. */

#pragma once

#include <glib.h>

typedef void (*IdleFunc) (gpointer data);

typedef struct {
  guint milliseconds;
  IdleFunc on_idle;
  gpointer data;

  guint holds;
  guint timer;
} Idle;

/* The wait starts anew whenever the last hold is released. */
void idle_hold (Idle *self);
void idle_release (Idle *self);

void idle_clear (Idle *self);
