/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Searches fixed positions to a fixed depth. A change that is only meant to be faster must leave
 * the count of nodes as it is, and every instruction set gives the same. */

#include <time.h>

#include "engine/embedded.h"
#include "engine/engine.h"
#include "plain.h"

#define N_POSITIONS 30
#define DEPTH (12 * PLY)
#define MAX_WORK 1000000

static uint64_t
search_positions (Engine *engine, const Kernel *kernel)
{
  Random random = { 1 };
  uint64_t work = 0;

  for (int i = 0; i < N_POSITIONS; i++) {
    Board board = scatter_round (i * N_RULE_SETS / N_POSITIONS, 4 + i % 10, 7, &random);
    Search *search = engine_begin (engine, &board, budget_new (NULL, MAX_WORK), 1);
    Choice choice = { NO_POINT };

    search->kernel = kernel;
    while (choice.depth < DEPTH && !search->budget.is_out)
      search_deepen (search, &choice);
    work += search->budget.work;
  }
  return work;
}

int
main (void)
{
  static const char *const names[] = { "portable", "AVX2", "AVX-512" };
  g_autoptr (Engine) engine = engine_new (embedded_weights ());

  for (Instructions set = 0; set < G_N_ELEMENTS (names) && set <= processor_get_instructions ();
       set++) {
    clock_t start = clock ();
    uint64_t work = search_positions (engine, kernel_for (set));

    g_print ("%s: %" G_GUINT64_FORMAT " nodes, %.2f million a second\n", names[set], work,
             (double) work * CLOCKS_PER_SEC / 1e6 / (double) (clock () - start));
  }
  return 0;
}
