/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Holds the rules against a plain second implementation. With -m thorough, on a million positions.
 */

#include <glib.h>

#include "plain.h"

#define N_QUICK_POSITIONS 3000
#define N_THOROUGH_POSITIONS 1000000

typedef struct {
  uint64_t fives;
  uint64_t fouls[FOUL_OVERLINE + 1];
} Counts;

static void
compare (const Lines *lines, RuleSet rules, Colour colour, Counts *counts)
{
  Grid grid = grid_from_lines (lines, rules);
  Board board = { *lines, rules, .plies = colour };
  Point moves[N_CELLS];
  size_t n_moves = board_list_moves (&board, moves), n_legal = 0;

  for (int cell = 0; cell < N_CELLS; cell++) {
    Stone stone = { rules, colour, point_from_cell (cell) };
    int column = cell % BOARD_SIZE, row = cell / BOARD_SIZE;
    bool wins;
    Foul foul;

    if (grid.at[column][row] != '.')
      continue;

    wins = grid_wins (&grid, column, row, "xo"[colour]);
    foul = grid_find_foul (&grid, column, row, "xo"[colour]);
    g_assert_cmpint (stone_makes_five (stone, lines), ==, wins);
    g_assert_cmpint (stone_find_foul (stone, lines), ==, foul);
    counts->fives += wins;
    counts->fouls[foul]++;
    if (foul == FOUL_NONE) {
      g_assert_true (n_legal < n_moves && moves[n_legal] == stone.point);
      n_legal++;
    }
  }
  g_assert_cmpuint (n_legal, ==, n_moves);
}

static void
test_against_plain (const void *data)
{
  RuleSet rules = GPOINTER_TO_INT (data);
  int n_positions = g_test_thorough () ? N_THOROUGH_POSITIONS : N_QUICK_POSITIONS;
  Random random = { rules };
  Counts counts = { 0 };

  for (int i = 0; i < n_positions; i++) {
    Lines lines = scatter_crowd (&random);

    compare (&lines, rules, i % 4 == 0 ? WHITE : BLACK, &counts);
  }

  g_test_message ("%d positions: %" G_GUINT64_FORMAT " fives, %" G_GUINT64_FORMAT
                  " double threes, %" G_GUINT64_FORMAT " double fours, %" G_GUINT64_FORMAT
                  " overlines",
                  n_positions, counts.fives, counts.fouls[FOUL_DOUBLE_THREE],
                  counts.fouls[FOUL_DOUBLE_FOUR], counts.fouls[FOUL_OVERLINE]);
  g_assert_cmpuint (counts.fives, >, 100);
  g_assert_cmpint (counts.fouls[FOUL_DOUBLE_THREE] > 100, ==, rules != RULES_GOMOKU);
  g_assert_cmpint (counts.fouls[FOUL_DOUBLE_FOUR] > 100, ==, rules == RULES_RENJU);
  g_assert_cmpint (counts.fouls[FOUL_OVERLINE] > 10, ==, rules == RULES_RENJU);
}

static void
put_stones (Lines *lines, Colour colour, const char *names)
{
  g_auto (GStrv) words = g_strsplit (names, " ", -1);

  for (char **word = words; *word != NULL; word++)
    lines_toggle (lines, colour,
                  point_at (**word - 'a', (int) g_ascii_strtoll (*word + 1, NULL, 10) - 1));
}

static void
test_cases (void)
{
  /* Each is about a black stone on h8. */
  static const struct {
    const char *black, *white;
    Foul in_omok, in_renju;
  } cases[] = {
    { "f8 g8 h6 h7", "", FOUL_DOUBLE_THREE, FOUL_DOUBLE_THREE },
    /* Threes with gaps. */
    { "e8 g8 h10 h11", "", FOUL_DOUBLE_THREE, FOUL_DOUBLE_THREE },
    /* A three with no room for a straight four. */
    { "g8 i8 h6 h7", "e8 k8", FOUL_NONE, FOUL_NONE },
    /* One whose fours would each have an end that makes six. */
    { "d8 g8 i8 l8 h6 h7", "", FOUL_NONE, FOUL_NONE },
    /* A four and a three, and then with a second three. */
    { "e8 f8 g8 h6 h7", "d8", FOUL_NONE, FOUL_NONE },
    { "e8 f8 g8 h6 h7 i9 j10", "d8", FOUL_DOUBLE_THREE, FOUL_DOUBLE_THREE },
    /* Two fours, in two lines and in one. */
    { "e8 f8 g8 h5 h6 h7", "d8 h4", FOUL_NONE, FOUL_DOUBLE_FOUR },
    { "e8 g8 i8 k8", "", FOUL_NONE, FOUL_DOUBLE_FOUR },
    { "e8 f8 g8 i8 j8", "", FOUL_NONE, FOUL_OVERLINE },
    /* A five excuses all. */
    { "e8 f8 g8 i8 j8 h4 h5 h6 h7", "", FOUL_NONE, FOUL_NONE },
    /* The three across needs i8, which would make two fours. */
    { "g8 j8 h6 h7 i10 i11 i12", "", FOUL_DOUBLE_THREE, FOUL_NONE },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++) {
    Lines lines = { 0 };

    g_test_message ("%s", cases[i].black);
    put_stones (&lines, BLACK, cases[i].black);
    put_stones (&lines, WHITE, cases[i].white);
    g_assert_cmpint (stone_find_foul ((Stone) { RULES_GOMOKU, BLACK, CENTRE }, &lines), ==,
                     FOUL_NONE);
    g_assert_cmpint (stone_find_foul ((Stone) { RULES_OMOK, BLACK, CENTRE }, &lines), ==,
                     cases[i].in_omok);
    g_assert_cmpint (stone_find_foul ((Stone) { RULES_RENJU, BLACK, CENTRE }, &lines), ==,
                     cases[i].in_renju);
  }
}

/* The board is full, or else its last point is forbidden. */
static void
test_draws (void)
{
  Random random = { 1 };
  int n_full = 0, n_stuck = 0;

  while (n_full == 0 || n_stuck == 0) {
    Board board = scatter_round (RULES_RENJU, N_CELLS - 2, BOARD_SIZE, &random);
    Point moves[N_CELLS];

    while (board_list_moves (&board, moves) > 0)
      board_play (&board, moves[0]);
    g_assert_cmpint (board.result, !=, PARLOR_UNDECIDED);
    n_full += board.result == PARLOR_DRAWN && board.plies == N_CELLS;
    n_stuck += board.result == PARLOR_DRAWN && board.plies < N_CELLS;
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/rules/cases", test_cases);
  g_test_add_func ("/rules/draws", test_draws);
  g_test_add_data_func ("/rules/plain/gomoku", GINT_TO_POINTER (RULES_GOMOKU), test_against_plain);
  g_test_add_data_func ("/rules/plain/omok", GINT_TO_POINTER (RULES_OMOK), test_against_plain);
  g_test_add_data_func ("/rules/plain/renju", GINT_TO_POINTER (RULES_RENJU), test_against_plain);
  return g_test_run ();
}
