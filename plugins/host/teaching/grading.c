/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "grading.h"

#include "kit/lesson.h"

/* What a win is worth that takes one move, two moves and so on. Any later one, and the highest
 * estimate, is worth the last of these. */
static const int worth_of_wins[] = { 1000, 800, 660, 550, 460, 390, 340, 300 };

#define N_WORTHS ((int) G_N_ELEMENTS (worth_of_wins))
/* An estimate this far below the best is more than the noise of a short search. */
#define DOUBTFUL_MARGIN 200
#define SLIP_MARGIN 50
/* As between a win in one move and a win in two, or in three moves and in five. */
#define CLEAR_DROP 200
/* By how much a loss that stays far off must come sooner, to matter. */
#define HASTENING_PLIES 6
#define DROP_FOR_A_POINT_OF_ACCURACY 10

static int
get_worth (const ParlorValue *value)
{
  int n_moves = value->plies > 0 ? MIN ((value->plies - 1) / 2 + 1, N_WORTHS) : N_WORTHS;

  return value->estimate * worth_of_wins[n_moves - 1] / ENGINE_PROVED_ESTIMATE;
}

static int
get_drop (const ParlorValue *best, const ParlorValue *value)
{
  return get_worth (best) - get_worth (value);
}

static int
count_lost_plies (const ParlorValue *best, const ParlorValue *value)
{
  return best->proof == PARLOR_PROVED_LOSS ? best->plies - value->plies : 0;
}

bool
grading_is_clearly_worse (const ParlorValue *best, const ParlorValue *value)
{
  return best->estimate - value->estimate >= DOUBTFUL_MARGIN ||
         get_drop (best, value) >= CLEAR_DROP;
}

bool
grading_is_poor (const Rules *rules, const ParlorValue *best, const ParlorValue *value)
{
  int least_plies = value->plies <= TEACHABLE_PLIES ? 1 : HASTENING_PLIES;

  return grading_is_clearly_worse (best, value) ||
         (!rules->plugin.plies_are_bounds && count_lost_plies (best, value) >= least_plies);
}

bool
grading_is_slip (const ParlorValue *best, const ParlorValue *value)
{
  return best->estimate - value->estimate >= SLIP_MARGIN || count_lost_plies (best, value) > 0;
}

unsigned
grading_get_accuracy (const ParlorValue *best, const ParlorValue *value)
{
  return CLAMP (100 - get_drop (best, value) / DROP_FOR_A_POINT_OF_ACCURACY, 0, 100);
}

int
grading_get_cost (const ParlorValue *best, const ParlorValue *value)
{
  return get_drop (best, value) + best->estimate - value->estimate + count_lost_plies (best, value);
}
