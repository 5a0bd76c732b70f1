/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The seat, the coach, the review and the history. Each scenario gets a service of its own. */

#include "session-choices.h"
#include "session-coach.h"
#include "session-history.h"
#include "session-look-back.h"
#include "session-review.h"
#include "wording.h"

#include <glib/gstdio.h>
#include <string.h>

#define SOLO "tic-tac-toe/perfect"
#define DUO "tic-tac-toe/two-player"

#define await(condition)                                                                           \
  while (!(condition))                                                                             \
  g_main_context_iteration (NULL, TRUE)

static ParlorClient *client;
static ParlorClient *outsider;
static SessionSeat *seat;
static SessionCoach *coach;
static ParlorTable *table;
static GString *refusals;

static void
sit_at (const char *id)
{
  table = parlor_client_get_table (client, id);
  session_seat_set_table (seat, table);
}

static ParlorTable *
get_outside_table (void)
{
  g_assert_true (parlor_client_refresh_sync (outsider, NULL, NULL));
  return parlor_client_get_table (outsider, parlor_table_get_id (table));
}

static void
settle (void)
{
  await (!session_seat_is_busy (seat) && !session_coach_is_busy (coach));
}

static void
play (const char *moves)
{
  g_auto (GStrv) words = g_strsplit (moves, " ", -1);

  for (char **word = words; *word != NULL; word++) {
    g_assert_true (session_seat_play (seat, *word));
    settle ();
  }
}

static void
assert_moves (const char *expected)
{
  g_autofree char *moves = g_strjoinv (" ", (char **) parlor_table_get_moves (table));

  g_assert_cmpstr (moves, ==, expected);
}

static void
assert_refused (const char *part)
{
  g_assert_nonnull (strstr (refusals->str, part));
  g_string_truncate (refusals, 0);
}

static void
answer (const char *verb, gboolean agrees)
{
  g_assert_nonnull (session_seat_get_question (seat));
  g_assert_cmpstr (session_seat_get_question (seat)->verb, ==, verb);
  session_seat_answer (seat, agrees);
  g_assert_null (session_seat_get_question (seat));
  settle ();
}

/* The seat */

static void
test_typed_moves (void)
{
  sit_at ("four-in-a-row/two-player");
  play ("4 D ｄ３ ٥");
  assert_moves ("4 4 4 5");

  g_assert_false (session_seat_play (seat, "d6"));
  assert_refused ("lands on d4");
  g_assert_false (session_seat_play (seat, "²"));
  assert_refused ("is not a move");

  g_assert_true (session_seat_play (seat, "1"));
  g_assert_true (session_seat_is_changing (seat));
  g_assert_false (session_seat_play (seat, "2"));
  settle ();
  assert_refused ("Waiting");
  assert_moves ("4 4 4 5 1");
}

static void
test_no_running_round_goes_unasked (void)
{
  session_seat_start (seat, 0);
  g_assert_null (session_seat_get_question (seat));
  settle ();

  play ("a1");
  session_seat_start (seat, 0);
  g_assert_true (session_seat_get_question (seat)->hides_loss);
  answer ("_Resign", FALSE);
  assert_moves ("a1 b2");

  sit_at (DUO);
  play ("a1");
  session_seat_act (seat, "new-round");
  answer ("_Discard", FALSE);
  session_seat_practise (seat, table, 1, "c3");
  answer ("_Discard", TRUE);
  assert_moves ("c3");
}

static void
test_question_outlasts_only_the_answer (void)
{
  sit_at ("qubic/hard");
  g_assert_true (session_seat_play (seat, "1a1"));
  await (parlor_table_get_thinking (table));
  session_seat_act (seat, "resign");
  await (!parlor_table_get_thinking (table));
  answer ("_Resign", TRUE);
  g_assert_true (parlor_table_get_resigned (table));

  sit_at (DUO);
  play ("a1");
  session_seat_act (seat, "resign");
  g_free (parlor_table_play_sync (get_outside_table (), "b2", NULL, NULL));
  answer ("_Resign", TRUE);
  assert_refused ("has changed");

  session_seat_clear_record (seat, table);
  g_free (parlor_table_play_sync (get_outside_table (), "c3", NULL, NULL));
  await (parlor_position_get_n_moves (parlor_table_get_position (table)) == 3);
  answer ("C_lear", TRUE);
  assert_refused ("has changed");

  session_seat_act (seat, "resign");
  g_assert_true (parlor_table_set_up_sync (get_outside_table (), 1, NULL, NULL, NULL));
  await (session_seat_get_question (seat) == NULL);
}

static void
test_impossible_actions (void)
{
  session_seat_act (seat, "undo");
  assert_refused ("nothing to undo");
  session_seat_act (seat, "redo");
  assert_refused ("nothing to redo");
  session_seat_act (seat, "resign");
  assert_refused ("No round");
  g_assert_false (session_seat_is_busy (seat));
}

static void
test_a_puzzle_takes_no_starter (void)
{
  sit_at ("four-in-a-row/puzzle");
  session_seat_start (seat, 2);
  assert_refused ("In a puzzle");
  g_assert_false (session_seat_is_busy (seat));
}

static void
test_a_held_rival_is_not_said_to_be_rated (void)
{
  sit_at ("four-in-a-row/rival");
  g_assert_nonnull (strstr (wording_description (table), "stronger when you win"));
  g_assert_nonnull (strstr (wording_cost (table, PARLOR_ACTION_ADVICE), "rating"));

  g_autoptr (GArray) choices = session_choices_list (table);
  session_choices_take (seat, &g_array_index (choices, SessionChoice, 1));
  settle ();
  g_assert_nonnull (strstr (wording_description (table), "do not change your rating"));
  g_assert_null (strstr (wording_cost (table, PARLOR_ACTION_ADVICE), "rating"));
}

/* The coach */

static void
test_advice_is_asked_for_once_a_round (void)
{
  const SessionAdvice *advice = session_coach_get_advice (coach);

  play ("a1");
  session_coach_toggle (coach, SESSION_ADVICE_ANALYSIS);
  answer ("_Ask the Coach", FALSE);
  g_assert_cmpint (parlor_table_get_standing (table), ==, PARLOR_STANDING_COUNTED);

  session_coach_toggle (coach, SESSION_ADVICE_ANALYSIS);
  answer ("_Ask the Coach", TRUE);
  g_assert_cmpint (parlor_table_get_standing (table), ==, PARLOR_STANDING_ASSISTED);
  g_assert_cmpuint (advice->values->len, ==, 7);

  session_coach_tell_move (coach);
  settle ();
  g_assert_nonnull (advice->cells);

  play ("c3");
  g_assert_null (advice->cells);
  g_assert_null (advice->values);
  session_coach_look (coach);
  settle ();
  g_assert_cmpuint (advice->values->len, ==, 5);

  session_seat_start (seat, 0);
  answer ("_Resign", TRUE);
  session_coach_look (coach);
  g_assert_false (session_coach_is_on (coach, SESSION_ADVICE_ANALYSIS));
  session_coach_toggle (coach, SESSION_ADVICE_HINT);
  answer ("_Ask the Coach", FALSE);
}

static void
test_late_advice_spares_the_next_round (void)
{
  session_coach_toggle (coach, SESSION_ADVICE_OVERLAY);
  answer ("_Ask the Coach", TRUE);
  play ("a1");

  /* The coach has yet to hear of this. */
  g_assert_true (parlor_table_set_up_sync (get_outside_table (), 1, NULL, NULL, NULL));
  session_coach_look (coach);
  g_assert_true (session_coach_is_busy (coach));
  settle ();
  g_assert_cmpint (parlor_table_get_standing (get_outside_table ()), ==, PARLOR_STANDING_COUNTED);
}

static void
test_hint_in_steps (void)
{
  const SessionAdvice *advice = session_coach_get_advice (coach);

  sit_at ("four-in-a-row/two-player");
  play ("1 2 1 2 1 2");
  session_coach_toggle (coach, SESSION_ADVICE_HINT);
  settle ();

  g_autofree char *clue = session_coach_word (coach, SESSION_ADVICE_HINT);
  g_assert_null (strstr (clue, "column"));
  g_assert_null (advice->cells);

  session_coach_toggle (coach, SESSION_ADVICE_HINT);
  g_assert_cmpuint (g_strv_length (advice->cells), ==, 3);
  g_assert_true (g_strv_contains ((const char *const *) advice->cells, "a4"));
  g_assert_null (advice->reasons);

  session_coach_toggle (coach, SESSION_ADVICE_HINT);
  g_assert_cmpstrv (advice->cells, ((const char *[]) { "a4", NULL }));
}

static void
test_switches_outlast_a_visit_to_another_table (void)
{
  sit_at (DUO);
  session_coach_toggle (coach, SESSION_ADVICE_ANALYSIS);
  session_coach_toggle (coach, SESSION_ADVICE_OVERLAY);
  sit_at (SOLO);
  session_coach_look (coach);
  settle ();
  g_assert_false (session_coach_is_on (coach, SESSION_ADVICE_ANALYSIS));
  g_assert_cmpint (parlor_table_get_standing (table), ==, PARLOR_STANDING_COUNTED);

  sit_at (DUO);
  g_assert_true (session_coach_is_on (coach, SESSION_ADVICE_ANALYSIS));
  g_assert_true (session_coach_is_on (coach, SESSION_ADVICE_OVERLAY));
}

/* The review and the history */

static SessionReview *
open_review (const char *list)
{
  g_auto (GStrv) moves = g_strsplit (list, " ", -1);
  g_autoptr (SessionRound) round =
      session_round_new (parlor_table_get_game (table), 1, (const char *const *) moves);

  if (*moves != NULL)
    round->table = g_object_ref (table);

  SessionReview *review = session_review_new (seat, round);
  await (!session_review_is_busy (review));
  return review;
}

static void
act (SessionReview *review, const char *action)
{
  session_review_act (review, action);
  await (!session_review_is_busy (review));
}

static void
assert_shown (SessionReview *review, SessionMode mode, const char *expected)
{
  const SessionScene *scene = session_review_get_scene (review);
  g_autofree char *moves = g_strjoinv (" ", (GStrv) parlor_position_get_moves (scene->position));

  g_assert_cmpint (scene->mode, ==, mode);
  g_assert_cmpstr (moves, ==, expected);
}

/* The person's third move leaves c1 open. The computer's are all best. */
#define MISSED_BLOCK "a1 b2 a2 a3 b1 c1"

static void
test_lesson_plays_out (void)
{
  g_autoptr (SessionReview) review = open_review (MISSED_BLOCK);
  const SessionScene *scene = session_review_get_scene (review);

  g_assert_cmpstr (scene->title, ==, "Lesson 1 of 1: move 5");
  g_assert_null (strstr (scene->text, "Best"));
  g_assert_null (scene->advice.reasons);
  assert_shown (review, SESSION_MODE_ROUND, "a1 b2 a2 a3 b1");

  await (scene->advice.reasons != NULL);
  g_assert_cmpuint (scene->stem, ==, 4);
  g_assert_true (parlor_position_equal (scene->position, scene->line));
  g_assert_cmpuint (scene->advice.n_numbered, ==, parlor_position_get_n_moves (scene->line) - 4);

  session_review_go_along (review, 99);
  assert_shown (review, SESSION_MODE_ROUND, MISSED_BLOCK);
  act (review, "best");
  assert_shown (review, SESSION_MODE_BEST, "a1 b2 a2 a3");
  g_assert_cmpstr (scene->advice.cells[0], ==, "c1");

  g_autoptr (SessionReview) again = open_review (MISSED_BLOCK);
  g_assert_cmpstr (session_review_get_scene (again)->title, ==, "Lesson 1 of 1: move 5");
  g_assert_true (session_review_get_steps (again)->pdata[4] ==
                 session_review_get_steps (review)->pdata[4]);
}

static void
test_finding_a_better_move (void)
{
  gint64 revision;

  play ("c3");
  revision = parlor_table_get_revision (table);

  g_autoptr (SessionReview) review = open_review (MISSED_BLOCK);
  const SessionScene *scene = session_review_get_scene (review);

  act (review, "find");
  assert_shown (review, SESSION_MODE_QUIZ, "a1 b2 a2 a3");
  g_assert_false (session_review_play (review, "a1"));
  assert_refused ("a1");

  g_assert_true (session_review_play (review, "c3"));
  await (!session_review_is_busy (review) && scene->advice.reasons != NULL);
  g_assert_cmpint (scene->mode, ==, SESSION_MODE_MISSED);
  g_assert_cmpstr (parlor_position_get_moves (scene->position)[4], ==, "c3");

  g_assert_true (session_review_play (review, "C1"));
  await (!session_review_is_busy (review));
  assert_shown (review, SESSION_MODE_SOLVED, "a1 b2 a2 a3 c1");
  act (review, "leave");
  assert_shown (review, SESSION_MODE_ROUND, "a1 b2 a2 a3 b1");

  g_assert_cmpint (parlor_table_get_revision (get_outside_table ()), ==, revision);
  g_assert_cmpint (parlor_table_get_standing (table), ==, PARLOR_STANDING_COUNTED);
}

static void
test_studying (void)
{
  g_autoptr (SessionReview) review = open_review (MISSED_BLOCK);
  const SessionScene *scene = session_review_get_scene (review);

  session_review_go_to (review, 2);
  /* The second and third come before the first is on the board. */
  for (const char *const *move = (const char *[]) { "c3", "c1", "a3", NULL }; *move != NULL; move++)
    g_assert_true (session_review_play (review, *move));
  await (!session_review_is_busy (review));
  assert_shown (review, SESSION_MODE_STUDY, "a1 b2 c3 c1 a3");
  g_assert_cmpuint (scene->advice.n_numbered, ==, 3);
  g_assert_cmpuint (scene->advice.values->len, ==, 4);

  act (review, "previous");
  assert_shown (review, SESSION_MODE_STUDY, "a1 b2 c3 c1");
  g_assert_cmpuint (scene->advice.values->len, ==, 5);
  for (int i = 0; i < 3; i++)
    act (review, "previous");
  assert_shown (review, SESSION_MODE_STUDY, "a1");
  for (int i = 0; i < 4; i++)
    act (review, "next");
  assert_shown (review, SESSION_MODE_STUDY, "a1 b2 c3 c1 a3");
  act (review, "leave");
  assert_shown (review, SESSION_MODE_ROUND, "a1");
  g_assert_null (scene->advice.values);
  g_assert_cmpint (parlor_table_get_updated (get_outside_table ()), ==, 0);
}

static void
test_studying_an_empty_board (void)
{
  g_autoptr (SessionReview) review = open_review ("");

  g_assert_cmpuint (session_review_get_scene (review)->advice.values->len, ==, 9);
  g_assert_true (session_review_play (review, "b2"));
  await (!session_review_is_busy (review));

  /* The person takes the side that is to move. */
  act (review, "try-again");
  settle ();
  assert_moves ("b2");
  g_assert_cmpuint (parlor_table_get_starter (table), ==, 2);
}

static void
test_trying_again (void)
{
  static const char *const kept[] = { "",           NULL,          "a1 b2",
                                      NULL,         "a1 b2 a2 a3", "a1 b2 a2 a3",
                                      "a1 b2 a2 a3" };
  g_autoptr (SessionReview) review = open_review (MISSED_BLOCK);

  for (int move = 6; move >= 0; move--) {
    if (kept[move] == NULL)
      continue;
    session_review_go_to (review, move);
    act (review, "try-again");
    if (move < 6)
      g_assert_nonnull (strstr (session_seat_get_question (seat)->cost, "at “Tic-Tac-Toe, "));
    session_seat_answer (seat, TRUE);
    settle ();
    assert_moves (kept[move]);
  }
}

static void
test_trying_again_in_a_game_that_has_gone (void)
{
  g_autofree char *plugin = g_build_filename (g_getenv ("PARLOR_PLUGIN_PATH"), "meadow.so", NULL);

  sit_at ("meadow/two-player");

  g_autoptr (SessionReview) review = open_review ("");
  sit_at (SOLO);
  g_assert_no_errno (g_unlink (plugin));
  g_assert_true (parlor_client_reload_plugins_sync (client, NULL, NULL));
  await (parlor_client_get_game (client, "meadow") == NULL);
  act (review, "try-again");
  assert_refused ("no longer installed");
}

static void
test_looking_back (void)
{
  g_autoptr (SessionLookBack) look_back = session_look_back_new (seat);

  play ("a1 a2");
  session_look_back_step (look_back, -1);
  session_look_back_step (look_back, -1);
  await (session_look_back_get_position (look_back) != NULL);
  g_assert_cmpuint (parlor_position_get_n_moves (session_look_back_get_position (look_back)), ==,
                    2);
  g_assert_cmpint (parlor_table_get_standing (table), ==, PARLOR_STANDING_COUNTED);

  g_free (parlor_table_play_sync (get_outside_table (), "c1", NULL, NULL));
  await (session_look_back_get_position (look_back) == NULL);
}

static void
test_history (void)
{
  sit_at (DUO);
  for (int i = 0; i < 45; i++) {
    session_seat_start (seat, 1);
    settle ();
    play ("a1 b1 a2 b2 a3");
  }

  g_autoptr (SessionHistory) history = session_history_new (seat, table);
  await (!session_history_is_reading (history));
  g_assert_true (session_history_has_more (history));
  session_history_read_more (history);
  await (!session_history_is_reading (history));
  g_assert_cmpuint (session_history_get_rounds (history)->len, ==, 45);
  g_assert_false (session_history_has_more (history));

  session_seat_clear_record (seat, table);
  answer ("C_lear", TRUE);
  await (!session_history_is_reading (history));
  g_assert_cmpuint (session_history_get_rounds (history)->len, ==, 0);
}

typedef struct {
  const char *path;
  GTestFunc run;
} Scenario;

static void
run_scenario (gconstpointer scenario)
{
  client = parlor_client_new_sync (NULL, NULL);
  outsider = parlor_client_new_sync (NULL, NULL);
  refusals = g_string_new (NULL);
  seat = session_seat_new ();
  session_seat_set_client (seat, client);
  sit_at (SOLO);
  coach = session_coach_new (seat);
  g_signal_connect_swapped (seat, "refused", G_CALLBACK (g_string_append), refusals);

  ((const Scenario *) scenario)->run ();
  g_assert_cmpstr (refusals->str, ==, "");
}

int
main (int argc, char **argv)
{
  static const Scenario scenarios[] = {
    { "/seat/typed-moves", test_typed_moves },
    { "/seat/no-running-round-goes-unasked", test_no_running_round_goes_unasked },
    { "/seat/question-outlasts-only-the-answer", test_question_outlasts_only_the_answer },
    { "/seat/impossible-actions", test_impossible_actions },
    { "/seat/a-puzzle-takes-no-starter", test_a_puzzle_takes_no_starter },
    { "/seat/a-held-rival-is-not-rated", test_a_held_rival_is_not_said_to_be_rated },
    { "/coach/advice-is-asked-for-once-a-round", test_advice_is_asked_for_once_a_round },
    { "/coach/late-advice-spares-the-next-round", test_late_advice_spares_the_next_round },
    { "/coach/hint-in-steps", test_hint_in_steps },
    { "/coach/switches-outlast-a-visit", test_switches_outlast_a_visit_to_another_table },
    { "/review/lesson-plays-out", test_lesson_plays_out },
    { "/review/finding-a-better-move", test_finding_a_better_move },
    { "/review/studying", test_studying },
    { "/review/studying-an-empty-board", test_studying_an_empty_board },
    { "/review/trying-again", test_trying_again },
    { "/review/a-game-that-has-gone", test_trying_again_in_a_game_that_has_gone },
    { "/look-back/ends-with-a-move", test_looking_back },
    { "/history/pages", test_history },
  };

  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (scenarios); i++)
    g_test_add_data_func (scenarios[i].path, &scenarios[i], run_scenario);
  return g_test_run ();
}
