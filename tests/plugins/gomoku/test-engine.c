/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The levels and the analysis, as the host sees them. */

#include "probe.h"

#define OPEN_THREE "h8 a1 i8 a15 j8"
/* Black wins only by threes: it has no four to make. */
#define TWO_PAIRS "h8 a1 i8 a15 j10 o1 j11 o15"

static const char *const games[] = { "gomoku", "omok", "renju" };

static void
test_duties (const void *game)
{
  probe_select (game);
  for (size_t i = 0; i < plugin->n_opponents; i++)
    assert_text (probe_choices ("h8 g8 i8 a1 j8 a2 k8 a3 o15 a4", plugin->opponents[i].id, 2000, 8),
                 "l8");

  for (size_t i = 1; i < plugin->n_opponents; i++) {
    g_autofree char *answers = probe_choices (OPEN_THREE, plugin->opponents[i].id, 2000, 8);

    assert_text (probe_choices ("h8 g8 i8 a1 j8 a2 k8", plugin->opponents[i].id, 2000, 8), "l8");
    g_assert_nonnull (strstr ("g8 k8", answers));
  }
}

static void
test_easy_overlooks (void)
{
  g_autofree char *answers = NULL;

  probe_select ("gomoku");
  answers = probe_choices (OPEN_THREE, "easy", 0, 40);
  g_assert_null (strstr ("g8 k8", answers));
  g_assert_true (strstr (answers, "g8") != NULL || strstr (answers, "k8") != NULL);
}

static void
test_ladder (const void *game)
{
  probe_select (game);
  g_assert_cmpfloat (kit_match_share (kit_play_match (plugin, "easy", NULL, 10, 0, 1)), >=, 0.9);
  g_assert_cmpfloat (kit_match_share (kit_play_match (plugin, "normal", "easy", 20, 0, 1)), >=,
                     0.8);
  g_assert_cmpfloat (kit_match_share (kit_play_match (plugin, "hard", "normal", 6, 2000, 1)), >=,
                     0.8);
}

static void
test_losses (const void *game)
{
  Position position;
  ParlorRequest request = kit_request (1);
  ValueList list;

  probe_select (game);
  position = probe_position (OPEN_THREE);
  request.work_limit = 5000;
  list = probe_analyze (&position, &request);
  g_assert_cmpuint (list.length, ==, 220);

  for (const ParlorValue *value = list.values; value < list.values + list.length; value++) {
    bool is_block = value->move == probe_cell ("g8") || value->move == probe_cell ("k8");

    g_assert_cmpint (value->proof, ==, is_block ? PARLOR_UNPROVED : PARLOR_PROVED_LOSS);
    g_assert_cmpint (value->plies, ==, is_block ? 0 : 4);
  }
}

static ParlorValue
hint (const Position *position, uint64_t work_limit)
{
  ParlorRequest request = kit_request (1);
  ValueList list;

  request.best_only = true;
  request.work_limit = work_limit;
  list = probe_analyze (position, &request);
  g_assert_cmpuint (list.length, ==, 1);
  return list.values[0];
}

/* Each hint is proved, and they win against the hardest defence. */
static void
test_win_by_threes (const void *game)
{
  ParlorRequest request = kit_request (1);
  Position position;
  void *engine;
  int plies = 0;

  probe_select (game);
  position = probe_position (TWO_PAIRS);
  engine = plugin->engine_new ();
  request.work_limit = 5000;

  for (; plugin->result (&position) == PARLOR_UNDECIDED; plies++) {
    if (plugin->to_move (&position) == PARLOR_FIRST) {
      ParlorValue value = hint (&position, 1000000);

      g_assert_cmpint (value.proof, ==, PARLOR_PROVED_WIN);
      g_assert_cmpint (value.plies % 2, ==, 1);
      plugin->play (&position, value.move);
    } else {
      plugin->play (&position, plugin->choose (engine, &position, "hard", &request));
    }
  }
  g_assert_cmpint (plugin->result (&position), ==, PARLOR_FIRST_WON);
  g_assert_cmpint (plies, >=, 5);
  plugin->engine_free (engine);
}

static uint64_t n_polls;

static bool
stop_soon (const ParlorRequest *request)
{
  return ++n_polls > 20;
}

static void
test_threads (void)
{
  ParlorRequest request = kit_request (1);
  Position position;
  void *engine;

  probe_select ("renju");
  position = probe_position (OPEN_THREE);
  engine = plugin->engine_new ();
  request.threads = 3;
  request.time_limit = 60000;
  request.should_stop = stop_soon;

  for (int i = 0; i < 2; i++, n_polls = 0) {
    ParlorMove move = plugin->choose (engine, &position, "hard", &request);

    g_assert_true (move == probe_cell ("g8") || move == probe_cell ("k8"));
  }
  plugin->engine_free (engine);
}

int
main (int argc, char **argv)
{
  static const struct {
    const char *name;
    GTestDataFunc run;
  } tests[] = {
    { "duties", test_duties },
    { "ladder", test_ladder },
    { "losses", test_losses },
    { "win-by-threes", test_win_by_threes },
  };

  probe_init (&argc, &argv);
  for (size_t game = 0; game < G_N_ELEMENTS (games); game++) {
    for (size_t i = 0; i < G_N_ELEMENTS (tests); i++) {
      g_autofree char *path = g_strdup_printf ("/%s/%s", games[game], tests[i].name);

      g_test_add_data_func (path, games[game], tests[i].run);
    }
  }
  g_test_add_func ("/easy-overlooks", test_easy_overlooks);
  g_test_add_func ("/threads", test_threads);
  return g_test_run ();
}
