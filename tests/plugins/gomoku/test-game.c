/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The three games as the host sees them: their ends, their help and their coach. */

#include "probe.h"

#define FOUR_AND_THREE "e8 d8 f8 f10 g8 j10 h7 k5 h6 e5"
#define CHAIN "e8 d8 f8 h4 g8 f11 h5 k10 h6 e5 j5 l7"
#define BLACK_SIX "e8 e10 f8 g6 g8 h10 i8 j6 j8 k10"
#define WHITE_SIX "a1 e8 e10 f8 g6 g8 h10 i8 j6 j8 k10 h8"

static const char *const games[] = { "gomoku", "omok", "renju" };

static bool
is_legal (const char *moves, const char *move)
{
  g_autofree char *legal = probe_legal_moves (moves);
  g_auto (GStrv) names = g_strsplit (legal, " ", -1);

  return g_strv_contains ((const char *const *) names, move);
}

static void
test_family (void)
{
  for (size_t i = 0; i < G_N_ELEMENTS (games); i++) {
    probe_select (games[i]);
    g_assert_cmpstr (plugin->family, ==, "gomoku");
    g_assert_nonnull (plugin->variant.id);
    g_assert_cmpuint (probe_cell ("a1"), ==, 0);
    g_assert_cmpuint (probe_cell ("o15"), ==, 224);
  }
}

static void
test_long_lines (void)
{
  probe_select ("gomoku");
  assert_text (probe_winning_cells (BLACK_SIX " h8"), "e8 f8 g8 h8 i8 j8");
  assert_text (probe_winning_cells (WHITE_SIX), "e8 f8 g8 h8 i8 j8");

  probe_select ("omok");
  g_assert_true (is_legal (BLACK_SIX " h8", "a1"));
  g_assert_true (is_legal (WHITE_SIX, "a2"));
  assert_text (probe_winning_cells (BLACK_SIX " h8 a1 e7 a3 e6 a5 e5 a7 e4"), "e4 e5 e6 e7 e8");

  probe_select ("renju");
  g_assert_false (is_legal (BLACK_SIX, "h8"));
  assert_text (probe_winning_cells (WHITE_SIX), "e8 f8 g8 h8 i8 j8");
}

static void
test_double_three_of_white (void)
{
  for (size_t i = 0; i < G_N_ELEMENTS (games); i++) {
    probe_select (games[i]);
    g_assert_cmpint (is_legal ("a1 f8 f11 g8 k10 h7 k6 h6 e5", "h8"), ==,
                     !g_str_equal (games[i], "omok"));
  }
}

static void
test_rules_pages (void)
{
  probe_select ("gomoku");
  assert_text (probe_winning_cells (probe_page ("Five in a line")->moves), "f6 g7 h8 i9 j10");

  probe_select ("omok");
  g_assert_true (is_legal (probe_page ("Exactly five in a line")->moves, "a1"));
  assert_text (probe_overlay (probe_page ("No double three")->moves), "forbidden-double-three:h8");

  probe_select ("renju");
  assert_text (probe_winning_cells (plugin->help[0].moves), "f6 g7 h8 i9 j10");
  assert_text (probe_overlay (probe_page ("Forbidden points")->moves),
               "forbidden-overline:h4 forbidden-double-three:e11 forbidden-double-four:l11");
}

static void
test_strategy_pages (void)
{
  for (size_t i = 0; i < G_N_ELEMENTS (games); i++) {
    probe_select (games[i]);
    assert_text (probe_overlay (probe_page ("Fours")->moves), "four:f8 four:k8");
    assert_text (probe_choices (probe_page ("Open threes")->moves, "normal", 0, 300), "f8 i8 k8");

    g_assert_cmpstr (probe_page ("A four and a three")->moves, ==, FOUR_AND_THREE);
    assert_text (probe_explain (FOUR_AND_THREE, "h8"), "chain:h8");
    assert_text (probe_explain (FOUR_AND_THREE " h8 i8", "h9"), "open-four:h5,h10");

    g_assert_cmpstr (probe_page ("Chains of fours")->moves, ==, CHAIN);
    assert_text (probe_explain (CHAIN, "h8"), "chain:h8");
    assert_text (probe_explain (CHAIN " h8 i8", "h7"), "chain:h7");
    assert_text (probe_explain (CHAIN " h8 i8 h7 h9", "i6"), "open-four:f9,k4");

    if (i > 0) {
      const char *trap = probe_page ("Aim at a forbidden point")->moves;

      assert_text (probe_overlay (trap), "four:h8 forbidden-double-three:h8");
    }
  }
}

static void
test_explain (void)
{
  static const char *const cases[][4] = {
    { "gomoku", "h8 g8 i8 a1 j8 a3 k8 a5", "l8", "win:l8" },
    { "gomoku", "h8 g8 i8 a1 j8 a3 k8 o5", "o1", "!missed-win:l8" },
    { "gomoku", "h8 g8 i8 a1 j8 a15 k8", "o1", "!allows-win:l8" },
    { "gomoku", "h8 g8 i8 a1 j8 a15 k8", "l8", "block:l8" },
    { "gomoku", "h8 g8 i8 a1 j8 a15", "k8", "four:l8" },
    { "gomoku", "h8 a1 i8 a15 j8 o1", "k8", "open-four:g8,l8" },
    { "gomoku", "h8 a1 i8 a15 j8 o1", "o15", "!missed-open-four:g8" },
    { "gomoku", "h8 a1 i8 a15 j8", "o1", "!allows-open-four:g8" },
    { "gomoku", "h8 a1 i8 a15 j8", "k8", "stops-open-four:g8" },
    { "gomoku", "h8 a1 i8 a15", "j8", "open-three:j8" },
    { "gomoku", "f8 f11 g8 k10 h7 k6 h6 e5", "h8", "double-three:h8" },
    { "gomoku", "h8 a1", "i8", "open-two:f8" },
    { "gomoku", "h8 a1 i8", "j8", "spoils-two:j8" },
    { "gomoku", FOUR_AND_THREE, "a1", "!missed-chain:h8" },
    { "gomoku", "e8 d8 f8 f10 g8 j10 h7 k5 h6", "a1", "!allows-chain:h8" },
    { "gomoku", "e8 d8 f8 a1 g8 a15 h7 o1 h6", "i8", "stops-chain:h8" },
    { "gomoku", "e8 d8 f8 a1 g8 a15 h7 o1", "h6", "threatens-chain:h8" },
    { "renju", "f8 i9 g8 j10 h7 k11 h6 e3 m13", "l12", "forbidden-block:h8" },
    { "gomoku", "h8", "a1", "" },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++) {
    probe_select (cases[i][0]);
    assert_text (probe_explain (cases[i][1], cases[i][2]), cases[i][3]);
  }
}

static void
test_overlay (void)
{
  probe_select ("gomoku");
  assert_text (probe_overlay (""), "");
  assert_text (probe_overlay ("h8 a1 i8 a15 k8"), "open-three:h8,i8,k8 open-four:j8");
  assert_text (probe_overlay (CHAIN), "chain:h8");
  assert_text (probe_overlay (BLACK_SIX " h8"), "");
}

/* The reason for a win along the line as "id:cell,cell", and how many of its moves are shown. */
static char *
teach (const char *moves, const char *line, bool is_missed)
{
  g_auto (GStrv) names = g_strsplit (line, " ", -1);
  Position position = probe_position (moves);
  ParlorLesson lesson = { sizeof lesson };
  ParlorMove cells[PARLOR_MAX_CELLS];
  ParlorRemark remarks[8];

  for (size_t i = 0; names[i] != NULL; i++)
    cells[i] = probe_cell (names[i]);
  lesson.decisive = (ParlorVariation) { cells, g_strv_length (names) };
  *(is_missed ? &lesson.better : &lesson.played) = lesson.decisive;

  if (plugin->teach (&position, &lesson, remarks, G_N_ELEMENTS (remarks)) == 0)
    return g_strdup ("");
  return g_strdup_printf ("%s:%s,%s %zu", remarks->id, remarks->text.arguments[0],
                          remarks->text.arguments[1], lesson.proof.length);
}

static void
test_teach (void)
{
  static const char *const cases[][4] = {
    { "gomoku", "h8 g8 i8 a1 j8 a15 k8", "o1 l8", "allows-win:l8, 2" },
    { "gomoku", "h8 a1 i8 a15 j8", "o1 k8 g8 l8", "allows-open-four:k8, 2" },
    { "gomoku", "e8 d8 f8 h4 g8 a1 h5 a15 h6 o1 h7 o15", "h8 i8 h9", "missed-double-four:h8, 1" },
    { "omok", FOUR_AND_THREE, "h8 i8 h9 h10 h5", "missed-four-three:h8, 1" },
    { "gomoku", "f8 f11 g8 k10 h7 k6 h6 e5", "h8 i8 h9 h10 h5", "missed-double-three:h8, 1" },
    { "renju", CHAIN, "h8 i8 h7 h9 i6 f9 k4", "missed-fours:h8,i6 5" },
    { "renju", "f8 i9 g8 j10 h7 k11 h6 e3 m13", "l12 a1 h8", "missed-forbidden-block:l12,h8 1" },
    /* An idle four and its block come first, and are no part of the attack. */
    { "gomoku", "h8 a1 i8 a2 o15 a3 j8", "a4 a5 o1 k8 g8 l8", "allows-open-four:k8, 4" },
    { "gomoku", "e8 d8 f8 a1 g8 a15 h7 o1", "h6 o15 h8 i8 h9 h10 h5", "missed-build-up:h6,h9 5" },
    { "gomoku", "h8 a1 i8 a15 j10 o1 j11 o15", "g8 f8 j8 k8 j9 j7 j12", "missed-threes:g8,j9 5" },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++) {
    probe_select (cases[i][0]);
    assert_text (teach (cases[i][1], cases[i][2], g_str_has_prefix (cases[i][3], "missed")),
                 cases[i][3]);
  }
}

/* Whatever chain the coach draws is played out by the rules. */
static void
play_out_chain (Position position, const ParlorRemark *remarks, size_t n_remarks)
{
  ParlorSide winner = plugin->to_move (&position);

  for (size_t i = 0; i < n_remarks && (i == 0 || remarks[i].text.message.id == NULL); i++) {
    ParlorMove moves[PARLOR_MAX_CELLS], move = remarks[i].cells.cells[0];
    size_t n_moves = plugin->legal_moves (&position, moves);
    bool is_listed = false, is_last = i + 1 == n_remarks || remarks[i + 1].text.message.id != NULL;

    g_assert_cmpint (remarks[i].side, ==, plugin->to_move (&position));
    for (size_t j = 0; j < n_moves; j++) {
      is_listed |= moves[j] == move;
      if (remarks[i].side != winner && moves[j] != move && j % 16 == 0)
        g_assert_cmpint (kit_minimax (plugin, &position, moves[j], 2).proof, ==,
                         PARLOR_PROVED_LOSS);
    }
    g_assert_true (is_listed);
    if (is_last)
      g_assert_cmpint (kit_minimax (plugin, &position, move, 3).proof, ==, PARLOR_PROVED_WIN);
    plugin->play (&position, move);
  }
}

static size_t
find_chain (const void *position, ParlorRemark *remarks, size_t *n_remarks)
{
  size_t first = 0;

  *n_remarks = plugin->overlay (position, remarks, *n_remarks);
  while (first < *n_remarks &&
         (!g_str_equal (remarks[first].id, "chain") || remarks[first].text.message.id == NULL ||
          remarks[first].side != plugin->to_move (position)))
    first++;
  return first;
}

static bool
has_chain (const void *position)
{
  ParlorRemark remarks[128];
  size_t n_remarks = G_N_ELEMENTS (remarks), first = find_chain (position, remarks, &n_remarks);

  return first < n_remarks;
}

static void
test_chains_win (void)
{
  Random random = { 1 };

  for (int i = 0; i < 6; i++) {
    ParlorRemark remarks[128];
    size_t n_remarks = G_N_ELEMENTS (remarks), first;
    Position position;

    probe_select (games[i % 3]);
    position = probe_find_position ("easy", has_chain, &random);
    first = find_chain (&position, remarks, &n_remarks);
    play_out_chain (position, &remarks[first], n_remarks - first);
  }
}

int
main (int argc, char **argv)
{
  probe_init (&argc, &argv);
  g_test_add_func ("/game/family", test_family);
  g_test_add_func ("/game/long-lines", test_long_lines);
  g_test_add_func ("/game/double-three-of-white", test_double_three_of_white);
  g_test_add_func ("/help/rules", test_rules_pages);
  g_test_add_func ("/help/strategy", test_strategy_pages);
  g_test_add_func ("/coach/explain", test_explain);
  g_test_add_func ("/coach/overlay", test_overlay);
  g_test_add_func ("/coach/teach", test_teach);
  g_test_add_func ("/coach/chains-win", test_chains_win);
  return g_test_run ();
}
