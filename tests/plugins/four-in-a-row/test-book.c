/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The opening book is well formed, true, and has what the solver counts on. */

#include "probe.h"

enum {
  LAST_WHOLE_PLY = 7
};

static void
test_entries (void)
{
  Random random = { 1 };

  for (int i = 0; i < 1000; i++) {
    BookEntry entry = { random_board (i % (BOOK_MAX_PLY + 1), &random),
                        { -(i % (MAX_SCORE + 1)), i % MAX_SCORE },
                        i % (BOOK_MAX_RANK + 1) };
    uint64_t packed = book_entry_pack (entry);
    Book book = { &packed, 1 };
    Board next = board_after (entry.board, cells_first (board_playable (entry.board)));

    g_assert_true (book_is_sound (book));
    g_assert_cmpint (book_entry_unpack (packed).rank, ==, entry.rank);
    g_assert_cmpint (book_look_up (&book, entry.board).lower, ==, entry.bounds.lower);
    g_assert_cmpint (book_look_up (&book, board_mirror (entry.board)).upper, ==,
                     entry.bounds.upper);
    g_assert_cmpint (book_look_up (&book, next).upper, ==, MAX_SCORE);
  }
}

static void
test_form (void)
{
  Book book = embedded_book ();

  g_assert_cmpuint (book.n_entries * sizeof *book.entries, <=, 4 << 20);
  g_assert_true (book_is_sound (book));
}

static Bounds
look_up (Board board)
{
  Book book = embedded_book ();

  return bounds_meet (bounds_at_a_glance (board), book_look_up (&book, board));
}

static void
check_whole (Board board, int plies_left)
{
  g_assert_true (bounds_are_exact (look_up (board)));
  if (board_is_over (board))
    return;
  for (Cells rest = board_playable (board); rest != 0 && plies_left > 0; rest ^= cells_first (rest))
    check_whole (board_after (board, cells_first (rest)), plies_left - 1);
}

static void
test_early_plies_are_whole (void)
{
  check_whole ((Board) { 0 }, LAST_WHOLE_PLY);
}

/* No entry contradicts what the book and the rules say of its moves. */
static void
test_minimax (void)
{
  Book book = embedded_book ();

  for (size_t i = 0; i < book.n_entries; i += rounds (7, 1)) {
    BookEntry entry = book_entry_unpack (book.entries[i]);
    Bounds best = bounds_exactly (-MAX_SCORE);

    for (Cells rest = board_playable (entry.board); rest != 0; rest ^= cells_first (rest)) {
      Bounds move = bounds_negate (look_up (board_after (entry.board, cells_first (rest))));

      best = (Bounds) { MAX (best.lower, move.lower), MAX (best.upper, move.upper) };
    }
    g_assert_cmpint (entry.bounds.lower, <=, best.upper);
    g_assert_cmpint (entry.bounds.upper, >=, best.lower);
  }
}

/* The quick sample leaves out the dearest entries. */
static void
test_sample_solved_again (void)
{
  g_autoptr (Solver) solver = solver_new (processor_get_instructions (), SOLVER_DEFAULT_TABLE_SIZE);
  ParlorRequest request = request_without_book (1);
  Book book = embedded_book ();
  Random random = { 2 };

  solver_begin (solver, &request);
  for (unsigned n_solved = 0; n_solved < rounds (16, 1000);) {
    BookEntry entry = book_entry_unpack (book.entries[random_below (&random, book.n_entries)]);
    Bounds bounds = entry.bounds;

    if (board_ply (entry.board) < (int) rounds (9, 0))
      continue;
    g_assert_cmpint (solver_test (solver, entry.board, bounds.lower, UINT64_MAX).lower, >=,
                     bounds.lower);
    g_assert_cmpint (solver_test (solver, entry.board, bounds.upper + 1, UINT64_MAX).upper, <=,
                     bounds.upper);
    n_solved++;
  }
}

static void
test_book_can_be_turned_off (void)
{
  g_autoptr (Solver) solver = solver_new (processor_get_instructions (), SMALL_TABLE_SIZE);
  ParlorRequest request = request_without_book (1);
  uint64_t work = 0;

  g_assert_cmpint (solve_board (solver, (Board) { 0 }, kit_request (0), &work), ==, 1);
  g_assert_cmpuint (work, ==, 0);
  solver_begin (solver, &request);
  g_assert_false (bounds_settle (solver_test (solver, (Board) { 0 }, 1, 1000), 1));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/book/entries", test_entries);
  g_test_add_func ("/book/form", test_form);
  g_test_add_func ("/book/early-plies-are-whole", test_early_plies_are_whole);
  g_test_add_func ("/book/minimax", test_minimax);
  g_test_add_func ("/book/sample-solved-again", test_sample_solved_again);
  g_test_add_func ("/book/can-be-turned-off", test_book_can_be_turned_off);
  return g_test_run ();
}
