/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The scores of a search, for the side to move, and the values that they are reported as. */

#pragma once

#include "parlor-plugin.h"

#include <stdlib.h>

/* A proved win scores SCORE_WIN less the plies from the root to its end, and a loss the negative.
 * Any evaluation must stay nearer to 0 than SCORE_PROVED. */
#define SCORE_WIN 30000
#define SCORE_PROVED (SCORE_WIN - 2 * PARLOR_MAX_CELLS)
#define SCORE_INFINITE (SCORE_WIN + 1)

#define MAX_ESTIMATE 999

static inline bool
score_is_proved (int score)
{
  return score >= SCORE_PROVED || score <= -SCORE_PROVED;
}

/* The same score, counted from a position that is so many plies later. */
static inline int
score_shift (int score, int plies)
{
  if (!score_is_proved (score) || abs (score) == SCORE_INFINITE)
    return score;
  return score > 0 ? score + plies : score - plies;
}

/* Squeezes a score into the range of estimates, so that halfway becomes half the greatest. */
static inline int
score_to_estimate (int score, int halfway)
{
  return MAX_ESTIMATE * score / (abs (score) + halfway);
}

/* A win, a draw or a loss, by the sign of outcome. A draw has no plies. */
static inline ParlorValue
value_proved (ParlorMove move, int outcome, int plies)
{
  if (outcome == 0)
    return (ParlorValue) { move, PARLOR_PROVED_DRAW };
  return (ParlorValue) { move, outcome > 0 ? PARLOR_PROVED_WIN : PARLOR_PROVED_LOSS, plies };
}

/* The win or loss that a score at the root proves, or else the estimate. */
static inline ParlorValue
value_from_score (ParlorMove move, int score, int estimate)
{
  if (score_is_proved (score))
    return value_proved (move, score, SCORE_WIN - abs (score));
  return (ParlorValue) { move, .estimate = estimate };
}
