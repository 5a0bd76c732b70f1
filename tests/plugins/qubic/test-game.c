/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The rules, the coach and the help of Qubic, through the plugin's interface. */

#include "board.h"
#include "drawn-round.h"
#include "probe.h"

/* The first side threatens 1d1. */
#define THREAT "1a1 2a2 1b1 3b4 1c1"
/* The first side is to move, and can fork at 1d1. */
#define FORK "1a1 2a2 1b1 3b4 1d2 4c2 1d3 2c1"
#define FULL_BUT_ONE_WON                                                                           \
  "1d2 2b1 2a1 1d4 3a1 3c3 2d3 2c2 3d1 2d1 4a2 4a1 1b4 2d2 2b4 2a3 2a2 1a2 4d1 3a4 4c4 1c3 "       \
  "2c4 1a1 2c3 4b4 2a4 3a2 4d4 4d3 1c2 3c2 1a3 3a3 4b1 3b4 4c2 3c1 3d3 4c1 3c4 3d4 3b2 1b1 "       \
  "1d3 2c1 1c1 2d4 1d1 1c4 2b2 4b2 4a3 3b3 4b3 4a4 4c3 1b3 3d2 3b1 1b2 2b3 4d2"

/* The host finds the lines by geometry alone, and each must win. */
static void
test_every_line_wins (void)
{
  g_autoptr (Rules) rules = rules_new (plugin, NULL);
  g_autoptr (GArray) lines = board_list_lines (rules);

  g_assert_cmpuint (lines->len, ==, 76);
  for (guint i = 0; i < lines->len; i++) {
    const ParlorCell *cells = g_array_index (lines, ParlorLine, i).cells;
    Position position = probe_position ("");
    ParlorMove answer = 0;

    for (int j = 0; j < 3; j++) {
      plugin->play (&position, cells[j]);
      while (plugin->owner (&position, answer) != PARLOR_NOBODY || answer == cells[1] ||
             answer == cells[2] || answer == cells[3])
        answer++;
      plugin->play (&position, answer);
      g_assert_cmpint (plugin->result (&position), ==, PARLOR_UNDECIDED);
    }
    plugin->play (&position, cells[3]);
    g_assert_cmpint (plugin->result (&position), ==, PARLOR_FIRST_WON);
  }
}

static ParlorResult
result_of_last_cell (const char *moves)
{
  Position position = probe_position (moves);
  ParlorMove legal[PARLOR_MAX_CELLS];

  g_assert_cmpuint (plugin->legal_moves (&position, legal), ==, 1);
  plugin->play (&position, legal[0]);
  return plugin->result (&position);
}

static void
test_last_cell (void)
{
  g_assert_cmpint (result_of_last_cell (FULL_BUT_ONE_DRAWN), ==, PARLOR_DRAWN);
  g_assert_cmpint (result_of_last_cell (FULL_BUT_ONE_WON), ==, PARLOR_SECOND_WON);
}

static void
test_explain (void)
{
  assert_text (probe_explain ("", "1a1"), "rich-cell:1a1");
  assert_text (probe_explain ("", "1b1"), "");
  assert_text (probe_explain ("1a1 2a2", "1b1"), "pair:1b1");
  assert_text (probe_explain ("1a1 2a2 1b1", "1c1"), "spoils-pair:1c1");
  assert_text (probe_explain ("1a1 2a2 1b1 3b4", "1c1"), "threat:1d1");
  assert_text (probe_explain (THREAT, "1d1"), "block:1d1 rich-cell:1d1");
  assert_text (probe_explain (THREAT, "4a2"), "!allows-win:1d1");
  assert_text (probe_explain (THREAT " 4a2", "1d1"), "win:1d1");
  assert_text (probe_explain (THREAT " 3d2", "4c4"), "!missed-win:1d1");
  assert_text (probe_explain ("1a1 2a2 1b1 3b4 1d2 4c2 1d3", "2c1"), "!allows-fork:1d1");
  assert_text (probe_explain ("1a1 2a2 1b1 3b4 1d2 4c2 1d3", "1d1"),
               "stops-fork:1d1 rich-cell:1d1");
  assert_text (probe_explain (FORK, "1d1"), "fork:1c1,1d4 rich-cell:1d1");
}

static void
test_overlay (void)
{
  assert_text (probe_overlay (""), "");
  assert_text (probe_overlay (THREAT), "threat:1d1");
  /* One sentence stands for both open lines. */
  assert_text (probe_overlay (FORK), "fork:1d1 pair:1a1,1b1,1c1,1d1");
  assert_text (probe_overlay (THREAT " 4a2 1d1"), "");
}

static void
test_help_on_lines (void)
{
  g_auto (GStrv) rich = g_strsplit (probe_page ("The sixteen rich cells")->cells, " ", -1);

  assert_text (probe_winning_cells (probe_page ("Four in a line, in a cube")->moves),
               "1a1 2b2 3c3 4d4");

  g_assert_cmpstr (probe_page ("Lines through the layers")->cells, ==,
                   "1b1 2b1 3b1 4b1 1a4 2b4 3c4 4d4");
  assert_text (probe_winning_cells ("1b1 1a4 2b1 2b4 3b1 3c4 4b1"), "1b1 2b1 3b1 4b1");
  assert_text (probe_winning_cells ("1b1 1a4 2b1 2b4 3b1 3c4 4a1 4d4"), "1a4 2b4 3c4 4d4");

  g_assert_cmpuint (g_strv_length (rich), ==, 16);
  for (char **cell = rich; *cell != NULL; cell++) {
    g_autofree char *expected = g_strconcat ("rich-cell:", *cell, NULL);

    assert_text (probe_explain ("", *cell), expected);
    g_assert_cmpint (probe_value ("", *cell, 1).proof, ==, PARLOR_PROVED_WIN);
  }
}

static void
test_help_on_chains (void)
{
  static const char *const answers[] = { "1c1", "1a2", "1c2", "1d3", "1b4" };
  const ParlorPage *page = probe_page ("Chains of threats");
  g_auto (GStrv) threats = g_strsplit (page->cells, " ", -1);
  g_autoptr (GString) moves = g_string_new (page->moves);

  g_assert_cmpstr (probe_page ("Threats and forks")->moves, ==, FORK);

  g_assert_cmpuint (g_strv_length (threats), ==, G_N_ELEMENTS (answers));
  for (size_t i = 0; i < G_N_ELEMENTS (answers); i++) {
    ParlorValue value = probe_value (moves->str, threats[i], 100000);

    g_assert_cmpint (value.proof, ==, PARLOR_PROVED_WIN);
    g_assert_cmpint (value.plies, ==, 11 - 2 * i);
    g_string_append_printf (moves, " %s %s", threats[i], answers[i]);
  }
}

int
main (int argc, char **argv)
{
  probe_init (&argc, &argv);
  g_test_add_func ("/qubic/rules/every-line-wins", test_every_line_wins);
  g_test_add_func ("/qubic/rules/last-cell", test_last_cell);
  g_test_add_func ("/qubic/coach/explain", test_explain);
  g_test_add_func ("/qubic/coach/overlay", test_overlay);
  g_test_add_func ("/qubic/help/lines", test_help_on_lines);
  g_test_add_func ("/qubic/help/chains", test_help_on_chains);
  return g_test_run ();
}
