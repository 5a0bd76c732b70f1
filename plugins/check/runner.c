/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Runs a law in a child process, so that a crash or an endless loop is one more fault to report. */

#include "runner.h"

#include "notation.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

static char *
describe_end (const Trace *trace, int status)
{
  const char *culprit = trace->activity[0] != '\0' ? trace->activity : "the plugin";

  if (trace->fault[0] != '\0')
    return g_utf8_make_valid (trace->fault, -1);
  if (WIFEXITED (status))
    return g_strdup_printf ("%s ended the process with status %d", culprit, WEXITSTATUS (status));
  if (WTERMSIG (status) == SIGPROF)
    return g_strdup_printf ("%s did not return within %u ms of processor time", culprit,
                            trace->patience);
  if (WTERMSIG (status) == SIGALRM)
    return g_strdup_printf ("%s did not return", culprit);
  return g_strdup_printf ("%s crashed: %s", culprit, g_strsignal (WTERMSIG (status)));
}

static char *
describe_fault (const Rules *rules, const Trace *trace, int status)
{
  g_autofree char *fault = describe_end (trace, status);
  g_autofree char *moves = NULL;

  if (!trace->is_in_round)
    return g_steal_pointer (&fault);
  if (trace->moves.length == 0)
    return g_strconcat (fault, "\non the empty board", NULL);

  moves = notation_write_moves (rules, trace->moves.moves, trace->moves.length);
  return g_strconcat (fault, "\nafter the moves ", moves, NULL);
}

G_NORETURN static void
run_child (void (*law) (Check *), Check *check)
{
  prctl (PR_SET_PDEATHSIG, SIGKILL);
  check_begin (check, "");
  law (check);

  check_begin (check, "");
  check->trace->is_in_round = false;
  check->trace->is_complete = true;
  /* Unlike _exit(), this lets a leak checker have its say. */
  exit (EXIT_SUCCESS);
}

char *
runner_find_fault (
    void (*law) (Check *), const Rules *rules, unsigned rounds, uint64_t seed, char **lack)
{
  Trace *trace =
      mmap (NULL, sizeof *trace, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  char *fault = NULL;
  int status = 0;
  pid_t child;

  if (trace == MAP_FAILED)
    return g_strdup_printf ("the law could not be run: %s", g_strerror (errno));

  fflush (stdout);
  child = fork ();
  if (child == 0)
    run_child (law, &(Check) { rules, &rules->plugin, rounds, { seed }, trace });

  if (child < 0 || TEMP_FAILURE_RETRY (waitpid (child, &status, 0)) < 0)
    fault = g_strdup_printf ("the law could not be run: %s", g_strerror (errno));
  else if (status != 0 || !trace->is_complete)
    fault = describe_fault (rules, trace, status);
  else if (trace->lack[0] != '\0')
    *lack = g_strndup (trace->lack, sizeof trace->lack);

  munmap (trace, sizeof *trace);
  return fault;
}
