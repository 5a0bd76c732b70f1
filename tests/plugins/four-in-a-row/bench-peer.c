/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Times the solver without its book, beside any other solver: on each file of solved positions that
 * the arguments name, or else on the standard workloads.
 *
 * The peer is a shell command in PARLOR_FOUR_PEER that finds the size in SIZE, such as 7x6, and the
 * number of threads in THREADS, and works like `parlor solve`. */

#include "probe.h"
#include "stopwatch.h"

#include <gio/gio.h>

enum {
  EXIT_SKIPPED = 77,
  MAX_THREADS = 2,
};

static const struct {
  const char *title;
  const char *set; /* NULL for the empty board */
  unsigned n_boards;
} workloads[] = {
#if IS_STANDARD_SIZE
  { "middle-medium", "middle-medium", 1000 },
  { "begin-medium, first 200", "begin-medium", 200 },
  { "begin-hard, first 20", "begin-hard", 20 },
#endif
  { "empty board", NULL, 1 },
};

static GArray *
read_workload (size_t index)
{
  const SolvedBoard empty_board = { "-", known_score () };
  GArray *set;

  if (workloads[index].set == NULL)
    return g_array_append_val (g_array_new (FALSE, FALSE, sizeof empty_board), empty_board);
  set = read_solved_set (workloads[index].set);
  return set != NULL ? g_array_set_size (set, MIN (set->len, workloads[index].n_boards)) : NULL;
}

static Seconds
time_own (const GArray *set, unsigned threads, uint64_t *work)
{
  Seconds start = seconds_now ();
  Solver *solver = solver_new (processor_get_instructions (), SOLVER_DEFAULT_TABLE_SIZE);

  for (unsigned i = 0; i < set->len; i++) {
    const SolvedBoard *solved = &g_array_index (set, SolvedBoard, i);
    int score = solve_board (solver, board_from_moves (solved->moves),
                             request_without_book (threads), work);

    g_assert_cmpint (score, ==, solved->score);
  }
  solver_free (solver);
  return seconds_since (start);
}

static Seconds
time_peer (const char *command, const GArray *set, unsigned threads)
{
  g_autofree char *script =
      g_strdup_printf ("export SIZE=%dx%d THREADS=%u; %s", COLUMNS, ROWS, threads, command);
  g_autoptr (GString) questions = g_string_new (NULL), answers = g_string_new (NULL);
  g_autoptr (GSubprocess) peer = NULL;
  g_autofree char *output = NULL;
  Seconds start = seconds_now ();

  for (unsigned i = 0; i < set->len; i++) {
    const SolvedBoard *solved = &g_array_index (set, SolvedBoard, i);

    g_string_append_printf (questions, "%s\n", solved->moves);
    g_string_append_printf (answers, "%s %d\n", solved->moves, solved->score);
  }
  peer = g_subprocess_new (G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE, NULL,
                           "/bin/sh", "-c", script, NULL);
  if (peer == NULL ||
      !g_subprocess_communicate_utf8 (peer, questions->str, NULL, &output, NULL, NULL) ||
      !g_str_equal (output, answers->str)) {
    g_printerr ("\nThe peer did not print the right score after each list of moves\n");
    exit (EXIT_FAILURE);
  }
  return seconds_since (start);
}

static void
compare (const char *title, const GArray *set, unsigned threads, const char *peer)
{
  uint64_t work = 0;
  Seconds own = time_own (set, threads, &work);

  g_print ("%-24s %7u %9.1f %7.2f %7.2f", title, threads, (double) work / 1e6, own.wall,
           own.processor);
  if (peer != NULL) {
    Seconds theirs = time_peer (peer, set, threads);

    g_print (" %9.2f %9.2f %7.1f %7.1f", theirs.wall, theirs.processor, theirs.wall / own.wall,
             theirs.processor / own.processor);
  }
  g_print ("\n");
}

static int
compare_workloads (const char *peer)
{
  for (size_t i = 0; i < G_N_ELEMENTS (workloads); i++) {
    g_autoptr (GArray) set = read_workload (i);

    if (set == NULL) {
      g_print ("%s\n", NO_SOLVED_SETS);
      return EXIT_SKIPPED;
    }
    for (unsigned threads = 1; threads <= MAX_THREADS; threads++)
      compare (workloads[i].title, set, threads, peer);
  }
  return EXIT_SUCCESS;
}

static int
compare_files (char **paths, const char *peer)
{
  for (; *paths != NULL; paths++) {
    g_autoptr (GError) error = NULL;
    g_autoptr (GArray) set = read_solved_file (*paths, &error);

    if (set == NULL) {
      g_printerr ("%s\n", error->message);
      return EXIT_FAILURE;
    }
    for (unsigned threads = 1; threads <= MAX_THREADS; threads++)
      compare (*paths, set, threads, peer);
  }
  return EXIT_SUCCESS;
}

int
main (int argc, char **argv)
{
  const char *peer = g_getenv ("PARLOR_FOUR_PEER");

  g_print ("workload                 threads   M nodes  wall s   CPU s%s\n",
           peer != NULL ? " peer wall  peer CPU  x wall   x CPU" : "");
  return argc > 1 ? compare_files (argv + 1, peer) : compare_workloads (peer);
}
