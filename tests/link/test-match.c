/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Two machines act at random, and hear from each other only now and then. */

#include "remote/match.h"

#define N_ROUNDS 3000
#define MAX_STEPS 60

typedef struct {
  Match matches[2]; /* each with its own person as player 1 */
  unsigned n_moves; /* so far, which names each move */
  unsigned n_crossings;
} World;

static void
deliver (World *world, int from)
{
  Match *receiver = &world->matches[!from];
  const ActList *sent = match_get_acts (&world->matches[from], PLAYER_ONE);
  g_autofree char *text = act_list_write (sent);
  ActList acts;
  MatchView view;

  g_assert_true (act_list_read (&acts, text));
  g_assert_true (act_list_begins_with (&acts, match_get_acts (receiver, PLAYER_TWO)));

  for (size_t i = match_get_acts (receiver, PLAYER_TWO)->length; i < acts.length; i++) {
    /* An honest act is never refused. */
    match_view_before (receiver, PLAYER_TWO, acts.acts[i].n_seen, &view);
    g_assert_true (match_view_allows (&view, PLAYER_TWO, acts.acts[i].kind));
    world->n_crossings += acts.acts[i].n_seen < match_get_acts (receiver, PLAYER_ONE)->length;
    match_add (receiver, PLAYER_TWO, acts.acts[i]);
  }
}

static void
act_at_random (World *world, int side)
{
  Match *match = &world->matches[side];
  Act act = { g_test_rand_int_range (0, 40) == 0 ? ACT_RESIGN
                                                 : g_test_rand_int_range (0, ACT_RESIGN),
              match_get_acts (match, PLAYER_TWO)->length };
  MatchView view;

  g_assert_true (match_view (match, &view));
  if (!match_view_allows (&view, PLAYER_ONE, act.kind))
    return;
  if (act.kind == ACT_MOVE)
    g_snprintf (act.move.text, sizeof act.move.text, "m%u", world->n_moves++);
  match_add (match, PLAYER_ONE, act);

  /* Whatever is on its way, the move takes the place that its maker saw. */
  Match both = *match;
  MatchView merged;

  both.lists[1] = *match_get_acts (&world->matches[!side], PLAYER_ONE);
  g_assert_true (match_view (&both, &merged));
  if (act.kind == ACT_MOVE) {
    g_assert_cmpuint (merged.n_moves, ==, view.n_moves + 1);
    g_assert_cmpstr (merged.moves[view.n_moves].text, ==, act.move.text);
  }
}

static Player
mirror (Player player)
{
  return player == PLAYER_NONE ? player : player_opponent (player);
}

static void
test_both_ends_agree (void)
{
  unsigned n_crossings = 0;

  for (int round = 0; round < N_ROUNDS; round++) {
    World world = { { { PLAYER_ONE }, { PLAYER_TWO } } };
    MatchView first, second;

    for (int step = g_test_rand_int_range (1, MAX_STEPS); step > 0; step--)
      (g_test_rand_int_range (0, 4) == 0 ? deliver : act_at_random) (&world, g_test_rand_bit ());
    deliver (&world, 0);
    deliver (&world, 1);

    g_assert_true (match_view (&world.matches[0], &first));
    g_assert_true (match_view (&world.matches[1], &second));

    g_autofree char *moves = match_view_write_moves (&first);
    g_autofree char *other_moves = match_view_write_moves (&second);
    g_assert_cmpstr (moves, ==, other_moves);
    g_assert_cmpint (first.asker, ==, mirror (second.asker));
    g_assert_cmpint (first.resigner, ==, mirror (second.resigner));
    n_crossings += world.n_crossings;
  }
  g_assert_cmpuint (n_crossings, >, N_ROUNDS / 4);
}

static void
test_outcomes (void)
{
  static const struct {
    const char *own, *friends, *moves;
    Player asker, resigner;
  } cases[] = {
    { "0:a 0:ask", "2:consent", "" },
    { "0:a 1:ask", "1:b 2:consent", "" },
    { "0:a 1:c 2:consent", "1:b 2:ask", "a" },
    { "0:a 0:ask", "1:b", "a b" },
    { "0:a 1:ask 1:c", "1:b 2:consent", "a b c" },
    { "0:a 0:ask 0:decline", "2:consent", "a" },
    /* Consent to one request is none to the next. */
    { "0:a 0:ask 0:decline 0:ask", "2:consent", "a", PLAYER_ONE },
    { "0:a 1:ask", "1:b 1:ask", "a b", PLAYER_ONE },
    { "0:a", "0:resign", "a", PLAYER_NONE, PLAYER_TWO },
    { "0:resign", "0:resign", "", PLAYER_NONE, PLAYER_ONE },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++) {
    Match match = { PLAYER_ONE };
    MatchView view;

    g_assert_true (act_list_read (&match.lists[0], cases[i].own));
    g_assert_true (act_list_read (&match.lists[1], cases[i].friends));
    g_assert_true (match_view (&match, &view));

    g_autofree char *moves = match_view_write_moves (&view);
    g_assert_cmpstr (moves, ==, cases[i].moves);
    g_assert_cmpint (view.asker, ==, cases[i].asker);
    g_assert_cmpint (view.resigner, ==, cases[i].resigner);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/match/both-ends-agree", test_both_ends_agree);
  g_test_add_func ("/match/outcomes", test_outcomes);
  return g_test_run ();
}
