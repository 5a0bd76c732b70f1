/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "../general/line-game.h"
#include "arena.h"
#include "direct.h"
#include "notation.h"
#include "rating/rating.h"
#include "rival/traits.h"
#include "rival/wide.h"
#include "wire.h"

static const Player random_moves = { RANDOM_MOVES };

static char *
get_path (const char *module)
{
  return g_strdup_printf ("%s/%s/%s.so", g_getenv ("PLUGINS_DIR"), module, module);
}

static Arena *
load_game (const char *module)
{
  g_autofree char *path = get_path (module);

  return arena_load (path, module);
}

static Player
at_skill (unsigned skill)
{
  return (Player) { NULL, { .skill = skill } };
}

static double
get_share (Arena *arena, Player first, Player second, unsigned rounds)
{
  Score score = arena_play_match (arena, &first, &second, rounds, 0);

  return score_get_share (&score);
}

static ParlorMove
choose (Rival *rival, const MoveList *moves, Player player, uint64_t seed)
{
  Request request;

  request_init (&request, seed);
  return rival_choose_at (rival, moves->moves, moves->length, &player.rung, &request);
}

/* The scale */

static const ParlorRung sample_rungs[] = {
  { 900, 20, 100 },
  { 1900, 40, 800, 1000 },
  { 2100, 80, PARLOR_MAX_SKILL, 100000 },
};

static ParlorPlugin
make_plugin (const ParlorRung *rungs, size_t n_rungs)
{
  ParlorPlugin plugin = *line_game_get ((LineGame) { 3, 3, 3 });

  plugin.rungs = rungs;
  plugin.n_rungs = n_rungs;
  return plugin;
}

/* The service sees an outside plugin only as it comes from a host. */
static void
test_scale (void)
{
  ParlorPlugin plugin = make_plugin (sample_rungs, G_N_ELEMENTS (sample_rungs));
  g_autoptr (Rules) own = rules_new (&plugin, NULL);
  g_autoptr (GPtrArray) sent = g_ptr_array_new ();

  own->start = direct_describe (own, NULL, 0, NULL);
  g_ptr_array_add (sent, own);

  g_autoptr (GVariant) packed = g_variant_ref_sink (wire_pack_games (sent));
  g_autoptr (GPtrArray) games = wire_unpack_games (packed, NULL);
  const Rules *rules = games->pdata[0];

  g_assert_cmpuint (rival_get_range (rules).weakest, ==, 900);
  g_assert_cmpuint (rival_get_range (rules).strongest, ==, 2100);
  g_assert_cmpuint (rival_get_rung (rules, 1).skill, ==, 100);
  g_assert_cmpuint (rival_get_rung (rules, 1400).skill, ==, 450);
  g_assert_cmpuint (rival_get_rung (rules, 2000).work, ==, 10000);
  g_assert_cmpuint (rival_get_starter_advantage (rules, 2000), ==, 60);
  g_assert_cmpuint (rival_get_rung (rules, G_MAXUINT).skill, ==, PARLOR_MAX_SKILL);
}

static void
assert_refused (const ParlorPlugin *plugin, const char *cause)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (rules_new (plugin, &error));
  g_assert_nonnull (g_strrstr (error->message, cause));
}

static void
test_bad_descriptions (void)
{
  static const ParlorRung falling[] = { { 1000 }, { 1000 } }, zero[] = { { 0 } };
  static const ParlorRung too_skilled[] = { { 1000, 0, PARLOR_MAX_SKILL + 1 } };
  static const ParlorOpponent namesake = { RIVAL_LEVEL };
  ParlorPlugin plugin;

  plugin = make_plugin (NULL, 1);
  assert_refused (&plugin, "n_rungs");
  plugin = make_plugin (falling, G_N_ELEMENTS (falling));
  assert_refused (&plugin, "rise");
  plugin = make_plugin (zero, 1);
  assert_refused (&plugin, "above 0");
  plugin = make_plugin (too_skilled, 1);
  assert_refused (&plugin, "skill");

  plugin = make_plugin (NULL, 0);
  plugin.opponents = &namesake;
  plugin.n_opponents = 1;
  assert_refused (&plugin, "opponents");
}

static void
test_shipped_scales (gconstpointer module)
{
  g_autofree char *path = get_path (module);
  g_autoptr (GPtrArray) games = rules_load (path, NULL);

  for (unsigned i = 0; i < games->len; i++) {
    g_autoptr (Arena) arena = arena_new (&((Rules *) games->pdata[i])->plugin);
    RivalRange range = rival_get_range (arena->rules);
    Player weakest = arena_get_rival (arena, range.weakest);
    /* On a large board, random moves take over a hundred plies to win. */
    unsigned n_rounds = arena->rules->n_cells > 100 ? 20 : 200;
    Score score = arena_play_match (arena, &random_moves, &weakest, n_rounds, 0);

    g_assert_cmpuint (arena->rules->plugin.n_rungs, >, 0);
    g_assert_cmpuint (score.wins, >=, n_rounds * 2 / 5);
    g_assert_cmpuint (rival_get_rung (arena->rules, range.strongest).skill, ==, PARLOR_MAX_SKILL);
  }
}

/* It fails when the rival has changed, and the scales have not been measured again. */
static void
test_two_hundred_points (void)
{
  g_autoptr (Arena) arena = load_game ("four-in-a-row");

  for (unsigned rating = 1200; rating <= 1800; rating += 300) {
    double share = get_share (arena, arena_get_rival (arena, rating),
                              arena_get_rival (arena, rating - 200), 200);

    g_assert_cmpfloat (share, >=, 0.65);
    g_assert_cmpfloat (share, <=, 0.85);
  }
}

static void
test_newcomers (void)
{
  Rating rating = RATING_NEW;
  unsigned strength = rating_choose_rival (rating, 0, 800, 3300);

  g_assert_cmpuint (strength, <, RIVAL_RANDOM_RATING + 200);
  for (unsigned streak = 1; streak <= 10; streak++) {
    rating = rating_after (rating, strength, 1);
    strength = rating_choose_rival (rating, streak, 800, 3300);
  }
  g_assert_cmpuint (strength, ==, 3300);
}

/* The play */

static void
test_one_seed_gives_one_move (void)
{
  g_autoptr (Arena) arena = load_game ("ultimate");
  const Player players[] = { at_skill (300), { NULL, { .skill = 800, .work = 1000 } } };
  unsigned n_varied = 0;

  arena_play_round (arena, &players[0], &random_moves, true);
  for (MoveList moves = arena->round; moves.length-- > 0;) {
    g_autoptr (Engine) engine = engine_new (arena->rules);
    g_autoptr (Rival) fresh = rival_new (arena->rules, engine);
    Player player = players[moves.length % 8 == 0];
    ParlorMove move = choose (fresh, &moves, player, 1);

    n_varied += choose (arena->rival, &moves, player, 2) != move;
    g_assert_cmpuint (choose (arena->rival, &moves, player, 1), ==, move);
  }
  g_assert_cmpuint (n_varied, >, 0);
}

static void
test_strongest_is_the_best_level (void)
{
  g_autoptr (Arena) arena = load_game ("tic-tac-toe");
  Player strongest = arena_get_rival (arena, rival_get_range (arena->rules).strongest);
  Player good = at_skill (350);
  Score score = arena_play_match (arena, &good, &strongest, 100, 0);

  g_assert_cmpuint (score.wins, ==, 0);
  g_assert_cmpfloat (score_get_share (&score), <, 0.5);
}

#define SIDE 9
#define AT(column, row) ((row) * SIDE + (column))

static unsigned
count_missed_blocks (
    Arena *arena, const MoveList *moves, ParlorMove block, unsigned skill, unsigned tries)
{
  unsigned count = 0;

  for (unsigned seed = 0; seed < tries; seed++)
    count += choose (arena->rival, moves, at_skill (skill), seed) != block;
  return count;
}

/* The starter has three in a line from a corner, and one piece far away. */
static void
test_what_is_overlooked (void)
{
  static const MoveList row = {
    7, { AT (8, 8), AT (0, 8), AT (0, 0), AT (8, 1), AT (1, 0), AT (5, 7), AT (2, 0) }
  };
  static const MoveList diagonal = {
    7, { AT (8, 8), AT (0, 8), AT (0, 0), AT (8, 1), AT (1, 1), AT (5, 7), AT (2, 2) }
  };
  static const MoveList far_row = {
    7, { AT (2, 0), AT (0, 8), AT (0, 0), AT (8, 1), AT (1, 0), AT (5, 7), AT (8, 8) }
  };
  g_autoptr (Arena) arena = arena_new (line_game_get ((LineGame) { SIDE, SIDE, 4 }));
  unsigned missed = count_missed_blocks (arena, &row, AT (3, 0), 350, 600);

  g_assert_cmpuint (missed, >, 0);
  g_assert_cmpuint (count_missed_blocks (arena, &diagonal, AT (3, 3), 350, 600), >, missed * 5 / 4);
  g_assert_cmpuint (count_missed_blocks (arena, &far_row, AT (3, 0), 350, 600), >, missed * 3);
  g_assert_cmpuint (count_missed_blocks (arena, &row, AT (3, 0), 600, 20), ==, 0);
}

static void
test_unusual_rules (void)
{
  static const LineGame games[] = {
    { 4, 4, 3, .line_loses = true },
    { 4, 4, 3, .hides_lines = true },
    { 6, 6, 3, .block_size = 3, .needs_two_blocks = true },
    { 5, 5, 4, .square_wins = true },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (games); i++) {
    g_autoptr (Arena) arena = arena_new (line_game_get (games[i]));

    g_assert_cmpfloat (get_share (arena, at_skill (450), random_moves, 40), >, 0.7);
    g_assert_cmpfloat (get_share (arena, at_skill (0), random_moves, 100), <, 0.65);
  }
}

/* Where lines are long, looking further ahead must not make it play aimlessly. */
static void
test_long_lines (void)
{
  g_autoptr (Arena) arena = load_game ("gomoku");

  g_assert_cmpfloat (get_share (arena, at_skill (450), at_skill (300), 10), >=, 0.7);
}

static void
test_stays_near (void)
{
  g_autoptr (Arena) arena = arena_new (line_game_get ((LineGame) { 19, 19, 5 }));
  const MoveList *round = &arena->round;

  for (unsigned skill = 0; skill <= 500; skill += 100) {
    Player player = at_skill (skill);

    arena_play_round (arena, &player, &player, true);
    for (size_t i = 0; i < round->length; i++)
      g_assert_cmpint (wide_measure_gap (arena->rules, round->moves, i, round->moves[i]), <=,
                       WIDE_REACH);
  }
}

#define WIDE_SIDE 15

/* The starter has four in a row from a corner, or the same with a gap. */
static void
test_runs_stand_out (void)
{
  static const MoveList run = {
    7, { 0, 2 * WIDE_SIDE, 1, 4 * WIDE_SIDE + 1, 2, 3 * WIDE_SIDE + 3, 3 }
  };
  static const MoveList broken = {
    7, { 0, 2 * WIDE_SIDE, 1, 4 * WIDE_SIDE + 1, 4, 3 * WIDE_SIDE + 3, 3 }
  };
  g_autoptr (Arena) arena = arena_new (line_game_get ((LineGame) { WIDE_SIDE, WIDE_SIDE, 5 }));
  unsigned missed = count_missed_blocks (arena, &run, 4, 125, 100);

  g_assert_cmpuint (missed, <, 15);
  g_assert_cmpuint (count_missed_blocks (arena, &broken, 2, 125, 100), >, 3 * missed);
}

/* The other side has a diagonal open three, away from a crowd of the rival's own stones. */
static void
test_open_three_is_blocked (void)
{
  static const unsigned ratings[] = { 2500, 2800, 3000, 3200, 3350 };
  g_autoptr (Arena) arena = load_game ("gomoku");
  g_autoptr (Snapshot) round = notation_read_moves (arena->rules, "g7 l10 g8 m11 f7 n12", NULL);
  g_autoptr (GArray) ends = notation_read_cells (arena->rules, "k9 o13", NULL);
  unsigned n_missed = 0;

  for (unsigned seed = 0; seed < 100; seed++) {
    Player player = arena_get_rival (arena, ratings[seed % G_N_ELEMENTS (ratings)]);
    ParlorMove move = choose (arena->rival, &round->moves, player, seed);

    n_missed +=
        move != g_array_index (ends, ParlorCell, 0) && move != g_array_index (ends, ParlorCell, 1);
  }
  g_assert_cmpuint (n_missed, <=, 2);
}

/* Without a stop, the general search would spend its whole budget on the largest board. */
static void
test_stopped (void)
{
  g_autoptr (Arena) arena = arena_new (line_game_get ((LineGame) { 19, 19, 5 }));
  ParlorRung aided = { .skill = TRAITS_MOST_UNAIDED_SKILL + 1 };
  Request request;

  request_init (&request, 1);
  request_cancel (&request);
  g_assert_cmpuint (rival_choose_at (arena->rival, NULL, 0, &aided, &request), <, 19 * 19);
  g_assert_cmpuint (request.work, <, 10000);
}

int
main (int argc, char **argv)
{
  static const char *const modules[] = { "four-in-a-row", "tic-tac-toe", "ultimate", "qubic",
                                         "gomoku" };

  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/rival/scale", test_scale);
  g_test_add_func ("/rival/bad-descriptions", test_bad_descriptions);
  g_test_add_func ("/rival/one-seed-gives-one-move", test_one_seed_gives_one_move);
  g_test_add_func ("/rival/strongest-is-the-best-level", test_strongest_is_the_best_level);
  g_test_add_func ("/rival/what-is-overlooked", test_what_is_overlooked);
  g_test_add_func ("/rival/unusual-rules", test_unusual_rules);
  g_test_add_func ("/rival/long-lines", test_long_lines);
  g_test_add_func ("/rival/stays-near", test_stays_near);
  g_test_add_func ("/rival/runs-stand-out", test_runs_stand_out);
  g_test_add_func ("/rival/open-three-is-blocked", test_open_three_is_blocked);
  g_test_add_func ("/rival/newcomers", test_newcomers);
  g_test_add_func ("/rival/stopped", test_stopped);
  g_test_add_func ("/rival/two-hundred-points", test_two_hundred_points);
  for (size_t i = 0; i < G_N_ELEMENTS (modules); i++) {
    g_autofree char *name = g_strconcat ("/rival/shipped-scales/", modules[i], NULL);

    g_test_add_data_func (name, modules[i], test_shipped_scales);
  }
  return g_test_run ();
}
