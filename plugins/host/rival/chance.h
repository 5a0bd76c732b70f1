/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The rival's random numbers. */

#pragma once

#include "kit/random.h"

/* From 0 up to 1. */
static inline double
chance_uniform (Random *random)
{
  return (double) (random_next (random) >> 11) * 0x1p-53;
}

/* Bell-shaped around 0, with a standard deviation of 1. It has no tails, so it never makes a move
 * look good that is plainly bad. */
static inline double
chance_bell (Random *random)
{
  double sum = 0;

  for (int i = 0; i < 3; i++)
    sum += chance_uniform (random);
  return 2 * sum - 3;
}
