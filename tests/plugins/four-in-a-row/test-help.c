/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* What the help says, and its diagrams show, is so. */

#include "grid.h"
#include "help.h"
#include "opponents/root.h"

static Board
diagram (HelpPageId page)
{
  return board_from_moves (help_pages[page].moves);
}

static Cells
pointed_out (HelpPageId page)
{
  return cells_from_names (help_pages[page].cells);
}

G_GNUC_PRINTF (2, 3)
static void
assert_says (HelpPageId page, const char *format, ...)
{
  g_autofree char *words = NULL;
  va_list arguments;

  va_start (arguments, format);
  words = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  if (strstr (help_pages[page].body.id, words) == NULL)
    g_error ("“%s” does not say “%s”", help_pages[page].title.id, words);
}

static void
assert_names (HelpPageId page, Cells cells)
{
  Cells beside = cells & ~cells_of_column (cell_column (cells));

  if (beside != 0)
    assert_says (page, "columns %d and %d", 1 + cell_column (cells), 1 + cell_column (beside));
  else
    assert_says (page, "column %d, row %d", 1 + cell_column (cells), 1 + cell_row (cells));
}

static void
test_rules (void)
{
  static const char *const numbers[] = { [4] = "four", "five", "six", "seven", "eight" };
  Board board = diagram (HELP_RULES);

  assert_says (HELP_RULES, "%s columns and %s rows. Each side has %d discs", numbers[COLUMNS],
               numbers[ROWS], N_CELLS / 2);
  g_assert_true (board_is_over (board));
  g_assert_true (cells_hold_line (board.waiter & pointed_out (HELP_RULES)));
}

static void
test_centre (void)
{
  Grid grid = grid_from_board (diagram (HELP_CENTRE));
  int most = grid_count_lines (&grid, PARLOR_FIRST, COLUMNS / 2, ROWS / 2, true);
  int total = 0;

  for (int cell = 0; cell < N_CELLS; cell++) {
    int column = cell % COLUMNS, row = cell / COLUMNS;
    int n_lines = grid_count_lines (&grid, PARLOR_FIRST, column, row, true);

    total += n_lines;
    g_assert_cmpint (n_lines == most, ==, (cell_at (column, row) & pointed_out (HELP_CENTRE)) != 0);
    g_assert_cmpint (n_lines, <=, most);
    if (strstr (help_pages[HELP_CENTRE].body.id, "lies on the most") != NULL)
      g_assert_cmpint (n_lines, <=, grid_count_lines (&grid, PARLOR_FIRST, COLUMNS / 2, row, true));
  }
  assert_says (HELP_CENTRE, " %d lines of four", total / LINE_LENGTH);
  assert_says (HELP_CENTRE, " %d lines each", most);
  g_assert_cmpint (grid_count_lines (&grid, PARLOR_FIRST, 0, 0, true), ==, 3);
}

static void
test_threat (void)
{
  g_assert_cmphex (board_waiter_threats (diagram (HELP_THREATS)), ==, pointed_out (HELP_THREATS));
  g_assert_cmphex (board_safe_moves (diagram (HELP_THREATS)), ==, pointed_out (HELP_THREATS));
}

static void
test_poisoned_column (void)
{
  Board board = diagram (HELP_POISONED_COLUMNS);
  Cells move = board_playable (board) & ~board_safe_moves (board);

  g_assert_cmphex (move, ==, cells_from_names ("d1"));
  g_assert_cmphex (move | board_winning_moves (board_after (board, move)), ==,
                   pointed_out (HELP_POISONED_COLUMNS));
}

static void
test_winning_threats (gconstpointer data)
{
  HelpPageId page = GPOINTER_TO_INT (data);
  Board board = diagram (page);

  g_assert_cmphex (board_waiter_threats (board), ==, pointed_out (page));
  assert_names (page, pointed_out (page));
  g_assert_cmpint (cells_count (board_blocking_moves (board)), ==,
                   page == HELP_DOUBLE_THREATS ? 2 : 1);
  for (int column = 0; column < COLUMNS; column++)
    g_assert_cmpint (kit_minimax (&four_in_a_row, &board, column, 2).proof, ==, PARLOR_PROVED_LOSS);
}

/* One column is left, and in it the starter's threat. */
static void
test_rows (gconstpointer data)
{
  HelpPageId page = GPOINTER_TO_INT (data);
  Board board = diagram (page);
  Cells threat = pointed_out (page);
  bool starter_moves = board_starter_moves (board);
  ParlorValue value = kit_minimax (&four_in_a_row, &board, cell_column (threat), N_CELLS);

  g_assert_cmphex (board_empty (board), ==, cells_of_column (cell_column (threat)));
  g_assert_cmphex (board_mover_threats (board), ==, starter_moves ? threat : 0);
  g_assert_cmphex (board_waiter_threats (board), ==, starter_moves ? 0 : threat);
  assert_names (page, threat);
  if (page == HELP_WRONG_ROW) {
    g_assert_cmpint (value.proof, ==, PARLOR_PROVED_DRAW);
    return;
  }
  g_assert_cmpint (value.proof, ==, starter_moves ? PARLOR_PROVED_WIN : PARLOR_PROVED_LOSS);
  g_assert_cmpint (value.plies, ==, 1 + cell_row (threat));
  assert_says (page, "the %s player’s turn", starter_moves ? "first" : "second");
  assert_says (page, "went first tends to get the %s rows",
               cell_row (threat) % 2 == 0 ? "odd" : "even");
}

/* A score of 1 is a win with the last disc. */
static void
test_who_wins (void)
{
#if SIZE_IS(8, 7)
  assert_says (HELP_WHO_WINS, "the %dth of its %d discs", DISCS_A_SIDE + 1 - known_score (),
               DISCS_A_SIDE);
#else
#if IS_STANDARD_SIZE
  static const int scores[COLUMNS] = { -2, -1, 0, 1, 0, -1, -2 };
#elif SIZE_IS(5, 4)
  static const int scores[COLUMNS] = { -1, 0, 0, 0, -1 };
#else
  static const int scores[COLUMNS] = { 0 };
#endif
  g_autoptr (Solver) solver = solver_new (processor_get_instructions (), SMALL_TABLE_SIZE);
  ParlorRequest request = kit_request (0);
  ParlorValue values[COLUMNS];
  Cells best_moves = 0;

  g_assert_cmpuint (analyze_all_moves (solver, (Board) { 0 }, &request, values), ==, COLUMNS);
  for (int i = 0; i < COLUMNS; i++) {
    g_assert_cmpint (value_to_score ((Board) { 0 }, values[i]), ==, scores[values[i].move]);
    best_moves |= scores[i] == known_score () ? cell_at (i, 0) : 0;
  }
  if (best_moves != BOTTOM_ROW)
    g_assert_cmphex (best_moves, ==, pointed_out (HELP_WHO_WINS));
#endif
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/help/rules", test_rules);
  g_test_add_func ("/help/centre", test_centre);
  g_test_add_func ("/help/threat", test_threat);
  g_test_add_func ("/help/poisoned-column", test_poisoned_column);
  g_test_add_data_func ("/help/double", GINT_TO_POINTER (HELP_DOUBLE_THREATS),
                        test_winning_threats);
  g_test_add_data_func ("/help/stacked", GINT_TO_POINTER (HELP_STACKED_THREATS),
                        test_winning_threats);
  g_test_add_data_func ("/help/own-rows", GINT_TO_POINTER (HELP_OWN_ROWS), test_rows);
  g_test_add_data_func ("/help/wrong-row", GINT_TO_POINTER (HELP_WRONG_ROW), test_rows);
  g_test_add_func ("/help/who-wins", test_who_wins);
  return g_test_run ();
}
