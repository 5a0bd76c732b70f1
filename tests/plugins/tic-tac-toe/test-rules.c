/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The rules and the solver of tic-tac-toe. The counts that the help quotes are tested with it. */

#include "probe.h"

static void
test_sequences (void)
{
  const uint64_t expected[] = { 1, 9, 72, 504, 3024, 15120, 54720, 148176, 200448, 127872 };
  uint64_t counts[G_N_ELEMENTS (expected)];

  kit_count_sequences (game, 9, counts);
  g_assert_cmpmem (counts, sizeof counts, expected, sizeof expected);
}

static void
test_win_with_last_cell (void)
{
  Position won = position_after ("a1 b1 c1 a2 c2 b2 b3 a3 c3");
  Position drawn = position_after ("a1 b2 c3 b1 b3 a3 c1 c2 a2");

  g_assert_cmpint (game->result (&won), ==, PARLOR_FIRST_WON);
  g_assert_cmpint (game->result (&drawn), ==, PARLOR_DRAWN);
}

static void
test_cell_titles (void)
{
  FOR_EACH_CELL (cell, CENTRE)
    g_assert_cmpstr (game->cell_titles[cell].id, ==, "centre");
  FOR_EACH_CELL (cell, CORNERS)
    g_assert_cmpstr (game->cell_titles[cell].id, ==, "corner");
  FOR_EACH_CELL (cell, EDGES)
    g_assert_cmpstr (game->cell_titles[cell].id, ==, "edge");
}

static void
check_values (Position position)
{
  FOR_EACH_CELL (move, get_legal (position)) {
    ParlorValue expected = kit_minimax (game, &position, move, 9);
    ParlorValue value = get_value (position, move);

    g_assert_cmpint (value.proof, ==, expected.proof);
    g_assert_cmpint (value.plies, ==, expected.plies);
  }
}

static void
test_solver (void)
{
  for_each_undecided (check_values);
}

int
main (int argc, char **argv)
{
  probe_init (&argc, &argv);
  g_test_add_func ("/tic-tac-toe/rules/sequences", test_sequences);
  g_test_add_func ("/tic-tac-toe/rules/win-with-last-cell", test_win_with_last_cell);
  g_test_add_func ("/tic-tac-toe/rules/cell-titles", test_cell_titles);
  g_test_add_func ("/tic-tac-toe/rules/solver-agrees-with-minimax", test_solver);
  return g_test_run ();
}
