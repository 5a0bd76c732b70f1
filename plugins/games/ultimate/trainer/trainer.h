/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The two halves of the trainer: self-play makes samples, and fitting makes weights from them. */

#pragma once

#include <math.h>
#include <stdio.h>

#include "network.h"

/* Sample files are arrays of these, as they lie in memory. */
typedef struct {
  Board board;
  float points; /* the share of the points that the side to move can expect */
} Sample;

typedef struct {
  int work;         /* for each move */
  double hindsight; /* from 0 to 1: how much of a sample's points come from the next sample's */
} PlayOptions;

/* Plays rounds until n_samples are written, or writing fails. */
void
self_play (Network network, PlayOptions options, size_t n_samples, uint64_t seed, FILE *output);

/* Trains N_WEIGHTS weights, starting from random ones if they are all 0. */
void fit (const Sample *samples, size_t n_samples, int n_epochs, uint64_t seed, int16_t *weights);

static inline float
logistic (float logit)
{
  return 1 / (1 + expf (-logit));
}
