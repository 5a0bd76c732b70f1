/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The general levels' ladder of strength, and hard's slowest move, on boards of every kind. With
 * --rival it plays hard against another build's hard instead. */

#include "general-search.h"
#include "line-game.h"

#include <gmodule.h>
#include <time.h>

typedef struct {
  const char *name;
  LineGame game;
  unsigned rounds;
} Workload;

static const Workload workloads[] = {
  { "3x3", { 3, 3, 3 }, 1000 },
  { "4x3", { 4, 3, 3 }, 1000 },
  { "9x9", { 9, 9, 5 }, 20 },
  { "15x15", { 15, 15, 5 }, 40 },
  { "19x19", { 19, 19, 5 }, 10 },
  { "gravity", { 7, 6, 4, .has_gravity = true }, 40 },
  { "layers", { 4, 4, 4, .layers = 4 }, 20 },
  { "exact", { 11, 11, 5, .is_exact = true }, 20 },
  { "forbidden", { 11, 11, 5, .forbids_crosses = true }, 20 },
  { "blocks", { 10, 10, 4, .block_size = 5 }, 20 },
  { "two-blocks", { 8, 8, 3, .block_size = 4, .needs_two_blocks = true }, 40 },
  { "misere", { 6, 6, 3, .line_loses = true }, 40 },
  { "squares", { 8, 8, 5, .square_wins = true }, 40 },
  { "corners", { 9, 9, 5, .corners_win = true }, 20 },
  { "near-miss", { 6, 6, 4, .near_miss_loses = true }, 20 },
  { "no-lines", { 9, 9, 5, .hides_lines = true }, 40 },
};

static const ParlorPlugin *game;
static __typeof__ (general_search_choose) *rival;
static clock_t slowest;

static ParlorMove
choose_timed (void *engine, const void *position, const char *level, const ParlorRequest *request)
{
  clock_t start = clock ();
  ParlorMove move;
  clock_t spent;

  if (g_str_equal (level, "rival"))
    return rival (game, position, "hard", request);

  move = general_search_choose (game, position, level, request);
  spent = clock () - start;
  slowest = MAX (slowest, spent);
  return move;
}

static void
print_match (const Workload *workload, const char *level, const char *other_level, unsigned rounds)
{
  ParlorPlugin timed;
  KitMatch match;

  game = line_game_get (workload->game);
  timed = *game;
  timed.choose = choose_timed;
  slowest = 0;

  match =
      kit_play_match (&timed, level, other_level, rounds != 0 ? rounds : workload->rounds, 0, 1);
  g_print ("%s, %s against %s: +%u =%u -%u, %.0f%%; slowest move %.0f ms\n", workload->name, level,
           other_level, match.wins, match.draws, match.losses, 100 * kit_match_share (match),
           1000.0 * (double) slowest / CLOCKS_PER_SEC);
}

static bool
load_rival (const char *path)
{
  GModule *module = g_module_open (path, G_MODULE_BIND_LOCAL);

  return module != NULL && g_module_symbol (module, "general_search_choose", (gpointer *) &rival);
}

int
main (int argc, char **argv)
{
  g_autoptr (GOptionContext) context = g_option_context_new ("[GAME…]");
  g_autoptr (GError) error = NULL;
  g_autofree char *rival_path = NULL;
  int rounds = 0;
  const GOptionEntry options[] = {
    { "rival", 0, 0, G_OPTION_ARG_FILENAME, &rival_path,
      "A module that exports general_search_choose()", "FILE" },
    { "rounds", 0, 0, G_OPTION_ARG_INT, &rounds, "The rounds of each match", "N" },
    G_OPTION_ENTRY_NULL,
  };

  g_option_context_add_main_entries (context, options, NULL);
  if (!g_option_context_parse (context, &argc, &argv, &error) ||
      (rival_path != NULL && !load_rival (rival_path))) {
    g_printerr ("%s\n", error != NULL ? error->message : g_module_error ());
    return 2;
  }

  for (size_t i = 0; i < G_N_ELEMENTS (workloads); i++) {
    if (argc > 1 && !g_strv_contains ((const char *const *) argv + 1, workloads[i].name))
      continue;

    if (rival != NULL) {
      print_match (&workloads[i], "hard", "rival", rounds);
    } else {
      print_match (&workloads[i], "normal", "easy", rounds);
      print_match (&workloads[i], "hard", "normal", rounds);
    }
  }
  return 0;
}
