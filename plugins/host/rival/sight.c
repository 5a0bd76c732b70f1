/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "sight.h"

#include "board.h"
#include "chance.h"
#include "trial.h"
#include "wide.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* What makes a line easier or harder to see, in log odds. */
#define OWN_LINE_EASE 1.0
#define SLANT_DIFFICULTY 0.9    /* for each axis that it runs along, beyond the first */
#define DISTANCE_DIFFICULTY 0.6 /* for each cell between it and the last move of its side */
#define RUN_EASE 2.0 /* on a wide board, for each piece of an unbroken run beyond the second */
#define FARTHEST_DISTANCE 4
#define DIRECTION_SPREAD 0.8 /* of a mood that all the lines of one direction share for a move */

#define SURROUNDINGS 2 /* cells around a move */
#define N_DIRECTIONS (3 * 3 * 3)

enum {
  BLOCK_WORTH = 30,
  BLOCK_LINE_FACTOR = 8,
  /* Above any sum of worths and urgencies. */
  BLOCKING_PROMISE = 1 << 14,
  COMPLETING_PROMISE = 1 << 20,
};

#define LONG_LINE 5
#define MOST_RATED_LACK 3

/* What an open line with several pieces counts, by how many it lacks. */
typedef struct {
  int worths[MOST_RATED_LACK + 1];
  int urgencies[MOST_RATED_LACK + 1]; /* what it counts more for the side to move */
  int divisor;                        /* of their sum */
} Appraisal;

static const Appraisal of_short_lines = { { 0, 14, 4 }, .divisor = 1 };
/* A long line is built by threats, over more plies than the rival looks ahead. Unless it matters
 * whose turn it is, each of those seems answered, and a lone piece in the open seems better. */
static const Appraisal of_long_lines = { { 0, 30, 24, 8 }, { 0, 370, 36, 4 }, .divisor = 6 };

typedef struct {
  uint8_t pieces[2];
  bool is_seen[2];
  uint16_t block;
  int promises[2]; /* as its cells were last credited with, for each side */
} Tally;

/* Where the eye rests, and how sharp it is, for one side's lines. */
typedef struct {
  const Place *focus; /* the side's last piece; NULL if it has none */
  double attention;
  double alertness;
} Gaze;

struct Sight {
  const Rules *rules;
  int length; /* of a line */
  bool is_guide;
  GArray *lines;       /* of ParlorLine */
  GArray *block_lines; /* the same with blocks for cells, where blocks can be won; or NULL */
  Tally *tallies;      /* for each line */
  GPtrArray *through[PARLOR_MAX_CELLS]; /* the tallies of the lines through each cell */
  Place places[PARLOR_MAX_CELLS];
  int worths[PARLOR_MAX_SIDE_LENGTH + 1]; /* of an open line, by its pieces */
  int urgencies[PARLOR_MAX_SIDE_LENGTH + 1];
  int divisor;

  Gaze gazes[2];
  uint8_t owners[PARLOR_MAX_CELLS];
  bool is_cell_seen[PARLOR_MAX_CELLS][2]; /* for a round that ends there without a line */
  int leads[PARLOR_MAX_CELLS];            /* of the first side, in each block */
  int urgency[2];                         /* of all of each side's lines */

  /* These catch up with the pieces only when asked for, as most positions are leaves. */
  int promises[2][PARLOR_MAX_CELLS];
  uint8_t credited_owners[PARLOR_MAX_CELLS];
};

static size_t
index_of (ParlorSide side)
{
  return side == PARLOR_SECOND;
}

/* Setting up */

static GArray *
list_block_lines (const Rules *rules)
{
  Rules grid = { .n_cells = rules->n_blocks };

  grid.plugin.columns = rules->plugin.columns / rules->plugin.block_columns;
  grid.plugin.rows = rules->plugin.rows / rules->plugin.block_rows;
  grid.plugin.layers = rules->plugin.layers;
  grid.plugin.line_length = rules->plugin.line_length;
  return board_list_lines (&grid);
}

static bool
do_lines_win (const Rules *rules)
{
  g_autoptr (Lines) lines = lines_new (&rules->plugin);
  Budget budget = budget_new (NULL, BUDGET_UNLIMITED);

  return trial_shows_that_lines_win (lines, &budget);
}

static void
rate_lines (Sight *sight)
{
  const Appraisal *appraisal = sight->length >= LONG_LINE ? &of_long_lines : &of_short_lines;

  sight->divisor = appraisal->divisor;
  for (int pieces = 1; sight->is_guide && pieces <= sight->length; pieces++) {
    int lack = sight->length - pieces;
    bool is_near = pieces > 1 && lack <= MOST_RATED_LACK;

    sight->worths[pieces] = is_near ? appraisal->worths[lack] : 1;
    sight->urgencies[pieces] = is_near ? appraisal->urgencies[lack] : 0;
  }
}

Sight *
sight_new (const Rules *rules)
{
  Sight *sight = g_new0 (Sight, 1);

  sight->rules = rules;
  sight->length = rules->plugin.line_length;
  sight->lines = board_list_lines (rules);
  sight->tallies = g_new0 (Tally, sight->lines->len);
  if (rules->n_blocks > 0 && rules->plugin.block_result != NULL)
    sight->block_lines = list_block_lines (rules);
  sight->is_guide = sight->lines->len > 0 && (sight->block_lines != NULL || do_lines_win (rules));

  rate_lines (sight);
  for (unsigned cell = 0; cell < rules->n_cells; cell++) {
    sight->through[cell] = g_ptr_array_new ();
    sight->places[cell] = board_place_of (rules, cell);
  }
  for (unsigned i = 0; i < sight->lines->len; i++)
    for (int j = 0; j < sight->length; j++)
      g_ptr_array_add (sight->through[g_array_index (sight->lines, ParlorLine, i).cells[j]],
                       &sight->tallies[i]);
  return sight;
}

void
sight_free (Sight *sight)
{
  for (unsigned cell = 0; cell < sight->rules->n_cells; cell++)
    g_ptr_array_unref (sight->through[cell]);
  g_array_unref (sight->lines);
  g_clear_pointer (&sight->block_lines, g_array_unref);
  g_free (sight->tallies);
  g_free (sight);
}

bool
sight_is_guide (const Sight *sight)
{
  return sight->is_guide;
}

/* Pieces */

/* Adds a line to the sums, or with a sign of -1 takes it out. */
static inline void
count_line (Sight *sight, const Tally *tally, int sign)
{
  size_t own = tally->pieces[0] == 0;

  if (tally->is_seen[own] && tally->pieces[!own] == 0) {
    sight->leads[tally->block] += (own == 0 ? sign : -sign) * sight->worths[tally->pieces[own]];
    sight->urgency[own] += sign * sight->urgencies[tally->pieces[own]];
  }
}

static void
count_piece (Sight *sight, ParlorCell cell, int change)
{
  const GPtrArray *through = sight->through[cell];
  size_t own = index_of (sight->owners[cell]);

  for (unsigned i = 0; i < through->len; i++) {
    Tally *tally = through->pdata[i];

    count_line (sight, tally, -1);
    tally->pieces[own] += change;
    count_line (sight, tally, 1);
  }
}

ParlorCell
sight_find_cell (const Sight *sight, ParlorMove move)
{
  return board_landing_cell_among (sight->rules, sight->owners, move);
}

void
sight_place (Sight *sight, ParlorSide side, ParlorCell cell)
{
  sight->owners[cell] = side;
  count_piece (sight, cell, 1);
}

void
sight_remove (Sight *sight, ParlorCell cell)
{
  count_piece (sight, cell, -1);
  sight->owners[cell] = PARLOR_NOBODY;
}

/* Promises */

/* Without its urgency, a threat would catch the eye less than a cell in a crowd of small lines. */
static int
rate_growth (const Sight *sight, int n_pieces)
{
  return sight->worths[n_pieces + 1] + sight->urgencies[n_pieces + 1];
}

static int
rate_promise (const Sight *sight, const Tally *tally, size_t own)
{
  int mine = tally->pieces[own], theirs = tally->pieces[!own], promise = 0;

  if (mine + theirs == sight->length)
    return 0;
  if (theirs == 0 && tally->is_seen[own])
    promise += mine + 1 == sight->length ? COMPLETING_PROMISE : rate_growth (sight, mine);
  if (mine == 0 && tally->is_seen[!own])
    promise += theirs + 1 == sight->length ? BLOCKING_PROMISE : rate_growth (sight, theirs);
  return promise;
}

static void
credit_line (Sight *sight, Tally *tally)
{
  const ParlorCell *cells = g_array_index (sight->lines, ParlorLine, tally - sight->tallies).cells;

  for (size_t own = 0; own < 2 && sight->is_guide; own++) {
    int gain = rate_promise (sight, tally, own) - tally->promises[own];

    tally->promises[own] += gain;
    for (int i = 0; i < sight->length && gain != 0; i++)
      sight->promises[own][cells[i]] += gain;
  }
}

const int *
sight_list_promises (Sight *sight, ParlorSide side)
{
  for (unsigned cell = 0; cell < sight->rules->n_cells; cell++) {
    if (sight->credited_owners[cell] == sight->owners[cell])
      continue;
    sight->credited_owners[cell] = sight->owners[cell];
    for (unsigned i = 0; i < sight->through[cell]->len; i++)
      credit_line (sight, sight->through[cell]->pdata[i]);
  }
  return sight->promises[index_of (side)];
}

/* Looking */

static int
measure_distance (const Sight *sight, const Gaze *gaze, const ParlorCell *cells, int n_cells)
{
  int least = gaze->focus != NULL ? FARTHEST_DISTANCE : 0;

  for (int i = 0; i < n_cells && least > 0; i++) {
    int distance = board_get_distance (sight->places[cells[i]], *gaze->focus);

    least = MIN (least, distance);
  }
  return least;
}

static bool
draw_seen (const Gaze *gaze, double ease, int distance, Random *random)
{
  double log_odds = gaze->attention + ease - DISTANCE_DIFFICULTY * distance;

  return chance_uniform (random) * (1 + exp (-log_odds)) < 1;
}

/* Where most of the board is empty, a line with several pieces stands out, and a run the more. */
static double
rate_pieces (const Sight *sight, const uint8_t *owners, const ParlorCell *cells, size_t own)
{
  int n_pieces = 0, run = 0, longest = 2;

  if (!wide_is_board (sight->rules))
    return 0;
  for (int i = 0; i < sight->length; i++) {
    bool is_own = owners[cells[i]] != PARLOR_NOBODY && index_of (owners[cells[i]]) == own;

    n_pieces += is_own;
    run = is_own ? run + 1 : 0;
    longest = MAX (longest, run);
  }
  return RUN_EASE * (longest - 2) + sight->gazes[own].alertness * MAX (n_pieces - 2, 0);
}

static void
look_at_line (
    Sight *sight, size_t index, const uint8_t *owners, const double *moods, Random *random)
{
  const ParlorCell *cells = g_array_index (sight->lines, ParlorLine, index).cells;
  Place from = sight->places[cells[0]], to = sight->places[cells[1]];
  Place step = { to.column - from.column, to.row - from.row, to.layer - from.layer };
  int slant = abs (step.column) + abs (step.row) + abs (step.layer) - 1;
  double ease =
      moods[(step.layer + 1) * 9 + (step.row + 1) * 3 + step.column + 1] - SLANT_DIFFICULTY * slant;
  Tally *tally = &sight->tallies[index];
  const Gaze *gazes = sight->gazes;

  tally->block = board_block_of (sight->rules, cells[0]);
  for (size_t own = 0; own < 2; own++)
    tally->is_seen[own] =
        draw_seen (&gazes[own], ease + rate_pieces (sight, owners, cells, own),
                   measure_distance (sight, &gazes[own], cells, sight->length), random);
  credit_line (sight, tally);
}

void
sight_look (
    Sight *sight, const ParlorMove *moves, size_t n_moves, const Traits *traits, Random *random)
{
  const Rules *rules = sight->rules;
  Gaze *gazes = sight->gazes;
  double moods[N_DIRECTIONS];
  uint8_t owners[PARLOR_MAX_CELLS] = { 0 };
  Position position;

  for (unsigned cell = 0; cell < rules->n_cells; cell++)
    if (sight->owners[cell] != PARLOR_NOBODY)
      sight_remove (sight, cell);
  memset (sight->credited_owners, PARLOR_NOBODY, sizeof sight->credited_owners);

  gazes[0] = gazes[1] = (Gaze) { NULL, traits->attention };
  rules_start (rules, &position);
  for (size_t i = 0; i < n_moves; i++) {
    ParlorCell cell = board_landing_cell (rules, &position, moves[i]);

    gazes[index_of (rules->plugin.to_move (&position))].focus = &sight->places[cell];
    rules->plugin.play (&position, moves[i]);
  }
  gazes[index_of (rules->plugin.to_move (&position))].attention += OWN_LINE_EASE;
  gazes[!index_of (rules->plugin.to_move (&position))].alertness = traits->alertness;

  for (ParlorCell cell = 0; cell < rules->n_cells; cell++)
    owners[cell] = rules->plugin.owner (&position, cell);
  for (size_t i = 0; i < N_DIRECTIONS; i++)
    moods[i] = DIRECTION_SPREAD * chance_bell (random);
  for (size_t i = 0; i < sight->lines->len; i++)
    look_at_line (sight, i, owners, moods, random);

  for (ParlorCell cell = 0; cell < rules->n_cells; cell++) {
    ParlorSide owner = owners[cell];

    for (size_t own = 0; own < 2; own++)
      sight->is_cell_seen[cell][own] =
          draw_seen (&gazes[own], 0, measure_distance (sight, &gazes[own], &cell, 1), random);
    if (owner != PARLOR_NOBODY)
      sight_place (sight, owner, cell);
  }
}

/* Judging */

bool
sight_overlooks (const Sight *sight, ParlorCell cell, bool ends_round)
{
  const GPtrArray *through = sight->through[cell];
  size_t own = index_of (sight->owners[cell]);
  bool completes = false;

  if (!ends_round && sight->block_lines == NULL)
    return false;

  for (unsigned i = 0; i < through->len; i++) {
    const Tally *tally = through->pdata[i];

    if (tally->pieces[own] == sight->length && tally->is_seen[own])
      return false;
    completes = completes || tally->pieces[own] == sight->length;
  }
  return completes || (ends_round && !sight->is_cell_seen[cell][own]);
}

bool
sight_shows_double_threat (const Sight *sight, ParlorSide side)
{
  size_t own = index_of (side);

  if (!sight->is_guide || sight->length < LONG_LINE)
    return false;
  for (unsigned cell = 0; cell < sight->rules->n_cells; cell++) {
    const GPtrArray *through = sight->through[cell];
    int n_threats = 0;

    for (unsigned i = 0; i < through->len && sight->owners[cell] == PARLOR_NOBODY; i++) {
      const Tally *tally = through->pdata[i];

      n_threats += tally->is_seen[own] && tally->pieces[own] == sight->length - 2 &&
                   tally->pieces[!own] == 0;
    }
    if (n_threats > 1)
      return true;
  }
  return false;
}

static int
evaluate_blocks (const Sight *sight, const Position *position)
{
  ParlorResult results[PARLOR_MAX_CELLS];
  int lead = 0;

  for (unsigned block = 0; block < sight->rules->n_blocks; block++) {
    results[block] = sight->rules->plugin.block_result (position, block);
    if (results[block] == PARLOR_UNDECIDED)
      lead += sight->leads[block];
    else if (results[block] != PARLOR_DRAWN)
      lead += results[block] == PARLOR_FIRST_WON ? BLOCK_WORTH : -BLOCK_WORTH;
  }

  for (unsigned i = 0; i < sight->block_lines->len; i++) {
    const ParlorLine *line = &g_array_index (sight->block_lines, ParlorLine, i);
    int open = 0, first = 0, second = 0;

    for (int j = 0; j < sight->length; j++) {
      open += results[line->cells[j]] == PARLOR_UNDECIDED;
      first += results[line->cells[j]] == PARLOR_FIRST_WON;
      second += results[line->cells[j]] == PARLOR_SECOND_WON;
    }
    if (open + MAX (first, second) == sight->length)
      lead += BLOCK_LINE_FACTOR * (sight->worths[first] - sight->worths[second]);
  }
  return lead;
}

int
sight_evaluate (const Sight *sight, const Position *position, ParlorSide side)
{
  int lead = 0;

  if (sight->block_lines != NULL)
    lead = evaluate_blocks (sight, position);
  else
    for (unsigned block = 0; block < MAX (sight->rules->n_blocks, 1); block++)
      lead += sight->leads[block];

  if (sight->length >= LONG_LINE && !rules_is_over (sight->rules, position))
    lead += sight->rules->plugin.to_move (position) == PARLOR_FIRST ? sight->urgency[0]
                                                                    : -sight->urgency[1];
  return (side == PARLOR_FIRST ? lead : -lead) / sight->divisor;
}

double
sight_get_stake (const Sight *sight, ParlorCell cell)
{
  const GPtrArray *through = sight->through[cell];
  int stake = 0;

  for (unsigned i = 0; i < through->len; i++) {
    const Tally *tally = through->pdata[i];

    if (tally->pieces[0] == 0 || tally->pieces[1] == 0)
      stake += sight->worths[tally->pieces[0] + tally->pieces[1]];
  }
  return (double) stake / sight->divisor;
}

int
sight_get_remoteness (const Sight *sight, ParlorCell cell)
{
  const ParlorPlugin *plugin = &sight->rules->plugin;
  Place centre = { plugin->columns / 2, plugin->rows / 2, plugin->layers / 2 };
  int least = G_MAXINT;

  for (size_t own = 0; own < 2; own++) {
    const Place *focus = sight->gazes[own].focus;
    int distance = board_get_distance (sight->places[cell], focus != NULL ? *focus : centre);

    least = MIN (least, distance);
  }
  return MAX (least - SURROUNDINGS, 0);
}
