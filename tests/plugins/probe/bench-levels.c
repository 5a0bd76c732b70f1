/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Plays each level of a plugin against the one below at its full budget, and prints its share of
 * the points and the processor time of its slowest move. */

#include <time.h>

#include "probe.h"

#define N_ROUNDS 200
/* The strongest level takes far longer than the others. */
#define N_TOP_ROUNDS 20

static double slowest;

static ParlorMove
timed_choose (void *engine, const void *position, const char *level, const ParlorRequest *request)
{
  clock_t start = clock ();
  ParlorMove move = plugin->choose (engine, position, level, request);
  double milliseconds = 1000.0 * (double) (clock () - start) / CLOCKS_PER_SEC;

  slowest = MAX (slowest, milliseconds);
  return move;
}

int
main (int argc, char **argv)
{
  ParlorPlugin timed;

  probe_init (&argc, &argv);
  timed = *plugin;
  timed.choose = timed_choose;

  for (size_t i = 0; i < plugin->n_opponents; i++) {
    const char *level = plugin->opponents[i].id;
    const char *below = i > 0 ? plugin->opponents[i - 1].id : NULL;
    unsigned rounds = i + 1 < plugin->n_opponents ? N_ROUNDS : N_TOP_ROUNDS;
    KitMatch match = kit_play_match (&timed, level, below, rounds, 0, 1);

    g_print ("%s against %s: +%u =%u -%u, %.1f%%; slowest move %.1f ms\n", level,
             below != NULL ? below : "random moves", match.wins, match.draws, match.losses,
             100 * kit_match_share (match), slowest);
  }
  return 0;
}
