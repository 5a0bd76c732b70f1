/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Several threads give one thread's answers, and stop when they are told to. */

#include "opponents/root.h"
#include "probe.h"

/* Asks to stop at a given question, and counts those that follow. */
typedef struct {
  ParlorRequest options;
  unsigned questions_left;
  unsigned late_questions;
} Stopper;

/* The portable build's table is all C11 atomics, which ThreadSanitizer can follow. */
static void
test_same_answers (void)
{
  const Instructions sets[] = { INSTRUCTIONS_PORTABLE, processor_get_instructions () };
  Random random = { 1 };

  for (unsigned i = 0; i < rounds (8, 400); i++) {
    g_autoptr (Solver) alone = solver_new (processor_get_instructions (), TABLE_MIN_SIZE);
    g_autoptr (Solver) together = solver_new (sets[i % 2], TABLE_MIN_SIZE);
    ParlorRequest one = request_without_book (1), several = request_without_book (2 + i % 3);
    Board board = quiet_board ((int) rounds (19, 14), &random);
    ParlorValue expected[COLUMNS], actual[COLUMNS];
    size_t n_values = analyze_all_moves (alone, board, &one, expected);

    g_assert_cmpuint (analyze_all_moves (together, board, &several, actual), ==, n_values);
    for (size_t j = 0; j < n_values; j++) {
      g_assert_cmpint (actual[j].move, ==, expected[j].move);
      g_assert_cmpint (value_to_score (board, actual[j]), ==, value_to_score (board, expected[j]));
    }
  }
}

static bool
stop_in_time (const ParlorRequest *request)
{
  Stopper *stopper = (Stopper *) request;

  if (stopper->questions_left == 0)
    stopper->late_questions++;
  else
    stopper->questions_left--;
  return stopper->questions_left == 0;
}

/* The engine asks every few hundred nodes, so few late questions mean little late work. */
static void
test_stop (void)
{
  g_autoptr (Solver) solver = solver_new (INSTRUCTIONS_PORTABLE, SMALL_TABLE_SIZE);
  Random random = { 2 };
  Board late = quiet_board (28, &random);

  for (unsigned threads = 1; threads <= 3; threads++) {
    Stopper stopper = { request_without_book (threads), 20 * threads };
    ParlorValue values[COLUMNS];

    stopper.options.should_stop = stop_in_time;
    g_assert_cmpuint (analyze_all_moves (solver, (Board) { 0 }, &stopper.options, values), ==,
                      COLUMNS);
    g_assert_cmpint (values[0].proof, ==, PARLOR_UNPROVED);
    g_assert_cmpuint (stopper.late_questions, <=, 1);
    g_assert_cmpint (solve_board (solver, late, request_without_book (threads), NULL), ==,
                     plain_score (late));
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/threads/same-answers", test_same_answers);
  g_test_add_func ("/threads/stop", test_stop);
  return g_test_run ();
}
