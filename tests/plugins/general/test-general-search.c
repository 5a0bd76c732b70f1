/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The general search, on the example plugin and on games of other shapes. */

#include "general-search.h"
#include "line-game.h"
#include "lines.h"

static const LineGame small_games[] = {
  { 4, 3, 3 },
  { 3, 3, 3, .line_loses = true },
  { 4, 3, 3, .has_gravity = true },
  { 4, 3, 3, .has_gravity = true, .line_loses = true },
  { 5, 2, 3, .is_exact = true },
  { 4, 4, 4, .forbids_crosses = true },
  { 4, 4, 4, .square_wins = true },
  { 4, 3, 3, .corners_win = true },
  { 4, 3, 4, .near_miss_loses = true },
  { 6, 3, 3, .block_size = 3 },
  { 6, 3, 3, .block_size = 3, .needs_two_blocks = true },
  { 3, 2, 3, .layers = 2 },
  { 4, 3, 3, .hides_lines = true },
};

static size_t
analyze (const ParlorPlugin *game, const void *position, ParlorRequest request, ParlorValue *values)
{
  return general_search_analyze (game, position, &request, values);
}

static ParlorMove
choose (const ParlorPlugin *game, const void *position, const char *level, ParlorRequest request)
{
  return general_search_choose (game, position, level, &request);
}

static ParlorRequest
request_work (uint64_t seed, uint64_t work_limit)
{
  ParlorRequest request = kit_request (seed);

  request.work_limit = work_limit;
  return request;
}

static void
test_example_positions (void)
{
  uint64_t counts[13];
  uint64_t total = 0;

  kit_count_positions (parlor_plugin_get (), 12, counts);
  for (size_t i = 0; i < G_N_ELEMENTS (counts); i++)
    total += counts[i];
  g_assert_cmpuint (total, ==, 111973);
}

static void
test_example_values (void)
{
  static const int plies_to_win[] = { 9, 7, 7, 9, 0, 7, 7, 0, 9, 7, 7, 9 };
  const ParlorPlugin *game = parlor_plugin_get ();
  ParlorValue values[PARLOR_MAX_CELLS];
  Position position = { 0 };

  g_assert_cmpuint (analyze (game, &position, kit_request (1), values), ==, 12);
  for (size_t i = 0; i < 12; i++) {
    int plies = plies_to_win[values[i].move];

    g_assert_cmpint (values[i].proof, ==, plies > 0 ? PARLOR_PROVED_WIN : PARLOR_PROVED_LOSS);
    if (plies > 0)
      g_assert_cmpint (values[i].plies, ==, plies);
  }
}

/* Positions this large overflow the table, so that entries get replaced. */
static void
test_full_table (void)
{
  ParlorValue roomy[PARLOR_MAX_CELLS];
  ParlorValue cramped[PARLOR_MAX_CELLS];
  const ParlorPlugin *game = line_game_get ((LineGame) { 4, 4, 4 });
  Position position;
  size_t n_values;

  kit_random_position (game, &position, 3, &(Random) { 1 });
  n_values = analyze (game, &position, kit_request (1), roomy);

  game = line_game_get ((LineGame) { 4, 4, 4, .is_padded = true });
  analyze (game, &position, kit_request (1), cramped);
  for (size_t i = 0; i < n_values; i++) {
    g_assert_cmpint (cramped[i].proof, !=, PARLOR_UNPROVED);
    g_assert_cmpint (kit_compare_values (cramped[i], roomy[i]), ==, 0);
  }
}

static void
check_against_minimax (const ParlorPlugin *game, const void *position, Random *random)
{
  ParlorValue whole[PARLOR_MAX_CELLS];
  ParlorValue cut_short[PARLOR_MAX_CELLS];
  size_t n_values = analyze (game, position, kit_request (1), whole);
  ParlorValue best = { .proof = PARLOR_PROVED_LOSS };
  ParlorMove chosen = choose (game, position, "perfect", kit_request (random_next (random)));

  analyze (game, position,
           request_work (1, 1 + random_below (random, 1U << (6 + random_below (random, 9)))),
           cut_short);
  for (size_t i = 0; i < n_values; i++) {
    ParlorValue truth = kit_minimax (game, position, whole[i].move, PARLOR_MAX_CELLS);

    g_assert_cmpint (kit_compare_values (whole[i], truth), ==, 0);
    if (cut_short[i].proof != PARLOR_UNPROVED)
      g_assert_cmpint (kit_compare_values (cut_short[i], truth), ==, 0);
    if (kit_compare_values (truth, best) > 0)
      best = truth;
  }
  g_assert_cmpint (
      kit_compare_values (kit_minimax (game, position, chosen, PARLOR_MAX_CELLS), best), ==, 0);
}

/* An undecided position of random play that has at most so many empty cells, or else the fullest of
 * many tries. */
static void
find_late_position (const ParlorPlugin *game, unsigned n_empty, Random *random, Position *position)
{
  size_t most_plies = 0;

  for (unsigned try = 0; try < 1000 && most_plies + n_empty < count_cells (game); try++) {
    Position next = { 0 };

    for (size_t plies = 0;
         plies + n_empty <= count_cells (game) && game->result (&next) == PARLOR_UNDECIDED;
         plies++) {
      if (plies >= most_plies) {
        most_plies = plies;
        *position = next;
      }
      game->play (&next, kit_random_move (game, &next, random));
    }
  }
}

static void
test_agrees_with_minimax (void)
{
  Random random = { 1 };

  for (size_t i = 0; i < G_N_ELEMENTS (small_games); i++) {
    const ParlorPlugin *game = line_game_get (small_games[i]);

    for (unsigned sample = 0; sample < 42; sample++) {
      Position position;

      find_late_position (game, 2 + sample % 7, &random, &position);
      check_against_minimax (game, &position, &random);
    }
  }
}

static void
test_wins_and_blocks_on_the_largest_board (void)
{
  static const ParlorMove moves[] = { 0, 100, 1, 102, 2, 140, 3, 220 };
  const ParlorPlugin *game = line_game_get ((LineGame) { 19, 19, 5 });
  Position position = { 0 };

  for (size_t i = 0; i < G_N_ELEMENTS (moves) - 1; i++)
    game->play (&position, moves[i]);
  g_assert_cmpuint (choose (game, &position, "normal", kit_request (1)), ==, 4);
  g_assert_cmpuint (choose (game, &position, "hard", kit_request (1)), ==, 4);

  game->play (&position, moves[G_N_ELEMENTS (moves) - 1]);
  g_assert_cmpuint (choose (game, &position, "easy", kit_request (1)), ==, 4);
  g_assert_cmpuint (choose (game, &position, "hard", kit_request (1)), ==, 4);
}

static void
test_blocks_half_a_fork (void)
{
  static const ParlorMove moves[] = { 0, 4, 8, 2, 6 }; /* threatening 3 and 7 */
  const ParlorPlugin *game = line_game_get ((LineGame) { 3, 3, 3 });
  unsigned answers = 0;
  Position position = { 0 };

  for (size_t i = 0; i < G_N_ELEMENTS (moves); i++)
    game->play (&position, moves[i]);
  for (uint64_t seed = 0; seed < 40; seed++)
    answers |= 1U << choose (game, &position, "normal", kit_request (seed));
  g_assert_cmphex (answers, ==, 1U << 3 | 1U << 7);
}

static void
test_random_among_equals (void)
{
  const ParlorPlugin *game = line_game_get ((LineGame) { 3, 3, 3 });
  unsigned answers = 0;
  Position position = { 0 };

  game->play (&position, 4);
  for (uint64_t seed = 0; seed < 40; seed++)
    answers |= 1U << choose (game, &position, "hard", kit_request (seed));
  g_assert_cmpuint (answers, ==, 0505); /* each corner, and no edge */
}

static void
test_seed_alone_decides (void)
{
  const ParlorPlugin *game = line_game_get ((LineGame) { 7, 7, 5 });
  Random random = { 1 };

  for (uint64_t seed = 0; seed < 20; seed++) {
    ParlorRequest request = request_work (seed, 10000);
    Position position;
    ParlorMove first;

    kit_random_position (game, &position, seed, &random);
    first = choose (game, &position, "hard", request);
    choose (game, &position, "hard", request_work (seed + 1, 10000));
    g_assert_cmpuint (choose (game, &position, "hard", request), ==, first);
  }
}

static void
test_estimates (void)
{
  const ParlorPlugin *game = line_game_get ((LineGame) { 7, 7, 5 });
  ParlorValue values[PARLOR_MAX_CELLS];
  Position position = { 0 };

  analyze (game, &position, request_work (1, 1000000), values);
  g_assert_cmpint (values[24].estimate, >, 0);
  for (size_t edge = 0; edge < 7; edge++)
    g_assert_cmpint (values[24].estimate, >, values[edge].estimate);

  ParlorRequest hint = request_work (1, 1000000);
  hint.best_only = true;
  g_assert_cmpuint (analyze (game, &position, hint, values), ==, 1);
  g_assert_cmpint (ABS (values[0].move % 7 - 3), <=, 1);
  g_assert_cmpint (ABS (values[0].move / 7 - 3), <=, 1);
}

static void
test_ladder (void)
{
  const ParlorPlugin *game = parlor_plugin_get ();

  g_assert_cmpuint (kit_play_match (game, "easy", NULL, 100, 0, 1).losses, >, 10);
  g_assert_cmpfloat (kit_match_share (kit_play_match (game, "normal", "easy", 100, 0, 1)), >=,
                     0.55);
  g_assert_cmpfloat (kit_match_share (kit_play_match (game, "hard", "normal", 100, 0, 1)), >=,
                     0.55);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/example/positions", test_example_positions);
  g_test_add_func ("/example/values", test_example_values);
  g_test_add_func ("/example/ladder", test_ladder);
  g_test_add_func ("/general/agrees-with-minimax", test_agrees_with_minimax);
  g_test_add_func ("/general/full-table", test_full_table);
  g_test_add_func ("/general/wins-and-blocks", test_wins_and_blocks_on_the_largest_board);
  g_test_add_func ("/general/blocks-half-a-fork", test_blocks_half_a_fork);
  g_test_add_func ("/general/random-among-equals", test_random_among_equals);
  g_test_add_func ("/general/seed-alone-decides", test_seed_alone_decides);
  g_test_add_func ("/general/estimates", test_estimates);
  return g_test_run ();
}
