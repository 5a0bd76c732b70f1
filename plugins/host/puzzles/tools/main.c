/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Makes, rates and proves a collection of puzzles. */

#include "finder.h"
#include "proof.h"
#include "puzzles/difficulty.h"
#include "puzzles/tagging.h"
#include "survey.h"

#include <stdlib.h>

#define SUMMARY                                                                                    \
  "Commands:\n"                                                                                    \
  "  find QUOTA...  add puzzles until each quota is met, such as win:2-3:100 or hold:1-5:50\n"     \
  "  rate           tag and rate every puzzle anew\n"                                              \
  "  prove          prove every puzzle\n"                                                          \
  "  survey         print the counts, the ratings and the judge's times\n"                         \
  "  harvest COUNT  play rounds, and print the puzzles that their losers would get\n"              \
  "  show ID...     print puzzles with their solutions"

static int seed = 1;
static int work = 200000;
static int n_rounds = 100000;
static int obvious_percent = 10;
static int players_percent = WORKSHOP_PLAYERS_PERCENT;
static gboolean allows_slower_wins;
static int n_attempts = 64;
static int patience = 100;

static const GOptionEntry entries[] = {
  { "seed", 0, 0, G_OPTION_ARG_INT, &seed, "find: which rounds are played", "N" },
  { "work", 0, 0, G_OPTION_ARG_INT, &work, "find: the engine's work on a position", "N" },
  { "rounds", 0, 0, G_OPTION_ARG_INT, &n_rounds, "find: the most rounds to play", "N" },
  { "obvious", 0, 0, G_OPTION_ARG_INT, &obvious_percent, "find: how many may open with a block",
    "PERCENT" },
  { "players", 0, 0, G_OPTION_ARG_INT, &players_percent, "find: how far up the scale they reach",
    "PERCENT" },
  { "slower-wins", 0, 0, G_OPTION_ARG_NONE, &allows_slower_wins,
    "find: other moves may win too late" },
  { "attempts", 0, 0, G_OPTION_ARG_INT, &n_attempts, "rate: the rival's tries at a puzzle", "N" },
  { "patience", 0, 0, G_OPTION_ARG_INT, &patience, "prove: the time for a second opinion", "MS" },
  { NULL },
};

typedef struct {
  Workshop *workshop;
  const char *path;
  GArray *puzzles;
  char **arguments;
} Job;

static bool
fail (GError **error, const char *subject, const char *reason)
{
  g_set_error (error, PUZZLE_ERROR, PUZZLE_ERROR_BAD_FILE, "%s: %s", subject, reason);
  return false;
}

static bool
read_quota (const char *text, Quota *quota)
{
  static const char *const kinds[] = {
    [QUOTA_WIN] = "win",
    [QUOTA_HOLD] = "hold",
    [QUOTA_DEFEND] = "defend",
  };
  g_auto (GStrv) parts = g_strsplit_set (text, ":-", -1);
  guint64 numbers[3];

  if (g_strv_length (parts) != 1 + G_N_ELEMENTS (numbers))
    return false;
  for (size_t i = 0; i < G_N_ELEMENTS (numbers); i++)
    if (!g_ascii_string_to_unsigned (parts[i + 1], 10, 1, G_MAXINT, &numbers[i], NULL))
      return false;
  for (QuotaKind kind = 0; kind < G_N_ELEMENTS (kinds); kind++) {
    *quota = (Quota) { kind, numbers[0], numbers[1], numbers[2] };
    if (g_str_equal (parts[0], kinds[kind]))
      return true;
  }
  return false;
}

static bool
find (const Job *job, GError **error)
{
  g_autoptr (GArray) quotas = g_array_new (FALSE, FALSE, sizeof (Quota));
  FinderPlan plan = {
    quotas, seed, work, n_rounds, CLAMP (obvious_percent, 0, 100), allows_slower_wins
  };

  g_array_set_size (quotas, g_strv_length (job->arguments));
  for (unsigned i = 0; i < quotas->len; i++)
    if (!read_quota (job->arguments[i], &g_array_index (quotas, Quota, i)))
      return fail (error, job->arguments[i],
                   "a quota is win, hold or defend, and :LEAST-MOST:COUNT");

  job->workshop->players_percent = CLAMP (players_percent, 0, 100);
  g_print ("%u rounds\n", finder_run (job->workshop, &plan, job->puzzles));
  for (unsigned i = 0; i < quotas->len; i++)
    g_print ("%s has %u\n", job->arguments[i], g_array_index (quotas, Quota, i).n_found);
  return workshop_write (job->workshop, job->puzzles, job->path, error);
}

static bool
rate (const Job *job, GError **error)
{
  Workshop *workshop = job->workshop;

  for (unsigned i = 0; i < job->puzzles->len; i++) {
    Puzzle *puzzle = &g_array_index (job->puzzles, Puzzle, i);

    if (!tagging_tag (workshop->oracle, puzzle, NULL))
      return fail (error, puzzle->id, "it can't be solved");
    puzzle->rating = difficulty_measure (workshop->oracle, workshop->rival, puzzle, n_attempts);
  }
  return workshop_write (workshop, job->puzzles, job->path, error);
}

static bool
prove (const Job *job, GError **error)
{
  unsigned n_confirmed = 0;

  for (unsigned i = 0; i < job->puzzles->len; i++) {
    const Puzzle *puzzle = &g_array_index (job->puzzles, Puzzle, i);
    const char *fault = proof_check_puzzle (job->workshop, puzzle);

    if (fault != NULL)
      return fail (error, puzzle->id, fault);

    SecondOpinion opinion =
        proof_ask_second_opinion (job->workshop, puzzle, patience * G_TIME_SPAN_MILLISECOND);
    if (opinion == SECOND_OPINION_DISAGREES)
      return fail (error, puzzle->id, "a second search finds other moves right");
    n_confirmed += opinion == SECOND_OPINION_AGREES;
  }
  g_print ("%s: %u proved, and %u of them by a second search too\n",
           job->workshop->rules->plugin.id, job->puzzles->len, n_confirmed);
  return true;
}

static bool
survey (const Job *job, GError **error)
{
  survey_print_figures (job->workshop, job->puzzles, job->path);
  return true;
}

static bool
harvest (const Job *job, GError **error)
{
  guint64 count;

  if (!g_ascii_string_to_unsigned (job->arguments[0] ?: "", 10, 1, G_MAXINT, &count, NULL))
    return fail (error, "harvest", "it needs the number of rounds");
  return survey_print_harvest (job->workshop, count, seed, error);
}

static bool
show (const Job *job, GError **error)
{
  for (char **id = job->arguments; *id != NULL; id++) {
    unsigned i = 0;

    while (i < job->puzzles->len && !g_str_equal (g_array_index (job->puzzles, Puzzle, i).id, *id))
      i++;
    if (i == job->puzzles->len)
      return fail (error, *id, "no puzzle has this id");
    survey_print_puzzle (job->workshop, &g_array_index (job->puzzles, Puzzle, i));
  }
  return true;
}

static const struct {
  const char *name;
  bool (*run) (const Job *job, GError **error);
} commands[] = {
  { "find", find },     { "rate", rate },       { "prove", prove },
  { "survey", survey }, { "harvest", harvest }, { "show", show },
};

/* The arguments are the plugin, the collection, the command, and its own. */
static bool
run (char **arguments, GError **error)
{
  size_t command = 0, index;

  while (command < G_N_ELEMENTS (commands) && !g_str_equal (commands[command].name, arguments[2]))
    command++;
  if (command == G_N_ELEMENTS (commands))
    return fail (error, arguments[2], "no such command; see --help");
  if (MIN (MIN (work, n_rounds), MIN (n_attempts, patience)) < 1)
    return fail (error, "work, rounds, attempts and patience", "each must be at least 1");

  g_autoptr (Workshop) workshop = workshop_open (arguments[0], arguments[1], error);
  g_autoptr (GArray) puzzles = workshop ? workshop_read (workshop, arguments[1], error) : NULL;
  if (puzzles == NULL)
    return false;
  if (puzzles->len == 0 && commands[command].run != find)
    return fail (error, arguments[1], "it is missing, or holds no puzzle");

  const char *fault = proof_check_positions (workshop, puzzles, &index);
  if (fault != NULL)
    return fail (error, g_array_index (puzzles, Puzzle, index).id, fault);
  return commands[command].run (&(Job) { workshop, arguments[1], puzzles, arguments + 3 }, error);
}

int
main (int argc, char **argv)
{
  g_autoptr (GOptionContext) context = g_option_context_new ("PLUGIN ID.puzzles COMMAND");
  g_autoptr (GError) error = NULL;

  g_option_context_set_summary (context, SUMMARY);
  g_option_context_add_main_entries (context, entries, NULL);
  if (g_option_context_parse (context, &argc, &argv, &error)) {
    if (argc < 4)
      fail (&error, "usage", "puzzle-tool PLUGIN ID.puzzles COMMAND; see --help");
    else if (run (argv + 1, &error))
      return EXIT_SUCCESS;
  }
  g_printerr ("%s\n", error->message);
  return EXIT_FAILURE;
}
