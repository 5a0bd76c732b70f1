/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Chooses moves against a clock, and keeps the service's engine ready between them.
 *
 * The service lets an engine and its tables go two seconds after its last search. A new one would
 * have forgotten the round, and would spend the next turn's time on starting. */

#pragma once

#include "clock.h"
#include "protocol.h"

typedef struct {
  Entrant entrant; /* it holds a reference to the game */
  Clock clock;
  guint64 work_limit; /* 0 for none */

  guint timer;
  gboolean is_warming;
} Brain;

/* Starts the game's engine, and keeps it from then on. It does not wait. */
void brain_prepare (Brain *brain, ParlorGame *game);
void brain_wait_until_ready (Brain *brain);

/* The move after a list, in a turn that began at that monotonic time. */
char *brain_choose (Brain *brain, const char *const *moves, gint64 began, GError **error);

void brain_clear (Brain *brain);
