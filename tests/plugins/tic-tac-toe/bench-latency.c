/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The slowest move of the perfect level, with a new engine each time, over every position of up to
 * two plies. Later positions are far quicker. */

#include "probe.h"

#include <time.h>

#define MAX_PLIES 2

static double
find_slowest (Position position, unsigned plies)
{
  clock_t start;
  double slowest;

  probe_select (game->columns);
  start = clock ();
  choose (position, "perfect", 1);
  slowest = 1000.0 * (double) (clock () - start) / CLOCKS_PER_SEC;

  FOR_EACH_CELL (move, plies > 0 ? get_legal (position) : 0) {
    double later = find_slowest (play (position, move), plies - 1);

    slowest = MAX (slowest, later);
  }
  return slowest;
}

int
main (int argc, char **argv)
{
  probe_init (&argc, &argv);
  for (unsigned width = 3; width <= 5; width++) {
    probe_select (width);
    g_print ("%s: %.1f ms\n", game->id, find_slowest (position_after (""), MAX_PLIES));
  }
  return 0;
}
