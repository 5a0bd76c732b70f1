/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* What the judge accepts and answers, and that each game's can_win() is true to its rules. */

#include "direct.h"
#include "kit/random.h"
#include "notation.h"
#include "shipped.h"
#include "wire.h"

/* The state, and the move if there is one, as they reach the service. */
static void
assert_judged (Workshop *workshop, const char *line, const char *played, const char *expected)
{
  static const char *const states[] = { "going on", "wrong", "reached" };
  const Rules *rules = workshop->rules;
  g_autofree char *longer = g_strjoin (" ", line, played, NULL);
  Puzzle puzzle = shipped_read_puzzle (workshop, line);
  g_autoptr (Snapshot) before = notation_read_moves (rules, strstr (longer, " - ") + 3, NULL);
  Judgement judgement = judge_line (workshop->oracle, &puzzle.task, &before->moves);
  g_autoptr (GVariant) packed = g_variant_ref_sink (wire_pack_judgement (&judgement, NULL));
  g_autoptr (Snapshot) after = NULL;
  PuzzleState state;
  ValueList values;

  g_assert_true (g_variant_is_of_type (packed, wire_get_answer_type (QUESTION_JUDGE)));
  g_assert_true (wire_unpack_judgement (packed, before, &state, &values, &after, NULL));

  Name move = after ? notation_name_move (rules, after->moves.moves[before->moves.length])
                    : (Name) { "none" };
  g_autofree char *text = g_strdup_printf ("%s, %s", states[state], move.text);
  g_assert_cmpstr (text, ==, expected);
}

static void
test_win (void)
{
  g_autoptr (Workshop) workshop = shipped_open ("four-in-a-row");
  const char *double_threat = "a win 2 0 - 7 7 5 1 2 2";
  const char *open_pair = "a win 3 0 - 4 4 5 5";

  assert_judged (workshop, double_threat, "", "going on, 4");
  /* It blocks one of the threats, and does not look away. */
  assert_judged (workshop, double_threat, "4", "going on, 3");
  assert_judged (workshop, double_threat, "4 3", "going on, 6");
  assert_judged (workshop, double_threat, "4 3 6", "reached, none");
  assert_judged (workshop, double_threat, "4 3 1", "wrong, 6");
  assert_judged (workshop, double_threat, "6", "wrong, 4");

  /* It blocks the lower of two stacked threats too, though that is no better than looking away. */
  assert_judged (workshop, "a win 3 0 - 1 2 6 7 3 4 1 6 2 3 2 3 6 1 1 4 4 6", "2 2 3",
                 "going on, 4");

  /* A detour is right while there is time for it, and then no longer. */
  assert_judged (workshop, open_pair, "3 2 1", "wrong, 6");
  assert_judged (workshop, "a win 3 0 - 4 4 5 5 3 1", "1", "going on, 2");
  assert_judged (workshop, "a win 1 0 - 4 4 5 5 3 1", "1", "wrong, 2");
}

static void
test_hold (void)
{
  g_autoptr (Workshop) workshop = shipped_open ("tic-tac-toe");
  const char *corner = "a hold 2 0 - c1";

  assert_judged (workshop, corner, "", "going on, b2");
  assert_judged (workshop, corner, "b2", "going on, a1");
  assert_judged (workshop, corner, "b2 a1 b1", "reached, none");
  assert_judged (workshop, corner, "b2 a1 a3", "wrong, b1");
  assert_judged (workshop, "a hold 4 0 - b2 c2 b1 b3 c3", "a1 c1 a3 a2", "reached, none");

  /* A draw is no win. */
  assert_judged (workshop, "a win 1 0 - b2 c2 b1 b3 c3 a1 c1 a3", "a2", "wrong, none");

  /* The edge loses in three moves, which is beyond a horizon of two. */
  assert_judged (workshop, "a hold:2 1 0 - c1", "b1", "reached, none");
  assert_judged (workshop, "a hold:3 1 0 - c1", "b1", "wrong, b2");
}

static void
test_wide_board (void)
{
  g_autoptr (Workshop) workshop = shipped_open ("renju");

  assert_judged (workshop, "a win 2 0 - h8 a1 i8 a15 k8 o1", "j8", "going on, g8");
  /* The only block is forbidden, and yet it does not wander off to the first cell. */
  assert_judged (workshop, "a win 2 0 - f8 i9 g8 j10 h7 k11 h6 e3 m13", "l12", "going on, l11");
}

static void
test_cancelled (void)
{
  g_autoptr (Workshop) workshop = shipped_open ("qubic");
  Puzzle endless = shipped_read_puzzle (workshop, "a hold 1 0 - 1b1");

  request_cancel (&workshop->request);
  judge_line (workshop->oracle, &endless.task, &endless.moves);
  g_assert_true (oracle_is_out (workshop->oracle));
}

typedef struct {
  const char *game;
  unsigned most_moves;
  unsigned n_rounds;
} Depth;

/* In the last positions of rounds in which nobody allows a shorter win than the deepest. */
static void
test_can_win (gconstpointer data)
{
  const Depth *depth = data;
  g_autoptr (Workshop) workshop = shipped_open (depth->game);
  const Rules *rules = workshop->rules;
  g_autoptr (Oracle) plain = oracle_new (rules, NULL, &workshop->request);
  PuzzleTask safety = { PUZZLE_HOLD, .horizon = depth->most_moves - 1 };
  unsigned n_deepest = 0, n_none = 0;
  Random random = { 1 };

  for (unsigned i = 0; i < depth->n_rounds; i++) {
    MoveList round = { 0 }, safe;
    Position position;

    for (rules_start (rules, &position); !rules_is_over (rules, &position); round.length++) {
      judge_list_right_moves (workshop->oracle, &safety, &position, 1, &safe);
      if (safe.length == 0)
        break;
      round.moves[round.length] = safe.moves[random_below (&random, safe.length)];
      rules->plugin.play (&position, round.moves[round.length]);
    }
    for (size_t back = 1; back <= MIN (round.length, 12); back++) {
      rules_replay (rules, round.moves, round.length - back, &position);

      unsigned n_moves = oracle_count_moves_to_win (plain, &position, depth->most_moves);
      g_assert_cmpuint (oracle_count_moves_to_win (workshop->oracle, &position, depth->most_moves),
                        ==, n_moves);
      n_deepest += n_moves == depth->most_moves;
      n_none += n_moves == 0;
    }
  }
  g_assert_cmpuint (MIN (n_deepest, n_none), >, 0);
}

int
main (int argc, char **argv)
{
  static const Depth depths[] = {
    { "four-in-a-row", 4, 20 },
    { "four-in-a-row-6x5", 4, 20 },
    { "four-in-a-row-8x7", 3, 20 },
    { "ultimate", 4, 10 },
    { "qubic", 3, 4 },
  };

  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/judge/win", test_win);
  g_test_add_func ("/judge/hold", test_hold);
  g_test_add_func ("/judge/wide-board", test_wide_board);
  g_test_add_func ("/judge/cancelled", test_cancelled);
  for (size_t i = 0; i < G_N_ELEMENTS (depths); i++) {
    g_autofree char *name = g_strconcat ("/judge/can-win/", depths[i].game, NULL);

    g_test_add_data_func (name, &depths[i], test_can_win);
  }
  return g_test_run ();
}
