/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The rules and the solver of tic-tac-toe. The counts that the help quotes are tested with it. */

#include "probe.h"

static void
test_sequences (void)
{
  const uint64_t expected[] = { 1, 9, 72, 504, 3024, 15120, 54720, 148176, 200448, 127872 };
  uint64_t counts[G_N_ELEMENTS (expected)];

  probe_select (3);
  kit_count_sequences (game, 9, counts);
  g_assert_cmpmem (counts, sizeof counts, expected, sizeof expected);
}

static void
test_win_with_last_cell (void)
{
  Position won;
  Position drawn;

  probe_select (3);
  won = position_after ("a1 b1 c1 a2 c2 b2 b3 a3 c3");
  drawn = position_after ("a1 b2 c3 b1 b3 a3 c1 c2 a2");
  g_assert_cmpint (game->result (&won), ==, PARLOR_FIRST_WON);
  g_assert_cmpint (game->result (&drawn), ==, PARLOR_DRAWN);
}

static void
test_cell_titles (void)
{
  static const char *const expected[][4] = {
    { "b2", "", "a1 c1 a3 c3", "b1 a2 c2 b3" },
    { "b2 c2 b3 c3", "", "a1 d1 a4 d4", "b1 c1 a2 d2 a3 d3 b4 c4" },
    { "c3", "b2 c2 d2 b3 d3 b4 c4 d4", "a1 e1 a5 e5", "b1 c1 d1 a2 e2 a3 e3 a4 e4 b5 c5 d5" },
  };
  const char *const *names = expected[game->columns - 3];

  g_assert_cmphex (CENTRE, ==, cells_named (names[0]));
  g_assert_cmphex (INNER_CELLS, ==, cells_named (names[1]));
  g_assert_cmphex (CORNERS, ==, cells_named (names[2]));
  g_assert_cmphex (EDGES, ==, cells_named (names[3]));
}

/* A query for the released game by one of its names must not find a size as well. */
static void
test_family (void)
{
  g_autofree char *variant = g_strdup_printf ("%u × %u", game->columns, game->rows);

  g_assert_cmpstr (game->variant.id, ==, variant);
  if (game != parlor_plugin_get ()) {
    g_assert_cmpstr (game->family, ==, "tic-tac-toe");
    g_assert_null (game->aliases);
  }
}

/* Minimax goes to the end where few cells are left, and otherwise a few plies. */
static void
check_values (Position position)
{
  bool is_late = count_cells (get_legal (position)) <= (game->columns == 3 ? 9 : 7);
  int horizon = is_late ? 9 : 3;

  FOR_EACH_CELL (move, get_legal (position)) {
    ParlorValue expected = kit_minimax (game, &position, move, horizon);
    ParlorValue value = get_value (position, move);

    if (expected.proof == PARLOR_UNPROVED) {
      g_assert_true (value.proof == PARLOR_PROVED_DRAW || value.plies > horizon);
    } else {
      g_assert_cmpint (value.proof, ==, expected.proof);
      g_assert_cmpint (value.plies, ==, expected.plies);
    }
  }
}

/* Beyond the reach of minimax: each value follows from those one ply later. */
static void
check_consistency (Position position)
{
  FOR_EACH_CELL (move, get_legal (position)) {
    Position next = play (position, move);
    ParlorValue value = get_value (position, move);
    ParlorValue best = { .proof = PARLOR_PROVED_LOSS };

    if (is_over (next))
      continue;
    FOR_EACH_CELL (answer, get_legal (next))
      if (kit_compare_values (get_value (next, answer), best) > 0)
        best = get_value (next, answer);

    g_assert_cmpint (value.proof == PARLOR_PROVED_WIN, ==, best.proof == PARLOR_PROVED_LOSS);
    g_assert_cmpint (value.proof == PARLOR_PROVED_LOSS, ==, best.proof == PARLOR_PROVED_WIN);
    g_assert_cmpint (value.plies, ==, best.plies + (best.proof != PARLOR_PROVED_DRAW));
  }
}

static void
test_consistency (void)
{
  for_each_undecided (check_consistency);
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
  probe_add_for_each_size ("cell-titles", test_cell_titles);
  probe_add_for_each_size ("family", test_family);
  probe_add_for_each_size ("solver-agrees-with-minimax", test_solver);
  probe_add_for_each_size ("solver-agrees-with-itself", test_consistency);
  return g_test_run ();
}
