/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The solver gives every move the value that plain minimax does, on seeded rounds of its own. */

#include "minimax.h"
#include "opponents/levels.h"
#include "opponents/root.h"
#include "probe.h"
#include "solver/zugzwang.h"

/* From here on minimax takes milliseconds, and before it soon takes seconds. */
#define FIRST_CHEAP_PLY (N_CELLS - (N_CELLS < 42 ? 18 : 20))

typedef struct {
  Board board;
  size_t n_moves;
  int values[COLUMNS]; /* as from minimax_value() */
  bool is_legal[COLUMNS];
  char moves[N_CELLS + 1];
} Case;

static GArray *cases;
static unsigned resting_threads;
static bool saw_helper;

static Case
solve_by_minimax (MinimaxRound round)
{
  Case solved = { 0 };

  for (int ply = 0; ply < round.ply; ply++)
    solved.moves[ply] = (char) ('1' + round.moves[ply]);
  solved.board = board_from_moves (solved.moves);

  for (int column = 0; column < COLUMNS; column++) {
    solved.is_legal[column] = minimax_has_room (&round, column);
    if (solved.is_legal[column]) {
      solved.values[column] = minimax_value (&round, column);
      solved.n_moves++;
    }
  }
  return solved;
}

/* The early plies are where the solver uses its network, its shared table and its threads. */
static GArray *
make_cases (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  GArray *made = g_array_new (FALSE, FALSE, sizeof (Case));

  for (int ply = MAX (0, FIRST_CHEAP_PLY - (int) rounds (2, 4)); ply < N_CELLS; ply++) {
    unsigned n_cases = ply < FIRST_CHEAP_PLY ? rounds (4, 20) : rounds (16, 400);

    for (unsigned i = 0; i < n_cases; i++) {
      Case solved = solve_by_minimax (minimax_random_round (ply, i % 4 != 3, random));

      g_array_append_val (made, solved);
    }
  }
  return made;
}

static void
check_value (const Case *solved, ParlorValue value)
{
  static const int signs[] = {
    [PARLOR_PROVED_WIN] = 1, [PARLOR_PROVED_LOSS] = -1, [PARLOR_PROVED_DRAW] = 0
  };
  int actual = signs[value.proof] * value.plies;

  g_assert_cmpint (value.proof, !=, PARLOR_UNPROVED);
  g_assert_true (solved->is_legal[value.move]);
  if (actual != solved->values[value.move])
    g_error ("After %s, column %d is worth %d, and the solver says %d", solved->moves,
             value.move + 1, solved->values[value.move], actual);
}

/* Fast wins, slow wins, draws, slow losses, fast losses. */
static int
rank (int value)
{
  return value == 0 ? 0 : (value > 0 ? 100 : -100) - value;
}

static void
check_is_best (const Case *solved, ParlorMove move)
{
  g_assert_true (solved->is_legal[move]);
  for (int column = 0; column < COLUMNS; column++) {
    if (solved->is_legal[column])
      g_assert_cmpint (rank (solved->values[column]), <=, rank (solved->values[move]));
  }
}

static unsigned
count_threads (void)
{
  g_autoptr (GDir) tasks = g_dir_open ("/proc/self/task", 0, NULL);
  unsigned n_threads = 0;

  while (g_dir_read_name (tasks) != NULL)
    n_threads++;
  return n_threads;
}

static bool
look_for_helper (const ParlorRequest *request)
{
  saw_helper = saw_helper || (request->threads > 1 && count_threads () > resting_threads);
  return false;
}

/* Each kind of question has its own solver, so that none finds its answer in the table. */
static void
check_cases (Instructions instructions, unsigned threads)
{
  g_autoptr (Solver) for_all = solver_new (instructions, TABLE_MIN_SIZE);
  g_autoptr (Solver) for_best = solver_new (instructions, SMALL_TABLE_SIZE);
  ParlorRequest request = request_without_book (threads);

  request.should_stop = look_for_helper;
  for (unsigned i = 0; i < cases->len; i++) {
    const Case *solved = &g_array_index (cases, Case, i);
    ParlorValue best = analyze_best_move (for_best, solved->board, &request);
    ParlorValue values[COLUMNS];
    unsigned columns = 0;

    check_value (solved, best);
    check_is_best (solved, best.move);

    g_assert_cmpuint (analyze_all_moves (for_all, solved->board, &request, values), ==,
                      solved->n_moves);
    for (size_t j = 0; j < solved->n_moves; j++) {
      check_value (solved, values[j]);
      columns |= 1U << values[j].move;
    }
    g_assert_cmpint (__builtin_popcount (columns), ==, solved->n_moves);
  }
}

static void
test_every_move (gconstpointer data)
{
  unsigned threads = GPOINTER_TO_UINT (data);

  resting_threads = count_threads ();
  saw_helper = false;
  for (Instructions set = INSTRUCTIONS_PORTABLE; set <= processor_get_instructions (); set++)
    check_cases (set, threads);
  /* The cases of a smaller board may be over too soon. There the empty board calls for helpers. */
  if (N_CELLS >= 42)
    g_assert_cmpint (saw_helper, ==, threads > 1);
}

static void
test_perfect_plays_a_best_move (void)
{
  g_autoptr (Solver) solver = solver_new (processor_get_instructions (), SMALL_TABLE_SIZE);

  for (unsigned i = 0; i < cases->len; i++) {
    const Case *solved = &g_array_index (cases, Case, i);
    ParlorRequest request = kit_request (i);

    request.threads = 1 + i % 2;
    check_is_best (solved, choose_perfect (solver, solved->board, &request));
  }
}

/* A false bound seldom changes a root's score, so each rule is held against the truth by itself. */
static void
test_zugzwang_rules (void)
{
  unsigned n_followed[2] = { 0 }, n_waited = 0;
  Random random = { 3 };

  for (unsigned i = 0; i < rounds (6000, 600000); i++) {
    Board board = quiet_board (N_CELLS - 15 + (int) i % 12, &random);
    bool is_finisher = finisher_moves_at (board_ply (board));
    Cells move = cells_pick (board_safe_moves (board), &random);
    Children children = children_of (board, move);
    FollowUp plan = follow_up (&children, board.waiter, is_finisher);
    int followed = score_by_follow_up (&children, &plan);
    int waited = score_by_waiting (&children, board.waiter, board_waiter_threats (board));

    if (MAX (followed, waited) > -MAX_SCORE)
      g_assert_cmpint (MAX (followed, waited), <=, -plain_score (board_after (board, move)));
    n_followed[is_finisher] += followed > 0;
    n_waited += waited > -MAX_SCORE && waited < 0;
  }
  g_assert_cmpuint (MIN (n_followed[0], n_followed[1]), >, 20);
  g_assert_cmpuint (n_waited, >, 20);
}

static void
test_empty_board (void)
{
  g_autoptr (Solver) solver = solver_new (processor_get_instructions (), SOLVER_DEFAULT_TABLE_SIZE);

  g_assert_cmpint (solve_board (solver, (Board) { 0 }, request_without_book (2), NULL), ==,
                   known_score ());
}

/* Agreement would mean little if every round were won at once. */
static void
test_cases_are_varied (void)
{
  unsigned n_draws = 0, n_long_wins = 0, n_long_losses = 0, n_moves = 0;

  for (unsigned i = 0; i < cases->len; i++) {
    const Case *solved = &g_array_index (cases, Case, i);

    n_moves += solved->n_moves;
    for (int column = 0; column < COLUMNS; column++) {
      n_draws += solved->is_legal[column] && solved->values[column] == 0;
      n_long_wins += solved->values[column] > 10;
      n_long_losses += solved->values[column] < -10;
    }
  }
  g_test_message ("%u positions, %u moves: %u draws, %u long wins, %u long losses", cases->len,
                  n_moves, n_draws, n_long_wins, n_long_losses);
  g_assert_cmpuint (MIN (n_draws, MIN (n_long_wins, n_long_losses)), >=, 30);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  cases = make_cases ();
  g_test_add_func ("/exactness/cases-are-varied", test_cases_are_varied);
  g_test_add_data_func ("/exactness/one-thread", GUINT_TO_POINTER (1), test_every_move);
  g_test_add_data_func ("/exactness/two-threads", GUINT_TO_POINTER (2), test_every_move);
  g_test_add_data_func ("/exactness/four-threads", GUINT_TO_POINTER (4), test_every_move);
  g_test_add_func ("/exactness/perfect-plays-a-best-move", test_perfect_plays_a_best_move);
  g_test_add_func ("/exactness/zugzwang-rules", test_zugzwang_rules);
  if (N_CELLS <= rounds (36, 42))
    g_test_add_func ("/exactness/empty-board", test_empty_board);
  return g_test_run ();
}
