/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* What the general search makes of a game's lines, and how it plays five in a line by them. With
 * "-m slow" it tries many more cases. */

#include "general-search.h"
#include "line-game.h"
#include "trial.h"

#include <stdlib.h>
#include <string.h>

#define WIDTH 15
#define HINT_WORK 400000

static const LineGame five = { WIDTH, WIDTH, 5 };
static const ParlorPlugin *game;

static unsigned
count_cases (unsigned quick)
{
  return g_test_slow () ? 25 * quick : quick;
}

static ParlorMove
parse_move (const char *name)
{
  return (strtol (name + 1, NULL, 10) - 1) * game->columns + name[0] - 'a';
}

static Position
position_after (const char *moves)
{
  g_auto (GStrv) names = g_strsplit (moves, " ", -1);
  Position position = { 0 };

  for (char **name = names; *name != NULL; name++)
    game->play (&position, parse_move (*name));
  return position;
}

static ParlorRequest
request_work (uint64_t seed, uint64_t work_limit)
{
  ParlorRequest request = kit_request (seed);

  request.work_limit = work_limit;
  return request;
}

static ParlorMove
choose_hard (const Position *position, uint64_t seed, uint64_t work_limit)
{
  ParlorRequest request = request_work (seed, work_limit);

  return general_search_choose (game, position, "hard", &request);
}

static ParlorValue
get_hint (const Position *position, uint64_t seed, uint64_t work_limit)
{
  ParlorRequest request = request_work (seed, work_limit);
  ParlorValue values[PARLOR_MAX_CELLS];

  request.best_only = true;
  g_assert_cmpuint (general_search_analyze (game, position, &request, values), ==, 1);
  return values[0];
}

/* Whether the side can force a win within so many plies, by the rules and with no table or order.
 */
static bool
forces_win (const void *position, ParlorSide side, unsigned plies)
{
  _Alignas (max_align_t) unsigned char next[PARLOR_MAX_POSITION_SIZE];
  ParlorMove moves[PARLOR_MAX_CELLS];
  bool is_own_turn;

  if (game->result (position) != PARLOR_UNDECIDED || plies == 0)
    return game->result (position) == (ParlorResult) side;

  is_own_turn = game->to_move (position) == side;
  for (size_t n = game->legal_moves (position, moves); n > 0; n--) {
    memcpy (next, position, game->position_size);
    game->play (next, moves[n - 1]);
    if (forces_win (next, side, plies - 1) == is_own_turn)
      return is_own_turn;
  }
  return !is_own_turn;
}

static bool
loses_in_two (Position position, ParlorMove move)
{
  ParlorSide other = other_side (game->to_move (&position));

  game->play (&position, move);
  return forces_win (&position, other, 3);
}

static bool
has_safe_move (const Position *position)
{
  ParlorMove moves[PARLOR_MAX_CELLS];

  for (size_t n = game->legal_moves (position, moves); n > 0; n--)
    if (!loses_in_two (*position, moves[n - 1]))
      return true;
  return false;
}

/* The lines */

static void
test_counts (void)
{
  static const struct {
    LineGame game;
    unsigned n_lines;
  } cases[] = {
    { { 3, 3, 3 }, 8 },
    { { 7, 6, 4, .has_gravity = true }, 69 },
    { { 4, 4, 4, .layers = 4 }, 76 },
    { { 9, 9, 3, .block_size = 3 }, 9 * 8 },
    { { 15, 15, 5 }, 572 },
    { { 1, 19, 19 }, 1 },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (Lines) lines = lines_new (line_game_get (cases[i].game));

    g_assert_cmpuint (lines->lines->len, ==, cases[i].n_lines);
  }
}

/* A cell is said to complete a line just when a move there wins, however the board came about. */
static void
test_threats_follow_the_board (void)
{
  static const LineGame games[] = {
    { 7, 6, 4, .has_gravity = true },
    { 4, 4, 4, .layers = 4 },
    { 8, 8, 3, .block_size = 4 },
  };
  Random random = { 1 };

  for (size_t i = 0; i < G_N_ELEMENTS (games); i++) {
    g_autoptr (Lines) lines = lines_new (game = line_game_get (games[i]));
    unsigned n_wins = 0;

    for (unsigned sample = 0; sample < 100; sample++) {
      ParlorMove moves[PARLOR_MAX_CELLS];
      const Prospects *prospects;
      Position position;

      kit_random_position (game, &position, sample % 20, &random);
      lines_set_position (lines, &position);
      prospects = lines_get_prospects (lines, game->to_move (&position));
      for (size_t n = game->legal_moves (&position, moves); n > 0; n--) {
        bool wins = kit_minimax (game, &position, moves[n - 1], 1).proof == PARLOR_PROVED_WIN;

        g_assert_cmpint (prospects->cell_lacking[1][lines_find_cell (lines, moves[n - 1])] > 0, ==,
                         wins);
        n_wins += wins;
      }
    }
    g_assert_cmpuint (n_wins, >, 0);
  }
}

static void
test_trial (void)
{
  static const struct {
    LineGame game;
    bool lines_win;
  } cases[] = {
    { { 3, 3, 3 }, true },
    { { 15, 15, 5 }, true },
    { { 19, 19, 8 }, true },
    { { 7, 6, 4, .has_gravity = true }, true },
    { { 4, 4, 4, .layers = 4 }, true },
    { { 11, 11, 5, .is_exact = true }, true },
    { { 10, 10, 4, .block_size = 5 }, true },
    { { 9, 9, 5, .corners_win = true }, true },
    { { 6, 6, 3, .line_loses = true }, false },
    { { 6, 6, 4, .near_miss_loses = true }, false },
    { { 8, 8, 5, .square_wins = true }, false },
    { { 9, 9, 3, .block_size = 3, .needs_two_blocks = true }, false },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (Lines) lines = lines_new (line_game_get (cases[i].game));
    Budget budget = budget_new (NULL, BUDGET_UNLIMITED);

    g_assert_cmpint (trial_shows_that_lines_win (lines, &budget), ==, cases[i].lines_win);
  }
}

/* Five in a line */

static void
assert_blocks_the_three (ParlorMove move)
{
  g_assert_true (move == parse_move ("g8") || move == parse_move ("k8"));
}

static void
test_answers_an_open_three (void)
{
  Position position;

  game = line_game_get (five);
  position = position_after ("h8 a1 i8 a15 j8");
  for (uint64_t seed = 0; seed < count_cases (4); seed++) {
    assert_blocks_the_three (choose_hard (&position, seed, 0));
    assert_blocks_the_three (get_hint (&position, seed, HINT_WORK).move);
    /* This is less than a look at every answer to every move. */
    assert_blocks_the_three (choose_hard (&position, seed, 10000));
    assert_blocks_the_three (get_hint (&position, seed, 10000).move);
  }
}

static void
test_answers_it_without_lines (void)
{
  Position position;

  game = line_game_get ((LineGame) { WIDTH, WIDTH, 5, .hides_lines = true });
  position = position_after ("h8 a1 i8 a15 j8");
  /* The limit spares a slow build the backstop of processor time. */
  for (uint64_t seed = 0; seed < count_cases (1); seed++)
    assert_blocks_the_three (choose_hard (&position, seed, 1000000));
}

static void
test_analysis_of_an_open_three (void)
{
  ParlorRequest request = request_work (1, 2000000);
  ParlorValue values[PARLOR_MAX_CELLS];
  Position position;

  game = line_game_get (five);
  position = position_after ("h8 a1 i8 a15 j8");
  for (size_t n = general_search_analyze (game, &position, &request, values); n > 0; n--) {
    const ParlorValue *value = &values[n - 1];
    bool blocks = value->move == parse_move ("g8") || value->move == parse_move ("k8");

    g_assert_cmpint (value->proof, ==, blocks ? PARLOR_UNPROVED : PARLOR_PROVED_LOSS);
    g_assert_cmpint (value->plies, ==, blocks ? 0 : 4);
  }
}

/* Three of the first side in the middle of six free cells, solid or split, among strays. */
static Position
make_open_three (Random *random)
{
  static const int steps[] = { 1, WIDTH, WIDTH + 1, WIDTH - 1 };
  int step = steps[random_below (random, G_N_ELEMENTS (steps))];
  int column = (int) random_below (random, WIDTH - 5) + (step == WIDTH - 1 ? 5 : 0);
  int first = (int) random_below (random, WIDTH - 5) * WIDTH + column;
  int gap = 1 + (int) random_below (random, 4);
  unsigned n_strays = 2 + 2 * random_below (random, 6);
  Position position = { 0 };
  int place = 0;

  for (unsigned ply = 0; ply < n_strays + 3; ply++) {
    int cell;

    if (ply % 2 == 0 && ply + 2 >= n_strays) {
      place += place + 1 == gap ? 2 : 1;
      cell = first + place * step;
    } else {
      do
        cell = kit_random_move (game, &position, random);
      while (cell >= first && cell <= first + 5 * step && (cell - first) % step == 0);
    }
    game->play (&position, cell);
  }
  return position;
}

static void
test_answers_any_open_three (void)
{
  Random random = { 1 };

  game = line_game_get (five);
  for (uint64_t seed = 0; seed < count_cases (12); seed++) {
    Position position = make_open_three (&random);

    g_assert_true (loses_in_two (position, kit_random_move (game, &position, &random)) ||
                   loses_in_two (position, kit_random_move (game, &position, &random)));
    /* The strays may have made a second threat. */
    if (loses_in_two (position, choose_hard (&position, seed, seed % 4 * 50000)))
      g_assert_false (has_safe_move (&position));
  }
}

/* From a round between a hasty hard and chance, where a careless move loses in two. */
static Position
find_danger (Random *random)
{
  Position position = { 0 };
  unsigned least_plies = 4 + random_below (random, count_cells (game) / 8);

  for (unsigned plies = 0;; plies++) {
    ParlorMove careless = kit_random_move (game, &position, random);

    if (plies >= least_plies && loses_in_two (position, careless))
      return position;
    game->play (&position, random_below (random, 3) == 0
                               ? careless
                               : choose_hard (&position, random_next (random), 8000));
    if (game->result (&position) != PARLOR_UNDECIDED)
      position = (Position) { 0 };
  }
}

static void
test_hint_is_safe (gconstpointer line_game)
{
  Random random = { 1 };

  game = line_game_get (*(const LineGame *) line_game);
  for (uint64_t seed = 0; seed < count_cases (4); seed++) {
    Position position = find_danger (&random);
    ParlorValue hint = get_hint (&position, seed, HINT_WORK);

    if (loses_in_two (position, hint.move))
      g_assert_false (has_safe_move (&position));
  }
}

/* The second side has an open three, so that only fours will do: f2, f6, j6 and an open one. */
static void
test_follows_a_chain_of_threats (void)
{
  Position position;

  game = line_game_get (five);
  position = position_after ("b2 a2 c2 f1 d2 e6 f3 g5 f4 e3 g6 o1 h6 c12 j7 d12 j8 e12");
  g_assert_cmpuint (choose_hard (&position, 1, 0), ==, parse_move ("f2"));
  for (uint64_t ply = 0; ply < 9; ply++)
    game->play (&position, choose_hard (&position, ply, 200000));
  g_assert_cmpint (game->result (&position), ==, PARLOR_FIRST_WON);
}

/* The lines win this game too, and show nothing of the danger. */
static void
test_sees_a_win_off_the_lines (void)
{
  Position position;

  game = line_game_get ((LineGame) { 9, 9, 5, .corners_win = true });
  position = position_after ("a1 e5 i1 e6 a9");
  g_assert_cmpuint (choose_hard (&position, 1, 0), ==, parse_move ("i9"));

  /* Here a9 would threaten both a5 and the last corner. */
  position = position_after ("a1 a4 i1 e5 a8 e6 a7 f5 a6");
  g_assert_true (loses_in_two (position, parse_move ("e4")));
  for (uint64_t seed = 0; seed < count_cases (2); seed++)
    g_assert_false (loses_in_two (position, choose_hard (&position, seed, 0)));
}

int
main (int argc, char **argv)
{
  static const LineGame with_gravity = { 7, 6, 4, .has_gravity = true };
  static const LineGame with_squares = { 8, 8, 5, .square_wins = true };
  static const LineGame with_crosses = { 9, 9, 5, .forbids_crosses = true };
  static const LineGame misere = { 6, 6, 3, .line_loses = true };

  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/general/lines/counts", test_counts);
  g_test_add_func ("/general/lines/threats", test_threats_follow_the_board);
  g_test_add_func ("/general/lines/trial", test_trial);
  g_test_add_func ("/general/lines/win-off-the-lines", test_sees_a_win_off_the_lines);
  g_test_add_func ("/general/open-three/answer", test_answers_an_open_three);
  g_test_add_func ("/general/open-three/without-lines", test_answers_it_without_lines);
  g_test_add_func ("/general/open-three/analysis", test_analysis_of_an_open_three);
  g_test_add_func ("/general/open-three/anywhere", test_answers_any_open_three);
  g_test_add_data_func ("/general/safe-hint/five", &five, test_hint_is_safe);
  g_test_add_data_func ("/general/safe-hint/gravity", &with_gravity, test_hint_is_safe);
  g_test_add_data_func ("/general/safe-hint/squares", &with_squares, test_hint_is_safe);
  g_test_add_data_func ("/general/safe-hint/forbidden", &with_crosses, test_hint_is_safe);
  g_test_add_data_func ("/general/safe-hint/misere", &misere, test_hint_is_safe);
  g_test_add_func ("/general/chain-of-threats", test_follows_a_chain_of_threats);
  return g_test_run ();
}
