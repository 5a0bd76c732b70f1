/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The general search on the rules of a shipped game, whose own engine it leaves aside. */

#include "general-search.h"
#include "probe.h"

#define N_SAMPLES 12
#define WORK 60000
#define MINIMAX_PLIES 4
#define PLIES_BEFORE_THE_END 3

/* From a round of random moves. */
static Position
find_late_position (Random *random)
{
  Position recent[PLIES_BEFORE_THE_END + 1];
  Position position = probe_position ("");
  size_t plies = 0;

  while (plugin->result (&position) == PARLOR_UNDECIDED) {
    recent[plies++ % G_N_ELEMENTS (recent)] = position;
    plugin->play (&position, kit_random_move (plugin, &position, random));
  }
  return recent[random_below (random, G_N_ELEMENTS (recent))];
}

static void
test_proofs_agree_with_minimax (void)
{
  Random random = { 1 };
  unsigned n_compared = 0;

  for (unsigned sample = 0; sample < N_SAMPLES; sample++) {
    Position position = find_late_position (&random);
    ParlorRequest request = kit_request (sample);
    ParlorValue values[PARLOR_MAX_CELLS];
    size_t n_values;

    request.work_limit = WORK;
    n_values = general_search_analyze (plugin, &position, &request, values);
    for (size_t i = 0; i < n_values; i++) {
      ParlorValue truth;

      if (values[i].proof == PARLOR_UNPROVED)
        continue;
      truth =
          kit_minimax (plugin, &position, values[i].move,
                       values[i].plies > 0 ? MIN (values[i].plies, MINIMAX_PLIES) : MINIMAX_PLIES);
      if (truth.proof == PARLOR_UNPROVED) {
        g_assert_true (values[i].proof == PARLOR_PROVED_DRAW || values[i].plies > MINIMAX_PLIES);
      } else {
        g_assert_cmpint (kit_compare_values (values[i], truth), ==, 0);
        n_compared++;
      }
    }
  }
  g_assert_cmpuint (n_compared, >, N_SAMPLES);
}

int
main (int argc, char **argv)
{
  probe_init (&argc, &argv);
  g_test_add_func ("/general/real-rules/agrees-with-minimax", test_proofs_agree_with_minimax);
  return g_test_run ();
}
