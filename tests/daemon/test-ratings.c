/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Glicko-2, the house rules that move a rating, and ratings on a disk that fails. */

#include "faulty-disk.h"
#include "fixture.h"
#include "notation.h"
#include "refusal.h"

#define GAME "tic-tac-toe"

/* By who starts, for the person. */
#define FIRST_WINS "a1 b1 a2 b2 a3"
#define SECOND_WINS "a1 b1 a2 b2 c3 b3"

/* From his "Example of the Glicko-2 system", which rounds as it goes. */
static void
test_glickmans_example (void)
{
  const Encounter encounters[] = { { 1400, 30, 1 }, { 1550, 100, 0 }, { 1700, 300, 0 } };
  Rating rating = glicko_update ((Rating) { 1500, 200, 0.06 }, encounters, 3, 0.5);

  g_assert_cmpfloat_with_epsilon (rating.value, 1464.05, 0.01);
  g_assert_cmpfloat_with_epsilon (rating.deviation, 151.52, 0.01);
  g_assert_cmpfloat_with_epsilon (rating.volatility, 0.059996, 0.000001);
}

static void
test_no_run_of_surprises_spoils_a_rating (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  Rating rating = RATING_NEW;

  for (int i = 0; i < 20000; i++) {
    bool has_won = i % 2000 < 1000 ? g_rand_boolean (random) : i % 4000 < 2000;
    Rating after = rating_after (rating, g_rand_int_range (random, 0, 10000), has_won);

    g_assert_true (rating_is_sound (after));
    g_assert_true (has_won ? after.value >= rating.value : after.value <= rating.value);
    rating = after;
  }
}

typedef struct {
  Player starter;
  const char *moves;
  size_t n_given;
  bool has_advice;
  unsigned held_strength;
} Plan;

/* What one round against the rival does to a new rating. */
static int
play_round (Plan plan)
{
  const Rules *rules = fixture_find_rules (GAME);
  g_auto (TableState) state = table_state_new (rules, "rival");
  g_auto (SavedRound) finished = { 0 };
  g_auto (Round) round = { 0 };

  g_assert_true (round_begin_with_text (&round, rules, plan.starter, plan.moves, NULL));
  g_assert_true (round_seek (&round, plan.n_given, NULL));
  table_state_start (&state, &round, plan.held_strength, &finished);
  if (plan.has_advice)
    table_state_assist (&state);

  unsigned strength = state.strength;
  while (round.ply < round.line.length) {
    g_assert_true (round_seek (&round, round.ply + 1, NULL));
    table_state_play (&state, round.now, &finished);
  }
  g_assert_cmpuint (state.strength, ==, strength);
  g_assert_cmpuint (finished.strength, ==, strength);
  g_assert_cmpint (rating_is_sound (finished.rating), ==, state.rating_change != 0);
  g_assert_cmpint (state.rating.deviation < RATING_NEW.deviation, ==, state.rating_change != 0);
  return state.rating_change;
}

static void
test_what_moves_the_rating (void)
{
  int win = play_round ((Plan) { PLAYER_ONE, FIRST_WINS });
  int loss = play_round ((Plan) { PLAYER_ONE, SECOND_WINS });

  g_assert_cmpint (win, >, 0);
  g_assert_cmpint (loss, <, 0);

  /* Playing second counts, and is the harder part. */
  g_assert_cmpint (play_round ((Plan) { PLAYER_TWO, SECOND_WINS }), >, win);
  g_assert_cmpint (play_round ((Plan) { PLAYER_TWO, FIRST_WINS }), >, loss);
  g_assert_cmpint (play_round ((Plan) { PLAYER_TWO, FIRST_WINS }), <, 0);

  g_assert_cmpint (play_round ((Plan) { PLAYER_ONE, FIRST_WINS, .has_advice = true }), ==, 0);
  g_assert_cmpint (play_round ((Plan) { PLAYER_ONE, SECOND_WINS, .has_advice = true }), ==, loss);
  for (int i = 0; i < 2; i++) {
    const char *moves = i == 0 ? FIRST_WINS : SECOND_WINS;

    g_assert_cmpint (play_round ((Plan) { PLAYER_ONE, moves, .n_given = 2 }), ==, 0);
    g_assert_cmpint (play_round ((Plan) { PLAYER_ONE, moves, .held_strength = 1200 }), ==, 0);
  }
}

static void
test_only_rated_wins_in_a_row_raise_the_aim (void)
{
  g_auto (TableState) state = table_state_new (fixture_find_rules ("four-in-a-row"), "rival");
  unsigned first = state.strength;

  state.statistics.counts[STATISTIC_STREAK] = 2;
  table_state_start (&state, &state.round, 0, NULL);
  g_assert_cmpuint (state.strength, ==, first + RATING_NEW.deviation);

  table_state_start (&state, &state.round, 1, NULL);
  table_state_start (&state, &state.round, 0, NULL);
  g_assert_cmpuint (state.strength, ==, first);
}

/* A failing disk */

typedef struct {
  const char *table;
  void (*prepare) (Table *table);
  bool (*decide) (Table *table, GError **error);
} Decision;

static void
make_a_move (Table *table)
{
  table_play_all (table, "b2");
  table_await_answer (table);
}

static bool
start_next (Table *table, GError **error)
{
  return table_start (table, PLAYER_ONE, NULL, error);
}

static bool
leave_puzzle (Table *table, GError **error)
{
  return table_start (table, PLAYER_NONE, NULL, error);
}

static void
make_a_move_at_a_puzzle (Table *table, size_t index)
{
  const Snapshot *now = table_get_state (table)->round.now;

  table_play_all (table, notation_name_move (now->rules, now->legal.moves[index]).text);
}

static void
touch_puzzle (Table *table)
{
  make_a_move_at_a_puzzle (table, 0);
  g_assert_true (table_undo (table, NULL));
  /* The host that was to judge it comes to rest. */
  while (catalog_is_busy (fixture_get_catalog ()))
    g_main_context_iteration (NULL, TRUE);
}

/* A puzzle has one right first move, so one of any two is wrong. Other saves tell which, since all
 * begin with the same puzzle. */
static void
make_a_wrong_move (Table *table)
{
  g_autoptr (Fixture) other = fixture_new ();

  fixture_open (other);
  Table *trial = fixture_find_table (other, table_get_name (table));
  make_a_move_at_a_puzzle (trial, 0);
  table_await_answer (trial);
  make_a_move_at_a_puzzle (table, table_get_state (trial)->attempt.course == COURSE_WRONG ? 0 : 1);
}

static void
assert_rated (Fixture *fixture, const char *name, unsigned n_results)
{
  const TableState *state = table_get_state (fixture_find_table (fixture, name));
  g_auto (Progress) progress = { 0 };

  g_assert_true (lobby_read_progress (fixture->lobby, state->round.rules, &progress, NULL));
  const GArray *points = state->kind->has_rival ? progress.rival_ratings : progress.puzzle_ratings;
  g_assert_cmpuint (points->len, ==, n_results);
  g_assert_cmpuint (state->statistics.counts[STATISTIC_LOSSES], ==, n_results);
  g_assert_cmpfloat (
      state->rating.value, ==,
      (n_results > 0 ? g_array_index (points, RatingPoint, 0).rating : RATING_NEW).value);
  g_assert_cmpint ((state->rating.value < RATING_NEW.value), ==, (n_results > 0));
}

/* Both here and after a kill. */
static void
assert_rated_for_good (Fixture *fixture, const char *name, unsigned n_results)
{
  g_autoptr (Fixture) survivor = fixture_copy (fixture);

  lobby_refresh (fixture->lobby, 0);
  assert_rated (fixture, name, n_results);
  fixture_open (survivor);
  assert_rated (survivor, name, n_results);
}

static void
run_with_fault (const Decision *decision, Fault plan)
{
  g_autoptr (Fixture) fixture = fixture_new ();
  g_autoptr (GError) error = NULL;

  fault = (Fault) { 0 };
  fixture_open (fixture);
  Table *table = fixture_find_table (fixture, decision->table);
  if (decision->prepare != NULL)
    decision->prepare (table);

  fault = plan;
  bool is_decided = decision->decide (table, &error);
  fault.is_armed = false;
  if (!is_decided) {
    g_assert_error (error, REFUSAL, REFUSAL_STORAGE);
    assert_rated_for_good (fixture, decision->table, 0);
    g_assert_true (decision->decide (table, NULL));
  }
  assert_rated_for_good (fixture, decision->table, 1);
}

static void
test_rated_once_on_a_failing_disk (gconstpointer decision)
{
  static const int kinds[] = { FAULT_WRITE, FAULT_SYNC };

  for (size_t i = 0; i < G_N_ELEMENTS (kinds); i++) {
    unsigned n_runs = 0;

    do
      run_with_fault (decision, (Fault) { kinds[i], n_runs++, .persists = true, .is_armed = true });
    while (fault.has_struck);
    g_assert_cmpuint (n_runs, >, 1);
  }
}

/* The verdict is the computer's change, which it keeps trying to save. */
static void
test_verdict_waits_for_the_disk (void)
{
  g_autoptr (Fixture) fixture = fixture_new ();

  fault = (Fault) { 0 };
  fixture_open (fixture);
  Table *table = fixture_find_table (fixture, GAME "/puzzle");
  make_a_wrong_move (table);

  fault = (Fault) { FAULT_FULL, .persists = true, .is_armed = true };
  while (table_is_thinking (table))
    g_main_context_iteration (NULL, TRUE);
  fault.is_armed = false;
  assert_rated (fixture, GAME "/puzzle", 0);

  g_autoptr (Fixture) survivor = fixture_copy (fixture);
  table_await_answer (table);
  assert_rated_for_good (fixture, GAME "/puzzle", 1);

  fixture_open (survivor);
  table_await_answer (fixture_find_table (survivor, GAME "/puzzle"));
  assert_rated_for_good (survivor, GAME "/puzzle", 1);
}

int
main (int argc, char **argv)
{
  static const Decision decisions[] = {
    { GAME "/rival", make_a_move, start_next },
    { GAME "/puzzle", NULL, table_note_advice },
    { GAME "/puzzle", touch_puzzle, leave_puzzle },
  };

  fixture_init_tests (&argc, &argv);
  faulty_disk_install ();
  g_test_add_func ("/ratings/glickmans-example", test_glickmans_example);
  g_test_add_func ("/ratings/surprises", test_no_run_of_surprises_spoils_a_rating);
  g_test_add_func ("/ratings/what-moves-the-rating", test_what_moves_the_rating);
  g_test_add_func ("/ratings/wins-in-a-row", test_only_rated_wins_in_a_row_raise_the_aim);
  g_test_add_data_func ("/ratings/disk/abandoned-round", &decisions[0],
                        test_rated_once_on_a_failing_disk);
  g_test_add_data_func ("/ratings/disk/help-at-a-puzzle", &decisions[1],
                        test_rated_once_on_a_failing_disk);
  g_test_add_data_func ("/ratings/disk/abandoned-puzzle", &decisions[2],
                        test_rated_once_on_a_failing_disk);
  g_test_add_func ("/ratings/disk/verdict", test_verdict_waits_for_the_disk);
  return g_test_run ();
}
