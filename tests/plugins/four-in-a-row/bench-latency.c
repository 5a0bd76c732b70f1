/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* How long a person waits for perfect's move and for an analysis. Each search gets a new engine,
 * as it does when the service has been resting. */

#include "opponents/root.h"
#include "probe.h"
#include "stopwatch.h"
#include "tool.h"

enum {
  LAST_PLY = N_CELLS / 2 - 1
};

static int n_threads, n_moves = 2000, boards_per_ply = 50;

static int
compare_doubles (const void *a, const void *b)
{
  double first = *(const double *) a, second = *(const double *) b;

  return (first > second) - (first < second);
}

static void
report (const char *title, GArray *times, double limit)
{
  const double *sorted = (const double *) times->data;
  unsigned n_in_time = 0;

  g_array_sort (times, compare_doubles);
  while (n_in_time < times->len && sorted[n_in_time] <= limit)
    n_in_time++;
  g_print ("%s: %u of %u within %.0f s; median %.3f s, 99%% %.3f s, slowest %.3f s\n", title,
           n_in_time, times->len, limit, sorted[times->len / 2], sorted[times->len * 99 / 100],
           sorted[times->len - 1]);
}

/* Adds how long it took to times, which are wall times and then processor times. */
static ParlorMove
search (Board board, const char *level, uint64_t seed, GArray *const *times)
{
  const ParlorPlugin *plugin = &four_in_a_row;
  ParlorRequest request = kit_request (seed);
  Seconds seconds = seconds_now ();
  void *engine = plugin->engine_new ();
  ParlorValue values[COLUMNS] = { 0 };

  request.threads = n_threads;
  if (level != NULL)
    values[0].move = plugin->choose (engine, &board, level, &request);
  else
    plugin->analyze (engine, &board, &request, values);
  seconds = seconds_since (seconds);
  plugin->engine_free (engine);

  if (times != NULL) {
    g_array_append_val (times[0], seconds.wall);
    g_array_append_val (times[1], seconds.processor);
  }
  return values[0].move;
}

static void
time_analysis (GArray *const *times)
{
  Random random = { 1 };

  for (int i = 0; i < boards_per_ply * (LAST_PLY + 1); i++)
    search (random_board (i % (LAST_PLY + 1), &random), NULL, 0, times);
}

/* Each opponent starts every other round. NULL moves at random. */
static void
time_perfect (GArray *const *times)
{
  static const char *const opponents[] = { NULL, "easy", "normal", "hard" };
  Random random = { 2 };

  for (unsigned round = 0; times[0]->len < (unsigned) n_moves; round++) {
    const char *opponent = opponents[round / 2 % G_N_ELEMENTS (opponents)];

    for (Board board = { 0 }; !board_is_over (board);) {
      int column = cell_column (cells_pick (board_playable (board), &random));

      if ((board_ply (board) + round) % 2 == 0)
        column = search (board, "perfect", random_next (&random), times);
      else if (opponent != NULL)
        column = search (board, opponent, random_next (&random), NULL);
      board = board_after (board, board_landing (board, column));
    }
  }
}

/* The empty board takes seconds without the book, so every one of these runs out of time. */
static void
time_stopping (void)
{
  g_autoptr (Solver) solver = solver_new (processor_get_instructions (), SOLVER_DEFAULT_TABLE_SIZE);
  const int n_stops = 20;
  gint64 total = 0, slowest = 0;

  for (int i = 0; i < n_stops; i++) {
    ParlorValue values[COLUMNS];
    Request request;
    gint64 delay;

    request_init (&request, 0);
    request.options.threads = n_threads;
    request.options.use_book = false;
    request.options.time_limit = 100;
    request_start_clock (&request);
    analyze_all_moves (solver, (Board) { 0 }, &request.options, values);
    delay = g_get_monotonic_time () - request.deadline;
    total += delay;
    slowest = MAX (slowest, delay);
  }
  g_print ("from the time limit to the answer: mean %.1f ms, slowest %.1f ms\n",
           (double) total / n_stops / 1000, (double) slowest / 1000);
}

static void
measure (const char *title, void (*work) (GArray *const *times), double limit)
{
  g_autoptr (GArray) wall = g_array_new (FALSE, FALSE, sizeof (double));
  g_autoptr (GArray) processor = g_array_new (FALSE, FALSE, sizeof (double));

  work ((GArray *[]) { wall, processor });
  g_print ("%s\n", title);
  report ("  wall time", wall, limit);
  report ("  processor time", processor, limit);
}

static bool
measure_all (char **paths, GError **error)
{
  g_print ("Threads: %d\n", n_threads);
  measure ("perfect's move (goal: 999 in 1,000)", time_perfect, 1);
  measure ("every move of a random board, in the first half (goal: 99 in 100)", time_analysis, 2);
  if (IS_STANDARD_SIZE)
    time_stopping ();
  return true;
}

int
main (int argc, char **argv)
{
  const ToolOption options[] = {
    { "threads", "How many threads a search has", &n_threads, 1, 64 },
    { "moves", "How many of perfect's moves to time", &n_moves, 1, INT_MAX },
    { "boards", "How many boards of each ply to analyse", &boards_per_ply, 1, 100000 },
    { NULL },
  };
  const Tool tool = { "", 0, "Times perfect's moves and analyses.", options, measure_all };

  n_threads = (int) MIN (g_get_num_processors (), 64);
  return tool_run (&tool, argc, argv);
}
