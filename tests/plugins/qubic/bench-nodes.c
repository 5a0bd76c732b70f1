/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Searches fixed positions. A change that is only meant to be faster must leave the count of nodes
 * as it is. */

#include <glib.h>
#include <time.h>

#include "positions.h"
#include "search.h"

#define N_POSITIONS 200
#define DEPTH 3

int
main (void)
{
  Search *search = g_new0 (Search, 1);
  const Budget *budget = &search->finder.budget;
  Random random = { 1 };
  clock_t start = clock ();

  search_reset (search, NULL, ANY_PLIES);
  for (int i = 0; i < N_POSITIONS; i++) {
    State state = random_state (6 + i % 20, &random);

    if (chain_find (&search->finder, &state, ANY_PLIES).plies == 0)
      search_best_move (search, &state, NO_MOVE, DEPTH);
  }
  g_print ("search: %" G_GUINT64_FORMAT " nodes, %.1f million a second\n", budget->work,
           (double) budget->work * CLOCKS_PER_SEC / 1e6 / (double) (clock () - start));
  search_free (search);
  return 0;
}
