/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "trial.h"

#include "kit/random.h"

#define N_ROUNDS 24
/* Lines may be outdone by other ways to win in one win out of so many. */
#define WINS_PER_EXCEPTION 8

typedef struct {
  Lines *lines;
  Budget *budget;
  Random random;
  unsigned completions[2]; /* each side's moves that completed a line */
  unsigned line_wins[2];   /* those of them that won */
  unsigned other_wins;     /* rounds that were won in any other way */
} Trial;

static ParlorMove
pick_move (Trial *trial, const void *position, ParlorSide builder)
{
  const ParlorPlugin *plugin = trial->lines->plugin;
  const int32_t *worths = lines_get_prospects (trial->lines, builder)->cell_worth;
  ParlorMove moves[PARLOR_MAX_CELLS];
  size_t n_moves = plugin->legal_moves (position, moves);
  ParlorMove best = moves[random_below (&trial->random, n_moves)];

  if (plugin->to_move (position) == builder)
    for (size_t i = 0; i < n_moves; i++)
      if (worths[lines_find_cell (trial->lines, moves[i])] >
          worths[lines_find_cell (trial->lines, best)])
        best = moves[i];
  return best;
}

/* The builder, if there is one, heads for a line, which chance might never complete. */
static void
play_round (Trial *trial, ParlorSide builder)
{
  const ParlorPlugin *plugin = trial->lines->plugin;
  _Alignas (max_align_t) unsigned char position[PARLOR_MAX_POSITION_SIZE] = { 0 };

  if (plugin->start != NULL)
    plugin->start (position);
  lines_set_position (trial->lines, position);

  while (plugin->result (position) == PARLOR_UNDECIDED && !trial->budget->is_out) {
    ParlorSide side = plugin->to_move (position);
    ParlorMove move = pick_move (trial, position, builder);
    ParlorCell cell = lines_find_cell (trial->lines, move);
    bool completes = lines_get_prospects (trial->lines, side)->cell_lacking[1][cell] > 0;
    ParlorResult result;
    bool wins;

    budget_spend (trial->budget);
    plugin->play (position, move);
    lines_place (trial->lines, side, cell);

    result = plugin->result (position);
    wins = completes && result == (ParlorResult) side;
    trial->completions[side == PARLOR_SECOND] += completes;
    trial->line_wins[side == PARLOR_SECOND] += wins;
    trial->other_wins += !wins && (result == PARLOR_FIRST_WON || result == PARLOR_SECOND_WON);
  }
}

bool
trial_shows_that_lines_win (Lines *lines, Budget *budget)
{
  static const ParlorSide builders[] = { PARLOR_NOBODY, PARLOR_FIRST, PARLOR_SECOND };
  Trial trial = { lines, budget };

  for (size_t i = 0; i < N_ROUNDS; i++)
    play_round (&trial, builders[i % G_N_ELEMENTS (builders)]);

  return !budget->is_out && 2 * trial.line_wins[0] > trial.completions[0] &&
         2 * trial.line_wins[1] > trial.completions[1] &&
         WINS_PER_EXCEPTION * trial.other_wins <= trial.line_wins[0] + trial.line_wins[1];
}
