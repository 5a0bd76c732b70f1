/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The cube's figures, and the search for chains against one too plain to be wrong. */

#include <glib.h>

#include "chain.h"
#include "plain.h"
#include "positions.h"

static bool
is_line (Cells cells)
{
  for (int i = 0; i < N_LINES; i++) {
    if (cube_lines[i] == cells)
      return true;
  }
  return false;
}

static void
test_lines (void)
{
  int n_rich = 0;

  for (int i = 0; i < N_LINES; i++)
    g_assert_cmpint (cells_count (cube_lines[i]), ==, 4);

  for (int cell = 0; cell < N_CELLS; cell++) {
    int n_outer = 0;
    bool is_rich;

    for (int axis = 0; axis < 3; axis++)
      n_outer += ((cell >> (2 * axis)) & 3) % 3 == 0;
    is_rich = n_outer == 0 || n_outer == 3;
    n_rich += is_rich;
    g_assert_cmpint (lines_count (cube_lines_through[cell]), ==, is_rich ? 7 : 4);
  }
  g_assert_cmpint (n_rich, ==, 16);
}

static void
test_symmetries (void)
{
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (int symmetry = 0; symmetry < N_SYMMETRIES; symmetry++) {
    char *images = g_malloc0 (N_CELLS + 1);

    for (int cell = 0; cell < N_CELLS; cell++)
      images[cell] = (char) ('0' + cell_transform (cell, symmetry));
    g_hash_table_add (seen, images);

    g_assert_cmphex (cube_transform ((Cube) { UINT64_MAX, 0 }, symmetry).own, ==, UINT64_MAX);
    for (int i = 0; i < N_LINES; i++)
      g_assert_true (is_line (cube_transform ((Cube) { cube_lines[i], 0 }, symmetry).own));
  }
  g_assert_cmpuint (g_hash_table_size (seen), ==, 192);
}

static void
test_canonical (void)
{
  Random random = { 1 };

  for (int symmetry = 0; symmetry < N_SYMMETRIES; symmetry++) {
    Cube cube = random_state (symmetry % 12, &random).cube;
    Cube image = cube_transform (cube, symmetry);

    g_assert_cmpint (cube_compare (cube_canonical (cube), cube_canonical (image)), ==, 0);
  }
}

/* Whether the side to move wins within max_plies by threats alone. */
static bool
plain_has_chain (Cube cube, int max_plies)
{
  if (plain_wins (cube.own, cube_empty (cube)) != 0)
    return true;

  for (Cells moves = cube_empty (cube); max_plies >= 3 && moves != 0; moves &= moves - 1) {
    Cube after = cube_play (cube, cells_first (moves));
    Cells threats = plain_wins (after.other, cube_empty (after));

    if (threats != 0 && plain_wins (after.own, cube_empty (after)) == 0 &&
        plain_has_chain (cube_play (after, cells_first (threats)), max_plies - 2))
      return true;
  }
  return false;
}

static void
test_chains (void)
{
  g_autofree ChainFinder *finder = g_new0 (ChainFinder, 1);
  Random random = { 2 };
  int n_without = 0;
  int n_long = 0;

  finder->budget = budget_new (NULL, BUDGET_UNLIMITED);
  for (int i = 0; i < 500; i++) {
    State state = random_state (6 + i % 12, &random);
    Chain chain = chain_find (finder, &state, ANY_PLIES);

    if (chain.plies == 0) {
      /* Beyond this the plain search takes too long. */
      g_assert_false (plain_has_chain (state.cube, 11));
      n_without++;
      continue;
    }

    chain = chain_shorten (finder, &state, chain);
    if (chain.plies <= 11) {
      g_assert_true (plain_has_chain (state.cube, chain.plies));
      g_assert_false (plain_has_chain (state.cube, chain.plies - 2));
      n_long += chain.plies >= 7;
    }
  }
  g_assert_cmpint (n_without, >=, 50);
  g_assert_cmpint (n_long, >=, 30);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/qubic/lines", test_lines);
  g_test_add_func ("/qubic/symmetries", test_symmetries);
  g_test_add_func ("/qubic/canonical", test_canonical);
  g_test_add_func ("/qubic/chains", test_chains);
  return g_test_run ();
}
