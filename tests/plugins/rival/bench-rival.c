/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Measures the rival in one game. See docs/developer/rival.md. */

#include "calibration.h"
#include "notation.h"
#include "rating/rating.h"

#include <locale.h>

#define STEP 200
#define SETTLING_ROUNDS 20
#define COUNTED_ROUNDS 40
#define FIRST_ROUNDS 10

static void
measure_weakest (Arena *arena, const Effort *effort)
{
  Player rival = arena_get_rival (arena, rival_get_range (arena->rules).weakest);
  Score score =
      arena_play_match (arena, &(Player) { RANDOM_MOVES }, &rival, effort->rounds, effort->seconds);

  g_print ("random moves win %.0f%% of %u rounds against %u\n",
           100.0 * score.wins / score_count_rounds (&score), score_count_rounds (&score),
           rival.rung.rating);
}

static void
measure_steps (Arena *arena, const Effort *effort)
{
  RivalRange range = rival_get_range (arena->rules);

  for (unsigned rating = range.strongest; rating >= range.weakest + STEP; rating -= STEP / 2) {
    Player high = arena_get_rival (arena, rating), low = arena_get_rival (arena, rating - STEP);
    Score score = arena_play_match (arena, &high, &low, effort->rounds, effort->seconds);

    g_print ("%u takes %.0f%% of %u rounds from %u\n", rating, 100 * score_get_share (&score),
             score_count_rounds (&score), rating - STEP);
  }
}

/* Adds the points of each round, as the service would have played and rated it. */
static void
follow_newcomer (Arena *arena, const Player *player, double *first_points, double *later_points)
{
  RivalRange range = rival_get_range (arena->rules);
  Rating rating = RATING_NEW;
  unsigned streak = 0;

  for (unsigned i = 0; i < SETTLING_ROUNDS + COUNTED_ROUNDS; i++) {
    unsigned strength = rating_choose_rival (rating, streak, range.weakest, range.strongest);
    unsigned advantage = rival_get_starter_advantage (arena->rules, strength);
    Player rival = arena_get_rival (arena, strength);
    bool starts = i % 2 == 0;
    double points = arena_play_round (arena, player, &rival, starts);

    rating = rating_after (rating, starts ? strength - advantage : strength + advantage, points);
    streak = points == 1 ? streak + 1 : 0;
    *first_points += i < FIRST_ROUNDS ? points : 0;
    *later_points += i >= SETTLING_ROUNDS ? points : 0;
  }
}

static void
follow_level (Arena *arena, const char *level, const Effort *effort)
{
  double end = get_processor_time () + effort->seconds;
  double first_points = 0, later_points = 0;
  unsigned count = 0;

  do
    follow_newcomer (arena, &(Player) { level }, &first_points, &later_points);
  while (++count * COUNTED_ROUNDS < effort->rounds && get_processor_time () < end);

  g_print ("%s takes %.0f%% of %u later rounds, and %.0f%% of its first %d\n", level,
           100 * later_points / (count * COUNTED_ROUNDS), count * COUNTED_ROUNDS,
           100 * first_points / (count * FIRST_ROUNDS), FIRST_ROUNDS);
}

static void
measure_following (Arena *arena, const Effort *effort)
{
  const ParlorPlugin *plugin = &arena->rules->plugin;

  follow_level (arena, RANDOM_MOVES, effort);
  for (size_t i = 0; i < plugin->n_opponents; i++)
    if (!g_str_equal (plugin->opponents[i].id, "perfect"))
      follow_level (arena, plugin->opponents[i].id, effort);
}

static void
show_rounds (Arena *arena, const Effort *effort)
{
  RivalRange range = rival_get_range (arena->rules);

  for (unsigned rating = range.weakest; rating <= range.strongest; rating += STEP) {
    Player rival = arena_get_rival (arena, rating);
    double points = arena_play_round (arena, &rival, &rival, true);
    g_autofree char *moves =
        notation_write_moves (arena->rules, arena->round.moves, arena->round.length);

    g_print ("%u\t%.1f\t%s\n", rating, points, moves);
  }
}

static const struct {
  const char *name;
  void (*run) (Arena *arena, const Effort *effort);
} jobs[] = {
  { "calibrate", calibration_run }, { "weakest", measure_weakest }, { "steps", measure_steps },
  { "follow", measure_following },  { "show", show_rounds },
};

static bool
run_job (Arena *arena, const char *name, const Effort *effort)
{
  for (size_t i = 0; i < G_N_ELEMENTS (jobs); i++) {
    if (g_str_equal (jobs[i].name, name)) {
      /* Or else a scale would be checked on the rounds that it was fitted to. */
      arena->random = (Random) { g_str_hash (name) };
      jobs[i].run (arena, effort);
      return true;
    }
  }
  g_printerr ("There is no job %s\n", name);
  return false;
}

int
main (int argc, char **argv)
{
  int rounds = 1000, work = 0;
  double seconds = 10;
  const GOptionEntry entries[] = {
    { "rounds", 0, 0, G_OPTION_ARG_INT, &rounds, "The most rounds of a match", "N" },
    { "seconds", 0, 0, G_OPTION_ARG_DOUBLE, &seconds, "Begin no more rounds after this long", "S" },
    { "work", 0, 0, G_OPTION_ARG_INT, &work, "Calibrate with shares of the best level's work",
      "N" },
    { NULL },
  };
  g_autoptr (GOptionContext) context =
      g_option_context_new ("PLUGIN GAME[+rules] calibrate|weakest|steps|follow|show...");

  setlocale (LC_CTYPE, "");
  g_option_context_add_main_entries (context, entries, NULL);
  if (!g_option_context_parse (context, &argc, &argv, NULL) || argc < 4 || rounds < 2 || work < 0) {
    g_autofree char *help = g_option_context_get_help (context, TRUE, NULL);

    g_printerr ("%s", help);
    return 2;
  }

  g_autoptr (Arena) arena = arena_load (argv[1], argv[2]);

  for (int i = 3; i < argc; i++)
    if (!run_job (arena, argv[i], &(Effort) { rounds, seconds, work }))
      return 2;
  g_print ("the slowest answer took %.0f ms\n", 1000 * arena->slowest_answer);
  return 0;
}
