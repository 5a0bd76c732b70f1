/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "rating/rating.h"

#include <math.h>

#define TAU 0.75
#define MIN_DEVIATION 45
#define PROVISIONAL_DEVIATION 110
/* How well the strengths of the rival and of puzzles are known. */
#define OPPONENT_DEVIATION 60

/* A long run of surprises can't drive a rating past these. */
#define MIN_VALUE 1
#define MAX_VALUE 5000
#define MIN_VOLATILITY 0.01
#define MAX_VOLATILITY 0.2

static double
confine (double x, double low, double high)
{
  return fmin (fmax (x, low), high);
}

static Rating
confine_rating (Rating rating)
{
  return (Rating) {
    confine (rating.value, MIN_VALUE, MAX_VALUE),
    confine (rating.deviation, MIN_DEVIATION, RATING_NEW.deviation),
    confine (rating.volatility, MIN_VOLATILITY, MAX_VOLATILITY),
  };
}

Rating
rating_after (Rating rating, unsigned opponent, double points)
{
  Encounter encounter = { confine (opponent, MIN_VALUE, MAX_VALUE), OPPONENT_DEVIATION, points };

  return confine_rating (glicko_update (rating, &encounter, 1, TAU));
}

int
rating_count_change (Rating before, Rating after)
{
  return (int) (lround (after.value) - lround (before.value));
}

bool
rating_is_provisional (Rating rating)
{
  return rating.deviation > PROVISIONAL_DEVIATION;
}

bool
rating_is_sound (Rating rating)
{
  Rating confined = confine_rating (rating);

  return confined.value == rating.value && confined.deviation == rating.deviation &&
         confined.volatility == rating.volatility;
}

/* While the rating is a guess, an opponent that is too weak is the kinder mistake. */
unsigned
rating_choose_opponent (Rating rating, unsigned weakest, unsigned strongest)
{
  double caution = fmax (rating.deviation - PROVISIONAL_DEVIATION, 0);

  return (unsigned) lround (confine (rating.value - caution, weakest, strongest));
}

/* Wins against equals shrink the deviation before they have lifted a strong newcomer far, who would
 * then win for fifty rounds. So each further win in a row aims a deviation higher. */
unsigned
rating_choose_rival (Rating rating, unsigned streak, unsigned weakest, unsigned strongest)
{
  rating.value += rating.deviation * fmax (streak - 1.0, 0);
  return rating_choose_opponent (rating, weakest, strongest);
}
