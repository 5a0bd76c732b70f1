/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Which lessons become puzzles. The reviews are limited by work and the proofs by no clock, so that
 * they are the same on any machine. */

#include "notation.h"
#include "shipped.h"
#include "wire.h"

#define REVIEW_WORK 20000
#define ENDLESS_PATIENCE 0

/* Each puzzle as "MOVE-NUMBER GOAL WITHIN THEMES", as they reach the service. */
static void
assert_harvest (
    const char *game, const char *moves, size_t first, ParlorSide side, const char *expected)
{
  g_autoptr (Workshop) workshop = shipped_open (game);
  const Rules *rules = workshop->rules;
  g_autoptr (Snapshot) round = notation_read_moves (rules, moves, NULL);
  g_autoptr (GString) text = g_string_new (NULL);
  Harvest found;
  Request request;

  request_init (&request, 0);
  request.options.work_limit = REVIEW_WORK;
  g_assert_true (harvest_round (&(ReviewOrder) { round, first }, side, ENDLESS_PATIENCE,
                                workshop->engine, &request, &found, NULL));

  g_autoptr (GVariant) packed = g_variant_ref_sink (wire_pack_harvest (rules, &found));
  g_autofree Harvest *harvest = wire_unpack_harvest (packed, round, first, NULL);
  g_string_printf (text, "%d%% %d%%", harvest->accuracy[0], harvest->accuracy[1]);

  for (const Puzzle *puzzle = harvest->puzzles; puzzle < harvest->puzzles + harvest->n_puzzles;
       puzzle++) {
    const PuzzleTask *task = &puzzle->task;
    MoveList solved = puzzle->moves, repeated = round->moves;

    g_string_append_printf (text, ", %u %s %u %s", task->start + 1, puzzle_name_goal (task->goal),
                            task->within, puzzle->themes);
    repeated.length = task->start + 1;
    g_assert_cmpint (judge_line (workshop->oracle, task, &repeated).state, ==, PUZZLE_GONE_WRONG);
    g_assert_cmpint (judge_play_out (workshop->oracle, task, &solved), ==, PUZZLE_REACHED);
    g_assert_true (g_str_has_prefix (puzzle->id, HARVEST_ID_PREFIX));
    g_assert_cmpuint (puzzle->rating, >, 0);
  }
  g_assert_cmpstr (text->str, ==, expected);
}

static void
test_harvest (void)
{
  /* The round was lost in theory long before. */
  assert_harvest ("four-in-a-row", "463233562565641477", 0, PARLOR_FIRST,
                  "91% 93%, 15 hold 1 defend,double-threat");
  assert_harvest ("four-in-a-row-8x7", "4455117", 0, PARLOR_FIRST,
                  "54% 84%, 5 win 2 win-in-2,double-threat");
  assert_harvest ("tic-tac-toe", "c1 b1 b2 a3 c3 a1 c2", 0, PARLOR_SECOND,
                  "100% 78%, 2 hold 1 hold,chain");
  assert_harvest ("qubic", "1a1 2a2 1b1 3b4 1d2 4c2 1d3 2c1 1d1 1c1 1d4", 7, PARLOR_SECOND,
                  "100% 66%, 8 hold 1 defend,fork");
  assert_harvest ("renju", "h8 h9 i8 g7 j8 o1 k8 l8 g8", 5, PARLOR_SECOND,
                  "100% 69%, 6 hold 1 defend,fork");
}

static void
test_only_own_moves (void)
{
  assert_harvest ("tic-tac-toe", "c1 b1 b2 a3 c3 a1 c2", 2, PARLOR_SECOND, "100% 100%");
  assert_harvest ("tic-tac-toe", "c1 b1 b2 a3 c3 a1 c2", 0, PARLOR_FIRST, "100% 78%");
  assert_harvest ("tic-tac-toe", "c1 b1 b2 a3 c3 a1 c2", 7, PARLOR_SECOND, "-1% -1%");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/harvest/puzzles", test_harvest);
  g_test_add_func ("/harvest/only-own-moves", test_only_own_moves);
  return g_test_run ();
}
