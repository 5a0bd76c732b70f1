/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* From which ply a size without a book is solved within the default time limit. The boards are from
 * rounds of normal against itself. Each search has one thread and empty tables, and its limit is on
 * processor time, so that other programs matter little. */

#include "opponents/levels.h"
#include "opponents/root.h"
#include "probe.h"
#include "stopwatch.h"
#include "tool.h"

typedef struct {
  ParlorRequest options;
  double deadline;
  unsigned n_questions;
  bool is_stopped; /* a search ends sooner only once all is proved */
} TimedRequest;

typedef struct {
  int n_solved;
  double slowest;
} Tally;

static int n_boards = 20, first_ply = 16, last_ply = 24, time_limit = 2000;

/* Reading the clock is a system call, and the solver asks every few microseconds. */
static bool
is_late (const ParlorRequest *options)
{
  TimedRequest *request = (TimedRequest *) options;

  if (++request->n_questions % 64 == 0)
    request->is_stopped = seconds_now ().processor >= request->deadline;
  return request->is_stopped;
}

/* One on which the side to move has a choice. */
static Board
played_board (int ply, Random *random)
{
  Board board = { 0 };

  while (board_ply (board) < ply || !cells_are_several (board_safe_moves (board)) ||
         board_winning_moves (board) != 0) {
    ParlorRequest request = kit_request (random_next (random));

    board = board_after (board, board_landing (board, choose_normal (board, &request)));
    if (board_is_over (board) || board_ply (board) > ply)
      board = (Board) { 0 };
  }
  return board;
}

static bool
try_to_solve (Board board, bool best_only, Tally *tally)
{
  g_autoptr (Solver) solver = solver_new (processor_get_instructions (), SOLVER_DEFAULT_TABLE_SIZE);
  Seconds start = seconds_now ();
  TimedRequest request = { kit_request (0), start.processor + time_limit / 1000.0 };
  ParlorValue values[COLUMNS];

  request.options.should_stop = is_late;
  request.options.time_limit = time_limit;
  request.options.best_only = best_only;
  if (best_only)
    analyze_best_move (solver, board, &request.options);
  else
    analyze_all_moves (solver, board, &request.options, values);

  tally->n_solved += !request.is_stopped;
  tally->slowest = MAX (tally->slowest, seconds_since (start).processor);
  return !request.is_stopped;
}

static bool
measure (char **paths, GError **error)
{
  g_print ("ply  boards  best move  slowest s  every move  slowest s\n");
  for (int ply = last_ply; ply >= first_ply; ply -= 2) {
    Tally best = { 0 }, every = { 0 };
    Random random = { ply };

    for (int i = 0; i < n_boards; i++) {
      Board board = played_board (ply, &random);

      if (try_to_solve (board, true, &best))
        try_to_solve (board, false, &every);
      else
        every.slowest = MAX (every.slowest, best.slowest);
    }
    g_print ("%3d %7d %10d %10.2f %11d %10.2f\n", ply, n_boards, best.n_solved, best.slowest,
             every.n_solved, every.slowest);
  }
  return true;
}

int
main (int argc, char **argv)
{
  const ToolOption options[] = {
    { "boards", "How many boards of each ply to solve", &n_boards, 1, 100000 },
    { "first-ply", "The fewest discs on a board", &first_ply, 0, N_CELLS - 16 },
    { "last-ply", "The most discs on a board", &last_ply, 0, N_CELLS - 16 },
    { "time-limit", "Milliseconds for a search", &time_limit, 1, INT_MAX },
    { NULL },
  };
  const Tool tool = { "", 0, "Counts the boards that are solved in time.", options, measure };

  return tool_run (&tool, argc, argv);
}
