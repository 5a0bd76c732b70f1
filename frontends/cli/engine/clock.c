/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "clock.h"

/* In milliseconds: the most that a move without a search takes on a quiet machine, and what each
 * move keeps back for a busy one. A long turn can afford to keep back a share of itself too. */
#define QUICKEST_MOVE 5
#define RESERVE 7
#define SHARE_IN_RESERVE 32
/* For the answer's way to the manager. */
#define LAST_RESERVE 5
#define MOVES_TO_PLAN_FOR 16
#define MOVES_TO_FORGET 8

int
clock_plan (const Clock *clock, gint64 spent, guint n_moves)
{
  gint64 allowed = clock->turn;

  /* Even a move without a search takes time, so that of all the later ones is set aside first. */
  if (clock->left != CLOCK_UNLIMITED)
    allowed = MIN (allowed, (clock->left - (gint64) n_moves * QUICKEST_MOVE) /
                                CLAMP (n_moves + 1, 2, MOVES_TO_PLAN_FOR));
  if (allowed == CLOCK_UNLIMITED)
    return CLOCK_UNLIMITED;

  allowed -= RESERVE + allowed / SHARE_IN_RESERVE + MIN (clock->lateness, allowed / 4);
  return (int) MAX (allowed - spent, 1);
}

int
clock_get_deadline (const Clock *clock)
{
  return (int) MAX (MIN (clock->turn, clock->left / 2) - LAST_RESERVE, 0);
}

void
clock_charge (Clock *clock, gint64 spent, gint64 overrun)
{
  if (clock->left != CLOCK_UNLIMITED)
    clock->left -= spent;
  clock->lateness = MAX (overrun, clock->lateness * (MOVES_TO_FORGET - 1) / MOVES_TO_FORGET);
}
