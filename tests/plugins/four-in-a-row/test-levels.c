/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Each level plays as it is described. */

#include "opponents/levels.h"
#include "opponents/lookahead.h"
#include "opponents/root.h"
#include "probe.h"

static const ParlorPlugin *plugin;
static Solver *solver;

static bool
has_perfect (void)
{
  return g_str_equal (plugin->opponents[plugin->n_opponents - 1].id, "perfect");
}

static Cells
choose (Board board, const char *level, uint64_t seed)
{
  ParlorRequest request = kit_request (seed);

  return board_landing (board, plugin->choose (solver, &board, level, &request));
}

static Cells
gather_choices (Board board, const char *level, unsigned n_seeds)
{
  Cells moves = 0;

  for (unsigned seed = 0; seed < n_seeds; seed++)
    moves |= choose (board, level, seed);
  return moves;
}

/* One move in three is random, and that falls on every column alike. */
static void
test_easy_slips (void)
{
  static const char *const urgent[] = { "121212", "12121" };
  const int n_seeds = 7000;

  for (size_t i = 0; i < G_N_ELEMENTS (urgent); i++) {
    int counts[COLUMNS] = { 0 };

    for (int seed = 0; seed < n_seeds; seed++)
      counts[cell_column (choose (board_from_moves (urgent[i]), "easy", seed))]++;
    g_assert_cmpfloat_with_epsilon (counts[0], n_seeds * (2 + 1.0 / COLUMNS) / 3, 150);
    for (int column = 1; column < COLUMNS; column++)
      g_assert_cmpfloat_with_epsilon (counts[column], n_seeds / 3.0 / COLUMNS, 70);
  }
}

static bool
can_force_win (Board board, int plies)
{
  if (board_winning_moves (board) != 0)
    return true;
  if (plies < 3)
    return false;

  for (Cells moves = board_safe_moves (board); moves != 0; moves ^= cells_first (moves)) {
    Board next = board_after (board, cells_first (moves));
    Cells answers = board_safe_moves (next);

    while (answers != 0 && can_force_win (board_after (next, cells_first (answers)), plies - 2))
      answers ^= cells_first (answers);
    if (answers == 0 && board_playable (next) != 0)
      return true;
  }
  return false;
}

/* How often, in percent, the level keeps clear of a defeat or finds a win on just that ply. */
static int
foresight (const char *level, int plies)
{
  const int n_boards = 60;
  Random random = { plies };
  int n_seen = 0;

  for (int n_tried = 0; n_tried < n_boards;) {
    Board board =
        quiet_board (N_CELLS * 2 / 7 + (int) random_below (&random, N_CELLS * 2 / 7), &random);
    LookaheadPlan plan = { board_playable (board), plies, INT16_MAX };
    Budget budget = budget_new (NULL, BUDGET_UNLIMITED);
    int decisive = (plies % 2 == 1 ? 1 : -1) * (LOOKAHEAD_WIN - board_ply (board) - plies);
    bool matters = false;
    Lookahead lookahead;

    /* A small board has few long wins, and this rules out the rest far sooner. */
    if (plies % 2 == 1 && !can_force_win (board, plies))
      continue;
    lookahead = look_ahead (board, &plan, &budget);
    for (int column = 0; column < COLUMNS; column++)
      matters |= lookahead.values[column] == decisive;
    if (!matters || (plies % 2 == 0 && lookahead_is_decisive (lookahead.best)))
      continue;
    n_tried++;
    n_seen += (lookahead.values[cell_column (choose (board, level, n_tried))] == decisive) ==
              (plies % 2 == 1);
  }
  return 100 * n_seen / n_boards;
}

static void
test_horizons (void)
{
  g_assert_cmpint (foresight ("easy", 2), >=, 70);
  g_assert_cmpint (foresight ("easy", 5), <, 70);
  g_assert_cmpint (foresight ("normal", 4), ==, 100);
  g_assert_cmpint (foresight ("normal", 5), ==, 100);
  g_assert_cmpint (foresight ("normal", 7), <, 100);
  g_assert_cmpint (foresight ("hard", 7), ==, 100);
}

static void
test_lookahead_agrees_with_minimax (void)
{
  Random random = { 3 };

  for (unsigned i = 0; i < 100; i++) {
    Board board = quiet_board (N_CELLS - 10 + (int) i % 8, &random);
    LookaheadPlan plan = { board_playable (board), N_CELLS, 0 };
    Budget budget = budget_new (NULL, BUDGET_UNLIMITED);
    int best = look_ahead (board, &plan, &budget).best;
    int winners_discs = (LOOKAHEAD_WIN - ABS (best) + 1) / 2;

    g_assert_cmpint (ABS (plain_score (board)), ==,
                     best == 0 ? 0 : DISCS_A_SIDE + 1 - winners_discs);
    g_assert_cmpint (plain_score (board) > 0, ==, best > 0);
  }
}

static void
test_normal_varies (void)
{
  Random random = { 4 };
  int n_varied = 0;

  for (int i = 0; i < 40; i++) {
    Board board = quiet_board (i % 12, &random);
    LookaheadPlan plan = { board_playable (board), 5, INT16_MAX };
    Budget budget = budget_new (NULL, BUDGET_UNLIMITED);
    Lookahead lookahead = look_ahead (board, &plan, &budget);
    Cells moves = gather_choices (board, "normal", 12);

    n_varied += cells_are_several (moves);
    for (; moves != 0; moves ^= cells_first (moves))
      g_assert_cmpint (lookahead.values[cell_column (moves)], >=, lookahead.best - 3);
  }
  g_assert_cmpint (n_varied, >=, 15);
}

static void
test_wins_and_blocks (void)
{
  Random random = { 5 };

  for (int n_tried = 0; n_tried < 400;) {
    Board board = random_board (N_CELLS * 2 / 5 + n_tried % (N_CELLS * 2 / 5), &random);
    Cells wins = board_winning_moves (board);
    Cells right = wins != 0 ? wins : board_blocking_moves (board);

    if (right == 0)
      continue;
    n_tried++;
    for (size_t level = 1; level < plugin->n_opponents; level++)
      g_assert_cmpuint (choose (board, plugin->opponents[level].id, n_tried) & right, !=, 0);
  }
}

static uint64_t
work_of_hard (const char *moves, uint64_t work_limit)
{
  Board board = board_from_moves (moves);
  Request request;

  request_init (&request, 0);
  request.options.work_limit = work_limit;
  plugin->choose (solver, &board, "hard", &request.options);
  return request.work;
}

static void
test_hard_budget (void)
{
  g_assert_cmpuint (work_of_hard ("", 0), ==, IS_STANDARD_SIZE ? 600000 : HARD_NODES);
  g_assert_cmpuint (work_of_hard ("4453", 0), ==, HARD_NODES);
  g_assert_cmpuint (work_of_hard ("4453", 5000), ==, 5000);
  g_assert_cmpuint (work_of_hard ("", HARD_NODES + 1000), ==, HARD_NODES + 1000);
  /* A double threat is one move away. */
  g_assert_cmpuint (work_of_hard ("3344", 0), <, 1000);
}

static void
test_hard_depth (void)
{
  Random random = { 6 };

  for (int ply = 0; ply < 6; ply++) {
    Board board = quiet_board (ply, &random);
    LookaheadPlan plan = { board_playable (board), N_CELLS, 0 };
    Budget budget = budget_new (NULL, HARD_NODES);
    Lookahead lookahead = look_ahead (board, &plan, &budget);

    if (!lookahead_is_decisive (lookahead.best)) {
      g_assert_cmpint (lookahead.depth, >=, 8);
      g_assert_cmpint (lookahead.depth, <=, 16);
    }
  }
}

/* Where the solver cannot finish, a hint in the default time is still as good as hard's move. */
static void
test_early_estimates (void)
{
  Random random = { 10 };

  for (int ply = 0; ply < 12; ply += 3) {
    Board board = quiet_board (ply, &random);
    LookaheadPlan plan = { board_playable (board), N_CELLS, 0 };
    Budget budget = budget_new (NULL, HARD_NODES);
    Lookahead hard = look_ahead (board, &plan, &budget);
    ParlorRequest request = kit_request (0);
    Root root;

    request.time_limit = 2000;
    request.best_only = true;
    root_begin (&root, solver, board, plan.moves, &request);
    g_assert_cmpint (root.foresight.depth, >=, hard.depth);
    g_assert_cmpint (root.foresight.values[root_guess_best (&root).move], ==, root.foresight.best);
  }
}

/* The board is its own mirror image and its centre is full, so every move has an equal. */
static void
test_equal_moves (void)
{
  Board board = board_from_moves ("444444");

  for (size_t level = 0; level < plugin->n_opponents; level++) {
    Cells moves = gather_choices (board, plugin->opponents[level].id, 8);

    g_assert_cmpuint (moves & cells_mirror (moves), !=, 0);
  }
}

static void
test_perfect_picks_every_best_move (void)
{
  Random random = { 7 };

  for (unsigned i = 0; i < rounds (60, 2000); i++) {
    Board board = quiet_board (N_CELLS - 14 + (int) i % 10, &random);
    int best = plain_score (board);
    Cells best_moves = 0;

    for (Cells rest = board_playable (board); rest != 0; rest ^= cells_first (rest)) {
      if (-plain_score (board_after (board, cells_first (rest))) == best)
        best_moves |= cells_first (rest);
    }
    g_assert_cmphex (gather_choices (board, "perfect", 100), ==, best_moves);
  }
}

static void
test_perfect_ignores_its_past (void)
{
  Random random = { 8 };

  for (int seed = 0; seed < 12; seed++) {
    g_autoptr (Solver) fresh = solver_new (processor_get_instructions (), SMALL_TABLE_SIZE);
    Board board = quiet_board (MAX (N_CELLS - 24, 2), &random);
    ParlorRequest request = kit_request (seed);
    int column = choose_perfect (fresh, board, &request);

    gather_choices (board, "perfect", 5);
    request.threads = 2;
    g_assert_cmpint (choose_perfect (solver, board, &request), ==, column);
  }
}

/* NULL moves at random. */
static void
test_perfect_wins_what_it_starts (void)
{
  static const char *const levels[] = { NULL, "easy", "normal", "hard", "perfect" };
  Random random = { 9 };

  for (unsigned i = 0; i < G_N_ELEMENTS (levels) * rounds (1, 40); i++) {
    const char *level = levels[i % G_N_ELEMENTS (levels)];
    Board board = { 0 };

    while (!board_is_over (board)) {
      const char *mover = board_starter_moves (board) ? "perfect" : level;

      board = board_after (board, mover != NULL ? choose (board, mover, random_next (&random))
                                                : cells_pick (board_playable (board), &random));
    }
    g_assert_cmpint (plugin->result (&board), ==, PARLOR_FIRST_WON);
  }
}

static void
test_perfect_never_loses (void)
{
  static const char *const levels[] = { NULL, "easy", "normal", "hard", "perfect" };

  for (size_t i = 0; i < G_N_ELEMENTS (levels); i++)
    g_assert_cmpuint (kit_play_match (plugin, "perfect", levels[i], rounds (2, 200), 0, 2).losses,
                      ==, 0);
}

static KitMatch
check_rung (const char *level, const char *lower_level, unsigned n_rounds)
{
  KitMatch match = kit_play_match (plugin, level, lower_level, n_rounds, 0, 1);

  g_test_message ("%s against %s: %u won, %u drawn, %u lost", level,
                  lower_level != NULL ? lower_level : "random moves", match.wins, match.draws,
                  match.losses);
  g_assert_cmpfloat (kit_match_share (match), >=, 0.55);
  return match;
}

static void
test_ladder (void)
{
  /* A child should win now and then. */
  g_assert_cmpuint (check_rung ("easy", NULL, 1000).losses, >=, 20);
  check_rung ("normal", "easy", rounds (60, 1000));
  check_rung ("hard", "normal", rounds (N_CELLS < 42 ? 40 : 4, 100));
  if (has_perfect ())
    check_rung ("perfect", "hard", rounds (IS_STANDARD_SIZE ? 2 : 20, 60));
}

int
main (int argc, char **argv)
{
  g_autoptr (Solver) engine = solver_new (processor_get_instructions (), SOLVER_DEFAULT_TABLE_SIZE);

  g_test_init (&argc, &argv, NULL);
  plugin = &four_in_a_row;
  solver = engine;
  g_test_add_func ("/levels/easy-slips", test_easy_slips);
  g_test_add_func ("/levels/horizons", test_horizons);
  g_test_add_func ("/levels/lookahead-agrees-with-minimax", test_lookahead_agrees_with_minimax);
  g_test_add_func ("/levels/normal-varies", test_normal_varies);
  g_test_add_func ("/levels/wins-and-blocks", test_wins_and_blocks);
  g_test_add_func ("/levels/hard-budget", test_hard_budget);
  g_test_add_func ("/matches/ladder", test_ladder);
  if (has_perfect ()) {
    g_test_add_func ("/levels/perfect-picks-every-best-move", test_perfect_picks_every_best_move);
    g_test_add_func ("/levels/perfect-ignores-its-past", test_perfect_ignores_its_past);
  } else {
    g_test_add_func ("/levels/early-estimates", test_early_estimates);
  }
  if (IS_STANDARD_SIZE) {
    g_test_add_func ("/levels/hard-depth", test_hard_depth);
    g_test_add_func ("/levels/equal-moves", test_equal_moves);
    g_test_add_func ("/matches/perfect-wins-what-it-starts", test_perfect_wins_what_it_starts);
  } else if (has_perfect ()) {
    g_test_add_func ("/matches/perfect-never-loses", test_perfect_never_loses);
  }
  return g_test_run ();
}
