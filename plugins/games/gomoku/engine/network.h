/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The weights in the form that a search reads. */

#pragma once

#include "weights.h"

/* A move's rating is a logarithm of its odds, with this much for a factor of two. */
#define RATING_BIT 64
#define RATING_PER_LOGIT (RATING_BIT * 1.442695F)

/* Black's features and then white's. */
typedef struct {
  int16_t of[N_FEATURES];
} __attribute__ ((aligned (64))) Features;

typedef struct {
  Features views[N_VIEWS];
  Features empty_board[N_POINTS];
  uint16_t empty_views[N_POINTS][N_DIRECTIONS];
  Head heads[2];
  /* By the mover, which of the recent moves, and the rows and columns from it, each plus 15. */
  int16_t nearness[2][2][32 * 32];
} Network;

void network_init (Network *network, const Weights *weights, RuleSet rules);
