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

static void
test_rules (void)
{
  Board board = diagram (HELP_RULES);

  g_assert_true (board_is_over (board));
  g_assert_true (cells_hold_line (board.waiter & pointed_out (HELP_RULES)));
}

static void
test_centre (void)
{
  Grid grid = grid_from_board (diagram (HELP_CENTRE));
  int total = 0;

  for (int cell = 0; cell < N_CELLS; cell++) {
    int column = cell % COLUMNS, row = cell / COLUMNS;
    int n_lines = grid_count_lines (&grid, PARLOR_FIRST, column, row, true);

    total += n_lines;
    g_assert_cmpint (n_lines == 13, ==, (cell_at (column, row) & pointed_out (HELP_CENTRE)) != 0);
    g_assert_cmpint (n_lines, <=, grid_count_lines (&grid, PARLOR_FIRST, 3, row, true));
  }
  g_assert_cmpint (total, ==, 69 * LINE_LENGTH);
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
  g_assert_cmpint (cells_count (board_blocking_moves (board)), ==,
                   page == HELP_DOUBLE_THREATS ? 2 : 1);
  for (int column = 0; column < COLUMNS; column++)
    g_assert_cmpint (kit_minimax (parlor_plugin_get (), &board, column, 2).proof, ==,
                     PARLOR_PROVED_LOSS);
}

static void
test_rows (gconstpointer data)
{
  HelpPageId page = GPOINTER_TO_INT (data);
  Board board = diagram (page);
  ParlorValue value = kit_minimax (parlor_plugin_get (), &board, 5, N_CELLS);

  g_assert_true (board_starter_moves (board));
  g_assert_cmphex (board_empty (board), ==, cells_of_column (5));
  g_assert_cmphex (board_mover_threats (board), ==, pointed_out (page));
  g_assert_cmpint (value.proof, ==,
                   page == HELP_ODD_THREATS ? PARLOR_PROVED_WIN : PARLOR_PROVED_DRAW);
  g_assert_cmpint (value.plies, ==, page == HELP_ODD_THREATS ? 3 : 0);
}

/* A score of 1 is a win with the last disc. */
static void
test_who_wins (void)
{
  static const int scores[COLUMNS] = { -2, -1, 0, 1, 0, -1, -2 };
  g_autoptr (Solver) solver = solver_new (processor_get_instructions (), SMALL_TABLE_SIZE);
  ParlorRequest request = kit_request (0);
  ParlorValue values[COLUMNS];

  g_assert_cmpuint (analyze_all_moves (solver, (Board){ 0 }, &request, values), ==, COLUMNS);
  for (int i = 0; i < COLUMNS; i++)
    g_assert_cmpint (value_to_score ((Board){ 0 }, values[i]), ==, scores[values[i].move]);
  g_assert_cmphex (diagram (HELP_WHO_WINS).waiter, ==, pointed_out (HELP_WHO_WINS));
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
  g_test_add_data_func ("/help/odd", GINT_TO_POINTER (HELP_ODD_THREATS), test_rows);
  g_test_add_data_func ("/help/even", GINT_TO_POINTER (HELP_EVEN_THREATS), test_rows);
  g_test_add_func ("/help/who-wins", test_who_wins);
  return g_test_run ();
}
