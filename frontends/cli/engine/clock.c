/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "clock.h"

/* The milliseconds that a move's way through the bus and the pipes may take on a quiet machine. */
#define CALL_RESERVE 5
/* A long turn can afford to allow for a busy one too. */
#define SHARE_IN_RESERVE 32
#define MOVES_TO_PLAN_FOR 16
#define MOVES_TO_FORGET 8

int
clock_plan (const Clock *clock, gint64 spent, guint n_moves)
{
  gint64 allowed = clock->turn;

  /* Even a move without a search takes time, so that of all the later ones is set aside first. */
  if (clock->left != CLOCK_UNLIMITED)
    allowed = MIN (allowed, (clock->left - (gint64) n_moves * CALL_RESERVE) /
                                CLAMP (n_moves + 1, 2, MOVES_TO_PLAN_FOR));
  if (allowed == CLOCK_UNLIMITED)
    return CLOCK_UNLIMITED;

  allowed -= CALL_RESERVE + allowed / SHARE_IN_RESERVE + MIN (clock->lateness, allowed / 4);
  return (int) MAX (allowed - spent, 1);
}

void
clock_charge (Clock *clock, gint64 spent, gint64 overrun)
{
  if (clock->left != CLOCK_UNLIMITED)
    clock->left -= spent;
  clock->lateness = MAX (overrun, clock->lateness * (MOVES_TO_FORGET - 1) / MOVES_TO_FORGET);
}
