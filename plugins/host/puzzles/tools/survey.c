/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "survey.h"

#include "board.h"
#include "direct.h"
#include "notation.h"
#include "puzzles/harvest.h"
#include "puzzles/themes.h"

#define TIMED_PUZZLES 200

static int
compare_numbers (gconstpointer a, gconstpointer b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

static void
print_spread (const char *title, GArray *numbers)
{
  static const unsigned percents[] = { 0, 10, 25, 50, 75, 90, 99, 100 };

  g_array_sort (numbers, compare_numbers);
  g_print ("%-18s %5u:", title, numbers->len);
  for (size_t i = 0; i < G_N_ELEMENTS (percents) && numbers->len > 0; i++)
    g_print (" %6.0f", g_array_index (numbers, double, (numbers->len - 1) * percents[i] / 100));
  g_print ("\n");
}

static void
print_ratings (const GArray *puzzles, const char *theme)
{
  g_autoptr (GArray) ratings = g_array_new (FALSE, FALSE, sizeof (double));

  for (unsigned i = 0; i < puzzles->len; i++) {
    const Puzzle *puzzle = &g_array_index (puzzles, Puzzle, i);
    double rating = puzzle->rating;

    if (theme == NULL || puzzle_has_theme (puzzle, theme))
      g_array_append_val (ratings, rating);
  }
  print_spread (theme != NULL ? theme : "ratings", ratings);
}

static double
count_milliseconds_since (gint64 start)
{
  return (double) (g_get_monotonic_time () - start) / G_TIME_SPAN_MILLISECOND;
}

/* With a new engine each time, as in a host that has just started. */
static Judgement
time_judge (Workshop *workshop, const PuzzleTask *task, const MoveList *line, GArray *times)
{
  gint64 start = g_get_monotonic_time ();
  g_autoptr (Engine) engine = engine_new (workshop->rules);
  g_autoptr (Oracle) oracle = oracle_new (workshop->rules, engine, &workshop->request);
  Judgement judgement = judge_line (oracle, task, line);
  double time = count_milliseconds_since (start);

  g_array_append_val (times, time);
  return judgement;
}

/* A hint, the right first move, and the next legal move after it. */
static void
print_judging_times (Workshop *workshop, const GArray *puzzles)
{
  g_autoptr (GArray) times = g_array_new (FALSE, FALSE, sizeof (double));

  for (unsigned i = 0; i < MIN (puzzles->len, TIMED_PUZZLES); i++) {
    const Puzzle *puzzle = &g_array_index (puzzles, Puzzle, i);
    MoveList line = puzzle->moves, legal;
    ParlorMove right = time_judge (workshop, &puzzle->task, &line, times).value.move;
    Position position;

    rules_replay (workshop->rules, line.moves, line.length, &position);
    rules_list_moves (workshop->rules, &position, &legal);
    line.moves[line.length++] = right;
    time_judge (workshop, &puzzle->task, &line, times);
    line.moves[line.length - 1] = legal.moves[legal.moves[0] == right && legal.length > 1];
    time_judge (workshop, &puzzle->task, &line, times);
  }
  print_spread ("judging, in ms", times);
}

void
survey_print_figures (Workshop *workshop, const GArray *puzzles, const char *path)
{
  g_autoptr (GArray) themes = themes_list (workshop->rules);
  gint64 start = g_get_monotonic_time ();
  g_autoptr (Collection) collection = collection_read (workshop->rules, path, NULL);

  if (collection != NULL)
    g_print ("%s is read in %.1f ms\n", workshop->rules->plugin.id,
             count_milliseconds_since (start));
  g_print ("%24s:  least    10%%    25%%    50%%    75%%    90%%    99%%   most\n", "count");
  print_ratings (puzzles, NULL);
  for (unsigned i = 0; i < themes->len; i++)
    print_ratings (puzzles, g_array_index (themes, PuzzleTheme, i).theme->id);
  print_judging_times (workshop, puzzles);
}

void
survey_print_puzzle (Workshop *workshop, const Puzzle *puzzle)
{
  const Rules *rules = workshop->rules;
  const ParlorPlugin *plugin = &rules->plugin;
  size_t start = puzzle->task.start;
  MoveList line = puzzle->moves;
  g_autofree char *text = puzzle_write (rules, puzzle);
  Position position;

  g_print ("%s\n", text);
  rules_replay (rules, line.moves, start, &position);
  for (int row = plugin->rows - 1; row >= 0; row--) {
    for (int layer = 0; layer < plugin->layers; layer++) {
      for (int column = 0; column < plugin->columns; column++) {
        ParlorCell cell = board_cell_at (rules, (Place) { column, row, layer });

        g_print ("%s %c", column % (plugin->block_columns ?: plugin->columns) == 0 ? "  " : "",
                 ".XO"[plugin->owner (&position, cell)]);
      }
    }
    g_print (row > 0 && row % (plugin->block_rows ?: plugin->rows) == 0 ? "\n\n" : "\n");
  }

  judge_play_out (workshop->oracle, &puzzle->task, &line);

  g_autofree char *solution = notation_write_moves (rules, line.moves + start, line.length - start);
  g_print ("%c plays %s\n\n", "XO"[start % 2], solution);
}

bool
survey_print_harvest (Workshop *workshop, unsigned n_rounds, uint64_t seed, GError **error)
{
  unsigned n_lost = 0, n_fruitful = 0;
  Random random = { seed };
  double slowest = 0;

  for (unsigned i = 0; i < n_rounds; i++) {
    MoveList moves = workshop_play_round (workshop, &random);
    g_autoptr (Snapshot) round = direct_replay (workshop->rules, moves.moves, moves.length, error);
    gint64 start = g_get_monotonic_time ();
    Harvest harvest;
    Request request;

    if (round == NULL)
      return false;
    if (round->result == PARLOR_DRAWN)
      continue;

    request_init (&request, 0);
    request.options.time_limit = REVIEW_DEFAULT_TIME;
    if (!harvest_round (&(ReviewOrder) { round },
                        round->result == PARLOR_FIRST_WON ? PARLOR_SECOND : PARLOR_FIRST,
                        HARVEST_PATIENCE, workshop->engine, &request, &harvest, error))
      return false;
    slowest = MAX (slowest, count_milliseconds_since (start));
    n_lost++;
    n_fruitful += harvest.n_puzzles > 0;
    for (size_t j = 0; j < harvest.n_puzzles; j++) {
      g_autofree char *line = puzzle_write (workshop->rules, &harvest.puzzles[j]);

      g_print ("%s\n", line);
    }
  }
  g_print ("%s: %u of %u lost rounds make a puzzle, in at most %.0f ms\n",
           workshop->rules->plugin.id, n_fruitful, n_lost, slowest);
  return true;
}
