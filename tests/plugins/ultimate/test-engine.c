/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The levels and the analysis of Ultimate tic-tac-toe, through the plugin's interface. */

#include "probe.h"

/* A small part of what hard has, so that whole matches stay short. */
#define SMALL_WORK 10000
#define LATE_ROOM 9

static unsigned
count_room (const void *position)
{
  unsigned room = 0;

  for (ParlorCell cell = 0; cell < 81; cell++) {
    uint16_t block = cell / 27 * 3 + cell % 9 / 3;

    room += plugin->block_result (position, block) == PARLOR_UNDECIDED &&
            plugin->owner (position, cell) == PARLOR_NOBODY;
  }
  return room;
}

static bool
is_late (const void *position)
{
  return count_room (position) <= LATE_ROOM;
}

static bool
is_ending (const void *position)
{
  return count_room (position) <= 22;
}

static void
test_ladder (void)
{
  KitMatch easy = kit_play_match (plugin, "easy", NULL, 200, 0, 1);

  g_assert_cmpfloat (kit_match_share (easy), >=, 0.55);
  g_assert_cmpuint (easy.losses, >=, 10);
  g_assert_cmpfloat (kit_match_share (kit_play_match (plugin, "normal", "easy", 40, 0, 2)), >=,
                     0.55);
  g_assert_cmpfloat (kit_match_share (kit_play_match (plugin, "hard", "normal", 10, SMALL_WORK, 3)),
                     >=, 0.55);
}

static void
test_variety (void)
{
  for (size_t i = 0; i < plugin->n_opponents; i++) {
    g_autofree char *answers = probe_choices ("e5", plugin->opponents[i].id, SMALL_WORK, 12);

    g_assert_nonnull (strchr (answers, ' '));
  }
}

static void
test_win_and_defence (void)
{
  for (size_t i = 1; i < plugin->n_opponents; i++) {
    const char *level = plugin->opponents[i].id;
    g_autofree char *defences =
        probe_choices ("b3 f9 i7 h2 d5 b5 f5 h5 e5 g1 b1 e2 b2 i9 g9", level, SMALL_WORK, 20);

    /* Each of these would let the other side play h8. */
    g_assert_null (strstr (defences, "a7"));
    g_assert_null (strstr (defences, "b8"));
    g_assert_null (strstr (defences, "c9"));
    assert_text (probe_choices ("b3 f9 i7 h2 d5 b5 f5 h5 e5 g1 b1 e2 b2 i9 g9 b8", level, 0, 20),
                 "h8");
  }
}

static void
test_proofs (void)
{
  unsigned counts[PARLOR_PROVED_DRAW + 1] = { 0 };
  Random random = { 4 };

  for (unsigned i = 0; i < 240; i++) {
    Position position = probe_find_position (NULL, is_late, &random);
    ParlorRequest request = kit_request (i);

    /* Two searches in three are cut short, each at another point. */
    request.best_only = i % 2 == 0;
    request.work_limit = i % 3 == 0 ? 0 : 1 + random_below (&random, 400);
    probe_check_analysis (&position, &request, count_room (&position), counts);
  }
  for (ParlorProof proof = PARLOR_UNPROVED; proof <= PARLOR_PROVED_DRAW; proof++)
    g_assert_cmpuint (counts[proof], >=, 20);
}

static void
test_hard_ends_exactly (void)
{
  void *engine = plugin->engine_new ();
  Random random = { 5 };

  for (unsigned i = 0; i < 16; i++) {
    Position position = probe_find_position ("normal", is_ending, &random);
    ParlorRequest request = kit_request (i);
    ParlorMove move = plugin->choose (engine, &position, "hard", &request);
    ValueList values = probe_analyze (&position, &request);
    ParlorValue best = { .proof = PARLOR_PROVED_LOSS };
    ParlorProof chosen = PARLOR_UNPROVED;

    for (size_t j = 0; j < values.length; j++) {
      if (kit_compare_values (values.values[j], best) > 0)
        best = values.values[j];
      if (values.values[j].move == move)
        chosen = values.values[j].proof;
    }
    g_assert_cmpint (chosen, ==, best.proof);
  }
  plugin->engine_free (engine);
}

/* The middle is the best opening, and the edge of an edge board among the worst. */
static void
test_estimates (void)
{
  ParlorValue middle = probe_value ("", "e5", 100000);
  ParlorValue edge = probe_value ("", "d2", 100000);

  g_assert_cmpint (middle.proof, ==, PARLOR_UNPROVED);
  g_assert_cmpint (middle.estimate, >, 0);
  g_assert_cmpint (middle.estimate, >, edge.estimate);
}

int
main (int argc, char **argv)
{
  probe_init (&argc, &argv);
  g_test_add_func ("/ultimate/levels/ladder", test_ladder);
  g_test_add_func ("/ultimate/levels/variety", test_variety);
  g_test_add_func ("/ultimate/levels/win-and-defence", test_win_and_defence);
  g_test_add_func ("/ultimate/levels/hard-ends-exactly", test_hard_ends_exactly);
  g_test_add_func ("/ultimate/analysis/proofs", test_proofs);
  g_test_add_func ("/ultimate/analysis/estimates", test_estimates);
  return g_test_run ();
}
