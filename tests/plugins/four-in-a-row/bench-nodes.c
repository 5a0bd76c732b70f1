/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Fixed work. The solver's count of nodes changes only when its behaviour does. */

#include "opponents/levels.h"
#include "probe.h"
#include "stopwatch.h"

static uint64_t
time_solver (Instructions instructions, const char *name)
{
  g_autoptr (Solver) solver = solver_new (instructions, SOLVER_DEFAULT_TABLE_SIZE);
  Seconds start = seconds_now ();
  Random random = { 1 };
  uint64_t work = 0;

  for (int i = 0; i < 60; i++)
    solve_board (solver, quiet_board (9 + i % 6, &random), request_without_book (1), &work);
  g_print ("solver, %s: %" G_GUINT64_FORMAT " nodes, %.1f million a second\n", name, work,
           (double) work / seconds_since (start).processor / 1e6);
  return work;
}

static void
time_hard (void)
{
  double total = 0, slowest = 0;
  Random random = { 2 };
  int n_full = 0;

  for (int i = 0; n_full < 40; i++) {
    Board board = quiet_board (i % 16, &random);
    Seconds start = seconds_now ();
    Request request;
    double seconds;

    request_init (&request, 0);
    choose_hard (board, &request.options);
    seconds = seconds_since (start).processor;
    if (request.work == HARD_NODES) {
      n_full++;
      total += seconds;
      slowest = MAX (slowest, seconds);
    }
  }
  g_print ("hard: %d positions in %.0f ms (slowest %.0f, goal 100), %.1f million a second\n",
           HARD_NODES, 1000 * total / n_full, 1000 * slowest, n_full * HARD_NODES / total / 1e6);
}

int
main (void)
{
  uint64_t work = time_solver (INSTRUCTIONS_PORTABLE, "portable");

  if (processor_get_instructions () >= INSTRUCTIONS_AVX2)
    g_assert_cmpuint (time_solver (INSTRUCTIONS_AVX2, "AVX2"), ==, work);
  if (processor_get_instructions () >= INSTRUCTIONS_AVX512_VNNI)
    g_assert_cmpuint (time_solver (INSTRUCTIONS_AVX512_VNNI, "AVX-512"), ==, work);
  time_hard ();
  return 0;
}
