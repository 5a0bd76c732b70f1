/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The levels and the analysis of Qubic, through the plugin's interface. */

#include "drawn-round.h"
#include "probe.h"

/* A small part of what hard has, so that whole matches stay short. */
#define SMALL_WORK 20000
#define LATE_ROOM 7

static void
test_ladder (void)
{
  KitMatch easy = kit_play_match (plugin, "easy", NULL, 100, 0, 1);

  g_assert_cmpfloat (kit_match_share (easy), >=, 0.55);
  g_assert_cmpuint (easy.losses, >=, 5);
  g_assert_cmpfloat (kit_match_share (kit_play_match (plugin, "normal", "easy", 20, 0, 2)), >=,
                     0.55);
  g_assert_cmpfloat (kit_match_share (kit_play_match (plugin, "hard", "normal", 20, SMALL_WORK, 3)),
                     >=, 0.55);
}

static void
test_variety (void)
{
  for (size_t i = 0; i < plugin->n_opponents; i++) {
    g_autofree char *openings = probe_choices ("", plugin->opponents[i].id, SMALL_WORK, 8);
    g_autofree char *answers = probe_choices ("1a1", plugin->opponents[i].id, SMALL_WORK, 8);

    g_assert_nonnull (strchr (openings, ' '));
    g_assert_nonnull (strchr (answers, ' '));
  }
}

static void
test_win_and_block (void)
{
  for (size_t i = 1; i < plugin->n_opponents; i++) {
    const char *level = plugin->opponents[i].id;

    assert_text (probe_choices ("1a1 2a2 1b1 3b4 1c1", level, 0, 10), "1d1");
    assert_text (probe_choices ("1a1 2a2 1b1 2b2 1c1 2c2", level, 0, 10), "1d1");
    assert_text (probe_choices ("1a1 2a2 1b1 3b4 1d2 4c2 1d3 2c1", level, 0, 10), "1d1");
  }
}

/* Three corners of a layer would win by a chain, which only a move into that layer can stop. */
static void
test_hard_stops_chain (void)
{
  g_autofree char *defences = probe_choices ("1a1 2a2 1d1 3b4 1a4", "hard", 0, 2);
  g_auto (GStrv) cells = g_strsplit (defences, " ", -1);

  for (char **cell = cells; *cell != NULL; cell++)
    g_assert_true (g_str_has_prefix (*cell, "1"));
}

/* Every move allows a chain here, and threats would only put it off. */
static void
test_hard_makes_no_idle_threats (void)
{
  const char *lost = "4a1 4d4 1d4 1a4 4a4 1d1 1a1";
  g_autofree char *choices = probe_choices (lost, "hard", 0, 2);
  g_auto (GStrv) cells = g_strsplit (choices, " ", -1);

  for (char **cell = cells; *cell != NULL; cell++) {
    g_autofree char *reasons = probe_explain (lost, *cell);

    g_assert_cmpint (probe_value (lost, *cell, SMALL_WORK).proof, ==, PARLOR_PROVED_LOSS);
    g_assert_null (strstr (reasons, "threat"));
  }
}

/* At every turn the analysis must prove the win too, and the round must end within its plies. */
static void
check_hard_wins (void *engine, const char *defender, Random *random)
{
  Position position = probe_position ("");

  for (int plies_left = 64; plugin->result (&position) == PARLOR_UNDECIDED;) {
    ParlorRequest request = kit_request (random_next (random));
    ParlorValue value;

    if (plugin->to_move (&position) == PARLOR_SECOND) {
      request.work_limit = SMALL_WORK;
      plugin->play (&position, plugin->choose (engine, &position, defender, &request));
      continue;
    }

    request.best_only = true;
    plugin->analyze (engine, &position, &request, &value);
    g_assert_cmpint (value.proof, ==, PARLOR_PROVED_WIN);
    g_assert_cmpint (value.plies, <=, plies_left);
    plies_left = value.plies - 2;
    plugin->play (&position, plugin->choose (engine, &position, "hard", &request));
  }
  g_assert_cmpint (plugin->result (&position), ==, PARLOR_FIRST_WON);
}

static void
test_hard_wins_when_it_starts (void)
{
  void *engine = plugin->engine_new ();
  Random random = { 4 };

  for (size_t round = 0; round < 18; round++)
    check_hard_wins (engine, plugin->opponents[round % plugin->n_opponents].id, &random);
  plugin->engine_free (engine);
}

static void
test_book_in_analysis (void)
{
  Position opened = probe_position ("1a1");
  Position empty = probe_position ("");
  ParlorRequest request = kit_request (1);
  ValueList values = probe_analyze (&opened, &request);

  g_assert_cmpuint (values.length, ==, 63);
  for (size_t i = 0; i < values.length; i++)
    g_assert_cmpint (values.values[i].proof, ==, PARLOR_PROVED_LOSS);

  request.use_book = false;
  request.work_limit = SMALL_WORK;
  values = probe_analyze (&empty, &request);
  for (size_t i = 0; i < values.length; i++)
    g_assert_cmpint (values.values[i].proof, ==, PARLOR_UNPROVED);
}

/* The cells of a drawn round, taken in another order until few are left. */
static Position
late_position (Random *random)
{
  Position drawn = probe_position (FULL_BUT_ONE_DRAWN);
  Position position = probe_position ("");

  for (int plies = 0; plies < 64 - LATE_ROOM;) {
    ParlorMove move = kit_random_move (plugin, &position, random);

    if (plugin->owner (&drawn, move) == plugin->to_move (&position)) {
      plugin->play (&position, move);
      plies++;
    }
  }
  return position;
}

static void
test_proofs (void)
{
  unsigned counts[PARLOR_PROVED_DRAW + 1] = { 0 };
  Random random = { 5 };

  for (unsigned i = 0; i < 240; i++) {
    ParlorRequest request = kit_request (i);
    Position position = late_position (&random);

    /* One search in three is cut short, each at another point. */
    request.best_only = i % 2 == 0;
    request.work_limit = i % 3 == 0 ? 1 + random_below (&random, 60) : 0;
    probe_check_analysis (&position, &request, LATE_ROOM, counts);
  }
  for (ParlorProof proof = PARLOR_UNPROVED; proof <= PARLOR_PROVED_DRAW; proof++)
    g_assert_cmpuint (counts[proof], >=, 10);
}

int
main (int argc, char **argv)
{
  probe_init (&argc, &argv);
  g_test_add_func ("/qubic/levels/ladder", test_ladder);
  g_test_add_func ("/qubic/levels/variety", test_variety);
  g_test_add_func ("/qubic/levels/win-and-block", test_win_and_block);
  g_test_add_func ("/qubic/levels/hard-stops-chain", test_hard_stops_chain);
  g_test_add_func ("/qubic/levels/hard-makes-no-idle-threats", test_hard_makes_no_idle_threats);
  g_test_add_func ("/qubic/levels/hard-wins-when-it-starts", test_hard_wins_when_it_starts);
  g_test_add_func ("/qubic/analysis/book", test_book_in_analysis);
  g_test_add_func ("/qubic/analysis/proofs", test_proofs);
  return g_test_run ();
}
