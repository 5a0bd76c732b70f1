/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Tells when something has gone unused for a while. */

#include "idle.h"

static void
on_timeout (gpointer data)
{
  Idle *self = data;

  self->timer = 0;
  self->on_idle (self->data);
}

void
idle_hold (Idle *self)
{
  self->holds++;
  idle_clear (self);
}

void
idle_release (Idle *self)
{
  if (--self->holds == 0)
    self->timer = g_timeout_add_once (self->milliseconds, on_timeout, self);
}

void
idle_clear (Idle *self)
{
  g_clear_handle_id (&self->timer, g_source_remove);
}
