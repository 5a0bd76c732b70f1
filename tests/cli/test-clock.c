/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* How the time of a Gomocup match is shared out, on a machine whose delays are made up. */

#include "engine/clock.h"

#define LONGEST_ROUND 113
#define DELAY 4

static void
test_turn (void)
{
  Clock clock = { 100, CLOCK_UNLIMITED };
  int planned = clock_plan (&clock, 0, LONGEST_ROUND);

  g_assert_cmpint (planned, >=, 90);
  g_assert_cmpint (planned + DELAY, <, clock_get_deadline (&clock));
  g_assert_cmpint (clock_get_deadline (&clock), <, 100);
  g_assert_cmpint (clock_plan (&clock, 30, LONGEST_ROUND), ==, planned - 30);
  g_assert_cmpint (clock_plan (&clock, 300, LONGEST_ROUND), ==, 1);

  clock.turn = 0;
  g_assert_cmpint (clock_plan (&clock, 0, LONGEST_ROUND), ==, 1);
  clock.turn = CLOCK_UNLIMITED;
  g_assert_cmpint (clock_plan (&clock, 0, LONGEST_ROUND), ==, CLOCK_UNLIMITED);
}

static void
test_full_board (void)
{
  for (gint64 match = 1000; match <= 1000000; match *= 10) {
    Clock clock = { CLOCK_UNLIMITED, match };

    for (guint n_moves = LONGEST_ROUND; n_moves > 0; n_moves--)
      clock_charge (&clock, clock_plan (&clock, 0, n_moves) + DELAY, DELAY);
    g_assert_cmpint (clock.left, >, 0);
    g_assert_cmpint (clock.left, <, match / 10);
  }
}

static void
test_lateness (void)
{
  Clock clock = { 100, CLOCK_UNLIMITED };
  int at_ease = clock_plan (&clock, 0, LONGEST_ROUND);

  clock_charge (&clock, at_ease + 20, 20);
  g_assert_cmpint (clock_plan (&clock, 0, LONGEST_ROUND), ==, at_ease - 20);

  for (int i = 0; i < 20; i++)
    clock_charge (&clock, 10, -80);
  g_assert_cmpint (clock_plan (&clock, 0, LONGEST_ROUND), ==, at_ease);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/clock/turn", test_turn);
  g_test_add_func ("/clock/full-board", test_full_board);
  g_test_add_func ("/clock/lateness", test_lateness);
  return g_test_run ();
}
