/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The solver is exact, the same on every processor, and keeps to its limits. */

#include "opponents/root.h"
#include "probe.h"

#include <unistd.h>

static Solver *
small_solver (void)
{
  return solver_new (processor_get_instructions (), SMALL_TABLE_SIZE);
}

static void
test_agrees_with_alpha_beta (void)
{
  g_autoptr (Solver) solver = small_solver ();
  Random random = { 2 };

  for (unsigned i = 0; i < rounds (300, 30000); i++) {
    Board board = quiet_board (26 + (int) i % 6, &random);
    ParlorRequest request = kit_request (0);
    ParlorValue best = analyze_best_move (solver, board, &request);
    int score = plain_score (board);

    g_assert_cmpint (value_to_score (board, best), ==, score);
    g_assert_cmpint (-plain_score (board_after (board, board_landing (board, best.move))), ==,
                     score);
  }
}

/* A change that is meant only to be faster leaves the count alone. */
static void
test_builds_visit_the_same_nodes (void)
{
  int scores[24] = { 0 };

  for (Instructions set = INSTRUCTIONS_PORTABLE; set <= processor_get_instructions (); set++) {
    g_autoptr (Solver) solver = solver_new (set, SMALL_TABLE_SIZE);
    Random random = { 4 };
    uint64_t work = 0;

    for (int i = 0; i < (int) G_N_ELEMENTS (scores); i++) {
      int score = solve_board (solver, quiet_board (16 + i % 8, &random), kit_request (0), &work);

      if (set != INSTRUCTIONS_PORTABLE)
        g_assert_cmpint (score, ==, scores[i]);
      scores[i] = score;
    }
    if (G_BYTE_ORDER == G_LITTLE_ENDIAN)
      g_assert_cmpuint (work, ==, 55747);
  }
}

static int
solve_sign (Solver *solver, Board board, const ParlorRequest *request)
{
  solver_begin (solver, request);
  if (solver_test (solver, board, 1, UINT64_MAX).lower >= 1)
    return 1;
  return solver_test (solver, board, 0, UINT64_MAX).lower >= 0 ? 0 : -1;
}

static void
check_set (const GArray *set, unsigned stride, ParlorRequest request)
{
  g_autoptr (Solver) solver = solver_new (processor_get_instructions (), SOLVER_DEFAULT_TABLE_SIZE);

  for (unsigned i = 0; i < set->len; i += stride) {
    const SolvedBoard *solved = &g_array_index (set, SolvedBoard, i);
    Board board = board_from_moves (solved->moves);
    int score = solved->is_sign_only ? solve_sign (solver, board, &request)
                                     : solve_board (solver, board, request, NULL);

    g_assert_cmpint (score, ==, solved->score);
  }
}

/* The quick run takes an even share of each set, and less of the dear ones. */
static void
test_solved_set (gconstpointer data)
{
  const char *name = data;
  g_autoptr (GArray) set = read_solved_set (name);
  unsigned n_quick = g_str_has_suffix (name, "easy") ? 100 : 10;

  if (set == NULL) {
    g_test_skip (NO_SOLVED_SETS);
    return;
  }
  check_set (set, rounds (MAX (1, set->len / n_quick), 1), kit_request (0));
  if (g_test_slow ())
    check_set (set, 1, request_without_book (1));
}

/* Whatever is called proved at a limit is what a whole analysis finds. */
static void
test_limit_of_work (void)
{
  g_autoptr (Solver) solver = small_solver ();
  unsigned n_proved = 0, n_estimated = 0;
  Random random = { 5 };

  for (int i = 0; i < 12; i++) {
    Board board = quiet_board (18, &random);
    ParlorValue whole[COLUMNS], partial[COLUMNS];
    Request request;
    size_t n_values;

    request_init (&request, 0);
    n_values = analyze_all_moves (solver, board, &request.options, whole);
    request.options.work_limit = request.work / 2 + 1;
    g_assert_cmpuint (analyze_all_moves (solver, board, &request.options, partial), ==, n_values);
    g_assert_cmpuint (request.work, <=, request.options.work_limit * 17 / 16 + 300);
    for (size_t j = 0; j < n_values; j++) {
      g_assert_cmpint (partial[j].move, ==, whole[j].move);
      g_assert_cmpint (ABS (partial[j].estimate), <=, 999);
      if (partial[j].proof == PARLOR_UNPROVED) {
        n_estimated++;
      } else {
        g_assert_cmpint (value_to_score (board, partial[j]), ==, value_to_score (board, whole[j]));
        n_proved++;
      }
    }
  }
  g_assert_cmpuint (n_proved, >, 10);
  g_assert_cmpuint (n_estimated, >, 10);
}

static void
test_estimates (void)
{
  g_autoptr (Solver) solver = small_solver ();
  ParlorRequest request = request_without_book (1);
  ParlorValue values[COLUMNS];
  int estimates[COLUMNS] = { 0 };

  request.work_limit = 20000;
  g_assert_cmpuint (analyze_all_moves (solver, (Board) { 0 }, &request, values), ==, COLUMNS);
  for (int i = 0; i < COLUMNS; i++) {
    g_assert_cmpint (values[i].proof, ==, PARLOR_UNPROVED);
    estimates[values[i].move] = values[i].estimate;
  }
  g_assert_cmpint (estimates[3], >, estimates[0]);
  g_assert_cmpint (analyze_best_move (solver, (Board) { 0 }, &request).move, ==, 3);
}

static size_t
mapped_size (void)
{
  g_autofree char *text = NULL;

  g_assert_true (g_file_get_contents ("/proc/self/statm", &text, NULL, NULL));
  return g_ascii_strtoull (text, NULL, 10) * sysconf (_SC_PAGESIZE);
}

static bool
stop_at_once (const ParlorRequest *request)
{
  return true;
}

static void
test_table_comes_and_goes (void)
{
  const ParlorPlugin *plugin = &four_in_a_row;
  const size_t slack = SOLVER_DEFAULT_TABLE_SIZE / 8;
  Board board = { 0 };
  ParlorRequest request = request_without_book (1);
  size_t resting = mapped_size ();
  void *engine = plugin->engine_new ();

  plugin->choose (engine, &board, "hard", &request);
  g_assert_cmpuint (mapped_size (), <, resting + slack);
  request.should_stop = stop_at_once;
  plugin->choose (engine, &board, "perfect", &request);
  g_assert_cmpuint (mapped_size (), >, resting + SOLVER_DEFAULT_TABLE_SIZE - slack);
  plugin->engine_free (engine);
  g_assert_cmpuint (mapped_size (), <, resting + slack);
}

int
main (int argc, char **argv)
{
  static const char *const sets[] = { "end-easy",     "middle-easy", "middle-medium", "begin-easy",
                                      "begin-medium", "begin-hard",  "eight-ply" };

  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/solver/agrees-with-alpha-beta", test_agrees_with_alpha_beta);
  g_test_add_func ("/solver/builds-visit-the-same-nodes", test_builds_visit_the_same_nodes);
  g_test_add_func ("/solver/limit-of-work", test_limit_of_work);
  g_test_add_func ("/solver/estimates", test_estimates);
  g_test_add_func ("/solver/table-comes-and-goes", test_table_comes_and_goes);
  for (size_t i = 0; i < G_N_ELEMENTS (sets); i++) {
    g_autofree char *path = g_strconcat ("/sets/", sets[i], NULL);

    g_test_add_data_func (path, sets[i], test_solved_set);
  }
  return g_test_run ();
}
