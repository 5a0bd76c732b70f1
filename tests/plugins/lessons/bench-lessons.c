/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Measures a game's reviews, on one thread and in the default time. It prints each lesson, and then
 * the shares. Its arguments are a plugin's file, a game's id, and the number of rounds. */

#include "survey.h"

#include <locale.h>

int
main (int argc, char **argv)
{
  setlocale (LC_ALL, "");
  if (argc != 4) {
    g_printerr ("Usage: %s PLUGIN GAME[+rules] ROUNDS\n", argv[0]);
    return 2;
  }

  g_autoptr (Rules) rules = survey_load_game (argv[1], argv[2]);
  Survey survey = { rules, .review_time = REVIEW_DEFAULT_TIME, .prints_lessons = true };

  survey_play (&survey, g_ascii_strtoull (argv[3], NULL, 10));
  g_print ("%s: of %u lost rounds, %u have a lesson for the loser, %u with something to see\n",
           argv[2], survey.n_lost, survey.n_taught, survey.n_shown);
  g_print ("%s: of %u poor moves, %u have an untrue reason; of %u short ones, %u a specific one\n",
           argv[2], survey.n_poor, survey.n_untrue, survey.n_short, survey.n_specific);
  g_print ("%s: of %u proved lines, %u reach the end\n", argv[2], survey.n_proved, survey.n_whole);
  g_print ("%s: at worst %.2f s to the first step, and %.2f s in all\n", argv[2],
           (double) survey.slowest_first / G_USEC_PER_SEC,
           (double) survey.slowest_review / G_USEC_PER_SEC);
  return survey.n_untrue > 0;
}
