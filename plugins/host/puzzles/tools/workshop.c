/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "workshop.h"

#include "direct.h"
#include "puzzles/symmetry.h"
#include "rival/wide.h"

#include <string.h>

/* On a wide board, the weaker of the players fill it with aimless pieces before a round ends. */
#define AIMLESS_SHARE 0.6

/* With more pieces on a wide board, a puzzle is a search and not a thought. */
#define MOST_PIECES 40
/* The rectangle around the pieces has at most so many cells for each. */
#define MOST_CELLS_PER_PIECE 4

static const Rules *
find_game (const GPtrArray *games, const char *collection_path)
{
  g_autofree char *name = g_path_get_basename (collection_path);

  for (unsigned i = 0; i < games->len; i++) {
    const Rules *rules = games->pdata[i];
    g_autofree char *own = g_strconcat (rules->plugin.id, ".puzzles", NULL);

    if (g_str_equal (name, own))
      return rules;
  }
  return NULL;
}

Workshop *
workshop_open (const char *plugin_path, const char *collection_path, GError **error)
{
  g_autoptr (GPtrArray) games = direct_load (plugin_path, error);

  if (games == NULL) {
    g_prefix_error (error, "%s: ", plugin_path);
    return NULL;
  }

  const Rules *rules = find_game (games, collection_path);
  if (rules == NULL) {
    g_set_error (error, PUZZLE_ERROR, PUZZLE_ERROR_BAD_FILE,
                 "%s must be named ID.puzzles, after a game in %s", collection_path, plugin_path);
    return NULL;
  }

  Workshop *workshop = g_new0 (Workshop, 1);
  workshop->games = g_steal_pointer (&games);
  workshop->rules = rules;
  workshop->symmetries = symmetry_list (rules);
  request_init (&workshop->request, 0);
  workshop->engine = engine_new (rules);
  workshop->oracle = oracle_new (rules, workshop->engine, &workshop->request);
  workshop->players_engine = engine_new (rules);
  workshop->rival = rival_new (rules, workshop->players_engine);
  workshop->players_percent = WORKSHOP_PLAYERS_PERCENT;
  return workshop;
}

void
workshop_free (Workshop *workshop)
{
  rival_free (workshop->rival);
  engine_free (workshop->players_engine);
  oracle_free (workshop->oracle);
  engine_free (workshop->engine);
  g_array_unref (workshop->symmetries);
  g_ptr_array_unref (workshop->games);
  g_free (workshop);
}

GArray *
workshop_read (const Workshop *workshop, const char *path, GError **error)
{
  g_autoptr (Collection) collection = collection_read (workshop->rules, path, error);
  g_autoptr (GArray) puzzles = g_array_new (FALSE, FALSE, sizeof (Puzzle));

  if (collection == NULL)
    return NULL;
  g_array_set_size (puzzles, collection_get_size (collection));
  for (unsigned i = 0; i < puzzles->len; i++)
    if (!collection_get (collection, i, &g_array_index (puzzles, Puzzle, i), error))
      return NULL;
  return g_steal_pointer (&puzzles);
}

static int
compare_ids (gconstpointer a, gconstpointer b)
{
  return strcmp (((const Puzzle *) a)->id, ((const Puzzle *) b)->id);
}

bool
workshop_write (const Workshop *workshop, GArray *puzzles, const char *path, GError **error)
{
  g_autoptr (GString) text =
      g_string_new ("# Found, tagged and model-rated by Parlor's puzzle-tool.\n"
                    "# id goal within rating themes moves\n");

  g_array_sort (puzzles, compare_ids);
  for (unsigned i = 0; i < puzzles->len; i++) {
    g_autofree char *line = puzzle_write (workshop->rules, &g_array_index (puzzles, Puzzle, i));

    g_string_append_printf (text, "%s\n", line);
  }
  return g_file_set_contents (path, text->str, (gssize) text->len, error);
}

void
workshop_analyze (Workshop *workshop, const Position *position, uint64_t work, ValueList *list)
{
  Request request;

  request_init (&request, 0);
  request.options.work_limit = work;
  engine_analyze (workshop->players_engine, position, &request, list);
}

bool
workshop_is_compact (const Workshop *workshop, const MoveList *moves)
{
  const Rules *rules = workshop->rules;
  Place low = { G_MAXINT, G_MAXINT }, high = { 0 };

  if (!wide_is_board (rules) || moves->length == 0)
    return true;
  for (size_t i = 0; i < moves->length; i++) {
    Place place = board_place_of (rules, moves->moves[i]);

    if (i == MOST_PIECES || wide_measure_gap (rules, moves->moves, i, moves->moves[i]) > WIDE_REACH)
      return false;
    low = (Place) { MIN (low.column, place.column), MIN (low.row, place.row) };
    high = (Place) { MAX (high.column, place.column), MAX (high.row, place.row) };
  }
  return (high.column - low.column + 1) * (high.row - low.row + 1) <=
         MOST_CELLS_PER_PIECE * (int) moves->length;
}

MoveList
workshop_play_round (Workshop *workshop, Random *random)
{
  const Rules *rules = workshop->rules;
  RivalRange range = rival_get_range (rules);
  double length = workshop->players_percent / 100.0 * (range.strongest - range.weakest);
  unsigned skipped = wide_is_board (rules) ? (unsigned) (AIMLESS_SHARE * length) : 0;
  uint32_t span = (uint32_t) length - skipped + 1;
  unsigned strength = random_below (random, span);
  unsigned strengths[] = { strength, (strength + random_below (random, span)) / 2 };
  unsigned first = random_below (random, 2);
  MoveList round = { 0 };
  Position position;

  for (rules_start (rules, &position); !rules_is_over (rules, &position); round.length++) {
    unsigned rating = range.weakest + skipped + strengths[(first + round.length) % 2];
    Request request;

    request_init (&request, random_next (random));
    round.moves[round.length] =
        rival_choose (workshop->rival, round.moves, round.length, rating, &request);
    rules->plugin.play (&position, round.moves[round.length]);
  }
  return round;
}
