/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "rating/glicko.h"

#include <math.h>

/* The method works on a scale of its own, on which a difference is the logarithm of the odds. */
#define SCALE (400 / M_LN10)
#define TOLERANCE 1e-6

/* What a period says about a player, on that scale. */
typedef struct {
  double variance;    /* of the rating that the encounters alone would give */
  double improvement; /* that they suggest */
  double deviation;   /* before them, as is the next */
  double volatility;
  double tau;
} Period;

static double
square (double x)
{
  return x * x;
}

/* It is zero at the logarithm of the new volatility's square. */
static double
get_imbalance (const Period *period, double x)
{
  double spread = square (period->deviation) + period->variance + exp (x);

  return exp (x) * (square (period->improvement) - spread) / (2 * square (spread)) -
         (x - log (square (period->volatility))) / square (period->tau);
}

static double
find_far_bound (const Period *period, double near)
{
  double surprise = square (period->improvement) - square (period->deviation) - period->variance;
  double far = near - period->tau;

  if (surprise > 0)
    return log (surprise);
  while (get_imbalance (period, far) < 0)
    far -= period->tau;
  return far;
}

/* By the Illinois variant of false position. */
static double
find_volatility (const Period *period)
{
  double a = log (square (period->volatility));
  double b = find_far_bound (period, a);
  double at_a = get_imbalance (period, a);
  double at_b = get_imbalance (period, b);

  while (fabs (b - a) > TOLERANCE) {
    double c = a + (a - b) * at_a / (at_b - at_a);
    double at_c = get_imbalance (period, c);

    if (at_c * at_b <= 0) {
      a = b;
      at_a = at_b;
    } else {
      at_a /= 2;
    }
    b = c;
    at_b = at_c;
  }
  return exp (a / 2);
}

Rating
glicko_update (Rating rating, const Encounter *encounters, size_t n_encounters, double tau)
{
  double information = 0;
  double surplus = 0;

  for (size_t i = 0; i < n_encounters; i++) {
    const Encounter *encounter = &encounters[i];
    double weight = 1 / sqrt (1 + 3 * square (encounter->deviation / SCALE / M_PI));
    double expected = 1 / (1 + exp (-weight * (rating.value - encounter->value) / SCALE));

    information += square (weight) * expected * (1 - expected);
    surplus += weight * (encounter->points - expected);
  }

  Period period = { 1 / information, surplus / information, rating.deviation / SCALE,
                    rating.volatility, tau };
  double volatility = find_volatility (&period);
  double variance = 1 / (1 / (square (period.deviation) + square (volatility)) + information);

  return (Rating) { rating.value + SCALE * variance * surplus, SCALE * sqrt (variance),
                    volatility };
}
