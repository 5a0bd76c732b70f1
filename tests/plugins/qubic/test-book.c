/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Verifies the book against every defence, which proves that the starter wins.
 *
 * After each entry's move, every answer must lead to another entry with fewer plies, or to a chain
 * that is short enough. The engine suggests each chain, and this file plays it out on the bare
 * lines, so that the proof does not rest on the engine being right. */

#include <glib.h>

#include "book.h"
#include "chain.h"
#include "plain.h"

static void
verify_chain (ChainFinder *finder, State state, int plies)
{
  for (; plies >= 3; plies -= 2) {
    Chain chain = chain_find (finder, &state, plies);
    Cells empty = cube_empty (state.cube) & ~cell_bit (chain.move);
    Cells threats = plain_wins (state.cube.own | cell_bit (chain.move), empty);

    g_assert_cmpint (chain.plies, >, 0);
    g_assert_cmphex (empty, !=, cube_empty (state.cube));
    g_assert_cmphex (plain_wins (state.cube.other, empty), ==, 0);
    g_assert_cmphex (threats, !=, 0);
    if (cells_are_several (threats))
      return;

    plies = chain.plies;
    state = state_play (&state, chain.move);
    state = state_play (&state, cells_first (threats));
  }
  g_assert_not_reached ();
}

static void
verify_answer (ChainFinder *finder, const State *state, int plies)
{
  Chain chain;

  g_assert_cmpint (plies, >=, 1);
  if (plain_wins (state->cube.own, cube_empty (state->cube)) != 0)
    return;

  chain = chain_find (finder, state, plies);
  if (chain.plies != 0) {
    verify_chain (finder, *state, chain.plies);
  } else {
    BookMoves book = book_look_up (state->cube);

    g_assert_cmphex (book.moves, !=, 0);
    g_assert_cmpint (book.plies, <=, plies);
  }
}

static void
test_every_defence (void)
{
  g_autofree ChainFinder *finder = g_new0 (ChainFinder, 1);

  finder->budget = budget_new (NULL, BUDGET_UNLIMITED);
  g_assert_cmphex (book_look_up ((Cube) { 0 }).moves, !=, 0);

  for (const BookEntry *entry = book_entries; entry < book_entries + book_length; entry++) {
    State state = state_new (cube_play (entry->cube, entry->move));
    Cells empty = cube_empty (state.cube);

    g_assert_cmpint (cube_to_move (entry->cube), ==, PARLOR_FIRST);
    g_assert_cmpint (cube_result (entry->cube), ==, PARLOR_UNDECIDED);
    g_assert_cmphex (cube_empty (entry->cube) & cell_bit (entry->move), !=, 0);
    g_assert_cmphex (empty, !=, 0);
    g_assert_cmphex (plain_wins (state.cube.own, empty), ==, 0);

    for (; empty != 0; empty &= empty - 1) {
      State answered = state_play (&state, cells_first (empty));

      verify_answer (finder, &answered, entry->plies - 2);
    }
  }
}

/* However the cube is turned, every move that the book gives is the entry's move. */
static void
test_look_up (void)
{
  for (size_t i = 0; i < book_length; i += 7) {
    const BookEntry *entry = &book_entries[i];
    Cube expected = cube_canonical (cube_play (entry->cube, entry->move));
    Cube image = cube_transform (entry->cube, (int) (i % N_SYMMETRIES));
    Cells moves = book_look_up (image).moves;

    g_assert_cmphex (moves, !=, 0);
    for (; moves != 0; moves &= moves - 1) {
      Cube after = cube_canonical (cube_play (image, cells_first (moves)));

      g_assert_cmpint (cube_compare (after, expected), ==, 0);
    }
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/qubic/book/every-defence", test_every_defence);
  g_test_add_func ("/qubic/book/look-up", test_look_up);
  return g_test_run ();
}
