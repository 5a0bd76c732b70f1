/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The general levels' ladder of strength, and hard's slowest move, on boards of every size. */

#include "general-search.h"
#include "line-game.h"

#include <time.h>

typedef struct {
  const char *name;
  LineGame game;
  unsigned rounds;
} Workload;

static const Workload workloads[] = {
  { "3x3, three in a line", { 3, 3, 3 }, 1000 },
  { "4x3, three in a line", { 4, 3, 3 }, 1000 },
  { "7x6, four, with gravity", { 7, 6, 4, .has_gravity = true }, 40 },
  { "9x9, five in a line", { 9, 9, 5 }, 40 },
  { "19x19, five in a line", { 19, 19, 5 }, 20 },
};

static const ParlorPlugin *game;
static clock_t slowest;

static ParlorMove
choose_timed (void *engine, const void *position, const char *level, const ParlorRequest *request)
{
  clock_t start = clock ();
  ParlorMove move = general_search_choose (game, position, level, request);
  clock_t spent = clock () - start;

  slowest = MAX (slowest, spent);
  return move;
}

int
main (void)
{
  g_print ("%-24s %6s %12s %12s %13s\n", "game", "rounds", "normal:easy", "hard:normal",
           "slowest move");

  for (size_t i = 0; i < G_N_ELEMENTS (workloads); i++) {
    unsigned rounds = workloads[i].rounds;
    ParlorPlugin timed;
    KitMatch lower, upper;

    game = line_game_get (workloads[i].game);
    timed = *game;
    timed.choose = choose_timed;
    slowest = 0;

    lower = kit_play_match (&timed, "normal", "easy", rounds, 0, 1);
    upper = kit_play_match (&timed, "hard", "normal", rounds, 0, 1);
    g_print ("%-24s %6u %11.0f%% %11.0f%% %10.0f ms\n", workloads[i].name, rounds,
             100 * kit_match_share (lower), 100 * kit_match_share (upper),
             1000.0 * (double) slowest / CLOCKS_PER_SEC);
  }
  return 0;
}
