/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Scores, streaks, standings and starts, with the computer's moves scripted too. */

#include "fixture.h"
#include "refusal.h"
#include "table/record.h"

#define QUICK_WIN "1212121"
#define SEVENTH_DISC_WIN "1717226637334" /* the person's seventh disc completes the bottom row */
#define LOSS "17172737"
#define DRAW "b2 a1 c3 a3 a2 c2 b1 b3 c1"

typedef struct {
  TableState state;
  unsigned n_recorded;
} Seat;

static void
seat_clear (Seat *seat)
{
  table_state_clear (&seat->state);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Seat, seat_clear)

static Seat
sit (const char *game, const char *level)
{
  return (Seat) { table_state_new (fixture_find_rules (game), level) };
}

static void
undo (Seat *seat)
{
  g_assert_true (table_state_undo (&seat->state, NULL));
}

static void
redo (Seat *seat)
{
  g_assert_true (table_state_redo (&seat->state, NULL));
}

static void
count_recorded (Seat *seat, SavedRound *finished)
{
  seat->n_recorded += finished->moves != NULL;
  saved_round_clear (finished);
}

/* Plays on to the end of a move list that starts with the moves so far. */
static void
play_to (Seat *seat, const char *moves)
{
  g_auto (Round) whole = { 0 };

  g_assert_true (round_begin_with_text (&whole, seat->state.round.rules, PLAYER_ONE, moves, NULL));
  while (seat->state.round.ply < whole.ply) {
    const Round *round = &seat->state.round;
    g_autoptr (Snapshot) after = round_describe_after (round, whole.line.moves[round->ply], NULL);
    SavedRound finished = { 0 };

    table_state_play (&seat->state, after, &finished);
    count_recorded (seat, &finished);
  }
}

static void
set_up (Seat *seat, Player starter, const char *moves)
{
  SavedRound finished = { 0 };
  g_auto (Round) round = { 0 };

  g_assert_true (round_begin_with_text (&round, seat->state.round.rules, starter, moves, NULL));
  table_state_start (&seat->state, &round, seat->state.held_strength, &finished);
  count_recorded (seat, &finished);
}

static void
start (Seat *seat)
{
  set_up (seat, table_state_get_next_starter (&seat->state), "");
}

static void
resign (Seat *seat)
{
  SavedRound finished = { 0 };

  table_state_resign (&seat->state, &finished);
  count_recorded (seat, &finished);
}

/* In the order played, wins, losses, draws, assisted, streak, best streak, best and total score. */
#define assert_statistics(seat, ...)                                                               \
  G_STMT_START                                                                                     \
  {                                                                                                \
    Statistics expected = { { __VA_ARGS__ } };                                                     \
    for (int i = 0; i < N_STATISTICS; i++)                                                         \
      g_assert_cmpuint ((seat)->state.statistics.counts[i], ==, expected.counts[i]);               \
  }                                                                                                \
  G_STMT_END

static void
test_scores_and_streaks (void)
{
  g_auto (Seat) seat = sit ("four-in-a-row", "normal");

  play_to (&seat, SEVENTH_DISC_WIN);
  g_assert_cmpuint (table_state_get_score (&seat.state), ==, 1500);
  g_assert_cmpuint (seat.state.achievements, ==,
                    1U << ACHIEVEMENT_BEST_SCORE | 1U << ACHIEVEMENT_RANK);

  start (&seat);
  g_assert_cmpuint (table_state_get_score (&seat.state), ==, 0);
  play_to (&seat, QUICK_WIN);
  g_assert_cmpuint (seat.state.achievements, ==,
                    1U << ACHIEVEMENT_BEST_SCORE | 1U << ACHIEVEMENT_BEST_STREAK);
  assert_statistics (&seat, 2, 2, 0, 0, 0, 2, 2, 1800, 3300);

  start (&seat);
  play_to (&seat, LOSS);
  g_assert_cmpuint (table_state_get_score (&seat.state), ==, 0);
  assert_statistics (&seat, 3, 2, 1, 0, 0, 0, 2, 1800, 3300);
}

static void
test_ranks (void)
{
  static const struct {
    const char *level;
    uint32_t score;
    Rank rank;
  } cases[] = {
    { "easy", 800, RANK_NONE },  { "easy", 900, RANK_EXPERT }, { "easy", 1300, RANK_EXPERT },
    { "easy", 1400, RANK_PRO },  { "normal", 200, RANK_NONE }, { "normal", 300, RANK_EXPERT },
    { "normal", 900, RANK_PRO }, { "hard", 0, RANK_NONE },     { "hard", 100, RANK_EXPERT },
    { "hard", 500, RANK_PRO },   { "perfect", 0, RANK_NONE },  { "perfect", 100, RANK_PRO },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_auto (Seat) seat = sit ("four-in-a-row", cases[i].level);
    Statistics statistics = { .counts[STATISTIC_BEST_SCORE] = cases[i].score };

    g_assert_cmpint (record_get_rank (&statistics, seat.state.opponent), ==, cases[i].rank);
  }
}

static void
test_help_never_improves_a_record (void)
{
  g_auto (Seat) seat = sit ("four-in-a-row", "easy");

  play_to (&seat, QUICK_WIN);
  start (&seat);
  table_state_assist (&seat.state);
  play_to (&seat, QUICK_WIN);
  g_assert_cmpuint (table_state_get_score (&seat.state), ==, 0);
  assert_statistics (&seat, 2, 1, 0, 0, 1, 0, 1, 1800, 1800);

  start (&seat);
  play_to (&seat, "44");
  undo (&seat);
  g_assert_cmpint (seat.state.standing, ==, STANDING_ASSISTED);
  play_to (&seat, LOSS);
  assert_statistics (&seat, 3, 1, 1, 0, 1, 0, 1, 1800, 1800);
}

static void
test_draws (void)
{
  g_auto (Seat) seat = sit ("tic-tac-toe", "normal");

  play_to (&seat, DRAW);
  start (&seat);
  table_state_assist (&seat.state);
  play_to (&seat, DRAW);
  assert_statistics (&seat, 2, 0, 0, 1, 1);
}

static void
test_recorded_once (void)
{
  g_auto (Seat) seat = sit ("four-in-a-row", "easy");

  play_to (&seat, QUICK_WIN);
  undo (&seat);
  g_assert_cmpuint (seat.state.round.ply, ==, 6);
  g_assert_cmpint (seat.state.standing, ==, STANDING_PRACTICE);
  redo (&seat);
  g_assert_cmpuint (table_state_get_score (&seat.state), ==, 0);
  undo (&seat);
  play_to (&seat, QUICK_WIN);
  undo (&seat);
  start (&seat);

  g_assert_cmpuint (seat.n_recorded, ==, 1);
  assert_statistics (&seat, 1, 1, 0, 0, 0, 1, 1, 1800, 1800);
}

static void
test_abandoning (void)
{
  g_auto (Seat) seat = sit ("four-in-a-row", "easy");

  start (&seat);
  resign (&seat);
  start (&seat);
  g_assert_cmpuint (seat.n_recorded, ==, 0);

  play_to (&seat, "44");
  undo (&seat);
  g_assert_true (table_state_is_at_stake (&seat.state));
  start (&seat);
  assert_statistics (&seat, 1, 0, 1);
}

static void
test_practice (void)
{
  g_auto (Seat) scored = sit ("four-in-a-row", "easy");
  g_auto (Seat) unscored = sit ("tic-tac-toe", "easy");

  set_up (&scored, PLAYER_ONE, "12");
  play_to (&scored, QUICK_WIN);
  g_assert_cmpuint (table_state_get_score (&scored.state), ==, 0);
  set_up (&scored, PLAYER_TWO, "");
  g_assert_cmpint (scored.state.standing, ==, STANDING_PRACTICE);
  play_to (&scored, "44");
  start (&scored);
  assert_statistics (&scored, 0);

  set_up (&unscored, PLAYER_TWO, "");
  g_assert_cmpint (unscored.state.standing, ==, STANDING_COUNTED);
}

static void
test_two_players (void)
{
  g_auto (Seat) seat = sit ("four-in-a-row", TWO_PLAYER_LEVEL);

  play_to (&seat, "1213");
  undo (&seat);
  g_assert_cmpuint (seat.state.round.ply, ==, 3);
  play_to (&seat, QUICK_WIN);
  g_assert_cmpuint (table_state_get_score (&seat.state), ==, 0);

  start (&seat);
  g_assert_cmpint (seat.state.round.starter, ==, PLAYER_TWO);
  resign (&seat);
  start (&seat);
  g_assert_cmpint (seat.state.round.starter, ==, PLAYER_TWO);
  play_to (&seat, QUICK_WIN);
  g_assert_cmpint (round_get_state (&seat.state.round), ==, STATE_PLAYER2_WON);

  start (&seat);
  play_to (&seat, "4");
  resign (&seat);
  g_assert_cmpint (round_get_state (&seat.state.round), ==, STATE_PLAYER1_WON);

  start (&seat);
  play_to (&seat, "4");
  start (&seat);
  g_assert_cmpint (seat.state.round.starter, ==, PLAYER_ONE);
  assert_statistics (&seat, 3, 2, 1);
}

static void
assert_refused (bool (*check) (const TableState *, GError **), const Seat *seat, Refusal refusal)
{
  g_autoptr (GError) error = NULL;

  g_assert_false (check (&seat->state, &error));
  g_assert_error (error, REFUSAL, (int) refusal);
}

static void
test_undo_and_redo (void)
{
  g_auto (Seat) seat = sit ("tic-tac-toe", "easy");

  set_up (&seat, PLAYER_TWO, "");
  play_to (&seat, "b2");
  assert_refused (table_state_check_undo, &seat, REFUSAL_NOTHING_TO_UNDO);
  assert_refused (table_state_check_redo, &seat, REFUSAL_NOTHING_TO_REDO);

  play_to (&seat, "b2 a1 c3 a3");
  assert_refused (table_state_check_redo, &seat, REFUSAL_NOT_YOUR_TURN);
  undo (&seat);
  undo (&seat);
  g_assert_cmpuint (seat.state.round.ply, ==, 1);

  resign (&seat);
  assert_refused (table_state_check_redo, &seat, REFUSAL_GAME_OVER);
  undo (&seat);
  g_assert_cmpuint (seat.state.round.ply, ==, 1);

  redo (&seat);
  g_assert_cmpuint (seat.state.round.ply, ==, 3);
  redo (&seat);
  g_assert_true (table_state_is_computers_turn (&seat.state));
}

/* Of help, undo, resigning, a new round, and a round that player 2 starts. */
static void
assert_costs (const Seat *seat, const char *expected)
{
  const char *words[N_ACTIONS + 1] = { NULL };

  for (Action action = 0; action < N_ACTIONS; action++)
    words[action] = cost_words[table_state_get_cost (&seat->state, action)];

  g_autofree char *costs = g_strjoinv (" ", (char **) words);
  g_assert_cmpstr (costs, ==, expected);
}

static void
test_costs (void)
{
  g_auto (Seat) scored = sit ("four-in-a-row", "easy");
  g_auto (Seat) unscored = sit ("tic-tac-toe", "easy");
  g_auto (Seat) pair = sit ("four-in-a-row", TWO_PLAYER_LEVEL);

  assert_costs (&scored, "assisted none none none practice");
  play_to (&scored, "12");
  assert_costs (&scored, "assisted assisted loss loss practice");
  table_state_assist (&scored.state);
  assert_costs (&scored, "none none loss loss practice");
  play_to (&scored, QUICK_WIN);
  assert_costs (&scored, "none practice none none practice");
  undo (&scored);
  assert_costs (&scored, "none none none discard practice");

  set_up (&unscored, PLAYER_TWO, "");
  play_to (&unscored, "b2");
  assert_costs (&unscored, "assisted none none none none");

  assert_costs (&pair, "none none none none none");
  play_to (&pair, "1");
  assert_costs (&pair, "none none loss discard none");
  play_to (&pair, QUICK_WIN);
  assert_costs (&pair, "none practice none none none");
}

int
main (int argc, char **argv)
{
  fixture_init_tests (&argc, &argv);
  g_test_add_func ("/house-rules/scores-and-streaks", test_scores_and_streaks);
  g_test_add_func ("/house-rules/ranks", test_ranks);
  g_test_add_func ("/house-rules/help-never-improves-a-record", test_help_never_improves_a_record);
  g_test_add_func ("/house-rules/draws", test_draws);
  g_test_add_func ("/house-rules/recorded-once", test_recorded_once);
  g_test_add_func ("/house-rules/abandoning", test_abandoning);
  g_test_add_func ("/house-rules/practice", test_practice);
  g_test_add_func ("/house-rules/two-players", test_two_players);
  g_test_add_func ("/house-rules/undo-and-redo", test_undo_and_redo);
  g_test_add_func ("/house-rules/costs", test_costs);
  return g_test_run ();
}
