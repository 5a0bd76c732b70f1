/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The rules, the coach and the help of Ultimate tic-tac-toe, through the plugin's interface. */

#include "probe.h"

/* The first side can win the round at h8. */
#define NEARLY_WON "b3 f9 i7 h2 d5 b5 f5 h5 e5 g1 b1 e2 b2 i9 g9 b8"
/* The second side is sent to the middle board, which the first has just won. */
#define MIDDLE_WON "d4 b2 f6 h8 e5"

static void
test_sequences (void)
{
  static const uint64_t expected[] = {
    1, 81, 720, 6336, 55080, 473256, 4020960, 33782544, 281067408,
  };
  unsigned max_plies = g_test_slow () ? 8 : 6;
  uint64_t counts[G_N_ELEMENTS (expected)];

  kit_count_sequences (plugin, max_plies, counts);
  for (unsigned plies = 0; plies <= max_plies; plies++)
    g_assert_cmpuint (counts[plies], ==, expected[plies]);
}

static void
test_sending (void)
{
  assert_text (probe_legal_moves ("a1"), "b1 c1 a2 b2 c2 a3 b3 c3");
  assert_text (probe_legal_moves ("c1"), "g1 h1 i1 g2 h2 i2 g3 h3 i3");
  assert_text (probe_legal_moves ("h9"), "d7 e7 f7 d8 e8 f8 d9 e9 f9");
}

static void
test_won_board (void)
{
  Position position = probe_position (MIDDLE_WON);
  g_autofree char *legal = probe_legal_moves (MIDDLE_WON);
  ParlorMove moves[PARLOR_MAX_CELLS];

  for (uint16_t block = 0; block < 9; block++) {
    g_assert_cmpint (plugin->block_result (&position, block), ==,
                     block == 4 ? PARLOR_FIRST_WON : PARLOR_UNDECIDED);
  }
  g_assert_cmpuint (plugin->legal_moves (&position, moves), ==, 81 - 9 - 2);
  g_assert_null (strstr (legal, "e4"));
}

static void
test_win (void)
{
  Position position = probe_position (NEARLY_WON " h8");

  g_assert_cmpint (plugin->result (&position), ==, PARLOR_FIRST_WON);
  assert_text (probe_legal_moves (NEARLY_WON " h8"), "");
  assert_text (probe_winning_cells (NEARLY_WON " h8"), "b1 b2 b3 d5 e5 f5 i7 h8 g9");
  assert_text (probe_winning_cells (NEARLY_WON), "");
}

static void
test_win_with_last_cell (void)
{
  const char *moves = "h6 f8 h5 d5 a4 b1 f3 i8 h4 d2 c5 f6 h8 e6 d9 c7 h3 e8 d4 c1 g3 a8 c4 i1 h2 "
                      "f4 i3 h9 d7 c2 b8 f5 c9 g9 b7 f2 b2 c6 g7 a3 a7 b3 e7 e1 e3 f7 f9 i7 d8 a6 "
                      "d3 c3 g8 b6 h7";
  Position position = probe_position (moves);

  assert_text (probe_legal_moves (moves), "i9");
  plugin->play (&position, probe_cell ("i9"));
  g_assert_cmpint (plugin->result (&position), ==, PARLOR_SECOND_WON);
}

/* The first side has five small boards to two, and the top corners are drawn. */
static void
test_no_move_left (void)
{
  Position position = probe_position (
      "f2 i6 g8 a5 c5 h6 f7 i2 g6 a8 a6 c8 h5 d6 a7 a2 c4 g2 c6 i8 g5 c9 h7 e2 d5 g3 b8 e5 d4 b3 "
      "d8 e9 e8 f5 g4 b1 d2 f6 i7 h1 d1 a1 c1 i3 h8 f4 h2 f3 i9 g7 c3 g9 b9 d7 a3 a9 c7 g1 b2 b7 "
      "d3 f8 d9 h9");

  g_assert_cmpint (plugin->result (&position), ==, PARLOR_DRAWN);
  g_assert_cmpint (plugin->block_result (&position, 2), ==, PARLOR_SECOND_WON);
  g_assert_cmpint (plugin->block_result (&position, 6), ==, PARLOR_DRAWN);
  g_assert_cmpint (plugin->block_result (&position, 8), ==, PARLOR_DRAWN);
}

static void
test_explain (void)
{
  assert_text (probe_explain ("", "f6"), "safe-board:h8");
  assert_text (probe_explain ("d4 b2", "f6"), "threat:e5 safe-board:h8");
  assert_text (probe_explain ("d4 b2 f6", "h8"), "!gives-board:e5");
  assert_text (probe_explain ("d4 b2 f6 h8", "e5"), "takes-board:e5 !free-move:e5");
  assert_text (probe_explain ("d4 b2 f6 g7 a1 c3 h8", "e5"), "block:e5 safe-board:e5");
  assert_text (probe_explain ("b3 f9 i7 h2 d5 b5 f5 h5 e5 g1 b1 e2", "b2"),
               "takes-board:b2 large-threat:h8 !free-move:b2");
  assert_text (probe_explain ("b3 f9 i7 h2 d5 b5 f5 h5 e5 g1 b1 e2 b2 i9 g9", "b8"),
               "!allows-win:h8");
  assert_text (probe_explain (NEARLY_WON, "h8"), "win:h8");
  assert_text (probe_explain (NEARLY_WON, "i1"), "!missed-win:h8 !gives-board:i3");
}

static void
test_overlay (void)
{
  assert_text (probe_overlay (""), "");
  assert_text (probe_overlay ("d4 b2 f6"), "threat:e5");
  assert_text (probe_overlay (NEARLY_WON), "winning-cell:h8 threat:i3");
  assert_text (probe_overlay (NEARLY_WON " h8"), "");
}

static void
test_help (void)
{
  const ParlorPage *page = probe_page ("Nine boards in one");
  g_auto (GStrv) costly = NULL;

  g_assert_cmpstr (page->moves, ==, NEARLY_WON " h8");

  page = probe_page ("Each move picks the next board");
  assert_text (probe_legal_moves (page->moves), page->cells);

  g_assert_cmpstr (probe_page ("Finished boards")->moves, ==, MIDDLE_WON);

  page = probe_page ("Look where you send them");
  assert_text (probe_explain (page->moves, "h8"), "!gives-board:e5");

  page = probe_page ("Give no free moves");
  costly = g_strsplit (page->cells, " ", -1);
  for (char **cell = costly; *cell != NULL; cell++) {
    g_autofree char *expected = g_strconcat ("!free-move:", *cell, NULL);

    assert_text (probe_explain (page->moves, *cell), expected);
  }
}

int
main (int argc, char **argv)
{
  probe_init (&argc, &argv);
  g_test_add_func ("/ultimate/rules/sequences", test_sequences);
  g_test_add_func ("/ultimate/rules/sending", test_sending);
  g_test_add_func ("/ultimate/rules/won-board", test_won_board);
  g_test_add_func ("/ultimate/rules/win", test_win);
  g_test_add_func ("/ultimate/rules/win-with-last-cell", test_win_with_last_cell);
  g_test_add_func ("/ultimate/rules/no-move-left", test_no_move_left);
  g_test_add_func ("/ultimate/coach/explain", test_explain);
  g_test_add_func ("/ultimate/coach/overlay", test_overlay);
  g_test_add_func ("/ultimate/help", test_help);
  return g_test_run ();
}
