/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Shares out the time that a Gomocup manager allows. It needs GLib alone. */

#pragma once

#include <glib.h>

#define CLOCK_UNLIMITED G_MAXINT32

/* In milliseconds. */
typedef struct {
  gint64 turn;     /* for each move */
  gint64 left;     /* for all the moves to come */
  gint64 lateness; /* by how much searches have lately overrun their limit */
} Clock;

/* For how long to search, once so much of the turn has been spent; at least 1, or CLOCK_UNLIMITED.
 * n_moves is the most that this side may yet have to make. */
int clock_plan (const Clock *clock, gint64 spent, guint n_moves);

/* How long after the start of the turn any move is better than a later one. */
int clock_get_deadline (const Clock *clock);

/* Takes a move's time off the clock. Its search overran what was planned by so much, or is early
 * if that is negative. */
void clock_charge (Clock *clock, gint64 spent, gint64 overrun);
