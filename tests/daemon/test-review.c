/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The coach's verdicts. */

#include "fixture.h"
#include "review.h"

/* clang-format off */
#define WIN(plies) { 0, PARLOR_PROVED_WIN, plies, 1000 }
#define LOSS(plies) { 0, PARLOR_PROVED_LOSS, plies, -1000 }
#define DRAW { 0, PARLOR_PROVED_DRAW }
#define GUESS(estimate) { 0, PARLOR_UNPROVED, 0, estimate }
/* clang-format on */

static void
test_verdicts (void)
{
  static const struct {
    ParlorValue best;
    ParlorValue played;
    Verdict exact;
    Verdict by_bounds;
  } cases[] = {
    { WIN (3), WIN (3), VERDICT_BEST, VERDICT_BEST },
    { WIN (9), WIN (13), VERDICT_SLOWER, VERDICT_BEST },
    { WIN (1), WIN (7), VERDICT_SLOWER, VERDICT_SLOWER },
    { WIN (3), WIN (5), VERDICT_SLOWER, VERDICT_SLOWER },
    { LOSS (6), LOSS (4), VERDICT_SLOWER, VERDICT_SLOWER },
    { LOSS (14), LOSS (10), VERDICT_SLOWER, VERDICT_BEST },
    { LOSS (8), LOSS (2), VERDICT_SLOWER, VERDICT_SLOWER },
    { DRAW, DRAW, VERDICT_BEST, VERDICT_BEST },
    { WIN (3), DRAW, VERDICT_MISTAKE, VERDICT_MISTAKE },
    { WIN (3), LOSS (2), VERDICT_MISTAKE, VERDICT_MISTAKE },
    { DRAW, LOSS (2), VERDICT_MISTAKE, VERDICT_MISTAKE },
    /* What is not proved is never called a mistake, nor the best. */
    { WIN (3), GUESS (100), VERDICT_DOUBTFUL, VERDICT_DOUBTFUL },
    { GUESS (0), LOSS (2), VERDICT_DOUBTFUL, VERDICT_DOUBTFUL },
    { GUESS (50), GUESS (-20), VERDICT_GOOD, VERDICT_GOOD },
    { GUESS (50), DRAW, VERDICT_GOOD, VERDICT_GOOD },
  };
  Rules exact = { 0 };
  Rules by_bounds = { .plugin.plies_are_bounds = true };

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++) {
    ValueList values = { 2, { cases[i].best, cases[i].played } };

    g_test_message ("Case %zu", i);
    g_assert_cmpint (review_judge (&exact, &values, &cases[i].played), ==, cases[i].exact);
    g_assert_cmpint (review_judge (&by_bounds, &values, &cases[i].played), ==, cases[i].by_bounds);
  }
}

static void
test_round (void)
{
  /* The edge loses to the corner; the starter then passes up a win, but still has a fork. */
  static const Verdict expected[] = {
    VERDICT_BEST,   VERDICT_MISTAKE, VERDICT_BEST, VERDICT_SLOWER,
    VERDICT_SLOWER, VERDICT_BEST,    VERDICT_BEST,
  };
  const Rules *rules = fixture_find_rules ("tic-tac-toe");
  g_autoptr (Engine) engine = engine_new (rules);
  Request request;
  g_auto (Round) round = { 0 };

  request_init (&request, 1);
  g_assert_true (round_begin_with_text (&round, rules, PLAYER_ONE, "a1 b1 b2 c2 a3 c3 a2", NULL));
  g_autoptr (GPtrArray) steps = review_round (&(ReviewOrder) { round.now }, engine, &request, NULL);

  g_assert_cmpuint (steps->len, ==, G_N_ELEMENTS (expected));
  for (unsigned i = 0; i < steps->len; i++)
    g_assert_cmpint (((ReviewStep *) steps->pdata[i])->verdict, ==, expected[i]);

  const ReviewStep *mistake = steps->pdata[1];
  g_assert_cmpuint (mistake->n_best, ==, 1);
  g_assert_cmpuint (mistake->best[0].move, ==, round.line.moves[2]);

  request_cancel (&request);
  g_assert_null (review_round (&(ReviewOrder) { round.now }, engine, &request, NULL));
}

int
main (int argc, char **argv)
{
  fixture_init_tests (&argc, &argv);
  g_test_add_func ("/review/verdicts", test_verdicts);
  g_test_add_func ("/review/round", test_round);
  return g_test_run ();
}
