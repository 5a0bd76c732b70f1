/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Glickman's Glicko-2, as pure functions. */

#pragma once

#include <stddef.h>

typedef struct {
  double value;
  double deviation;
  double volatility;
} Rating;

typedef struct {
  double value; /* of the opponent, as is the next */
  double deviation;
  double points; /* 1 for a win, 0.5 for a draw, 0 for a loss */
} Encounter;

/* The rating after one period with at least one encounter. Tau bounds how fast the volatility
 * moves. */
Rating glicko_update (Rating rating, const Encounter *encounters, size_t n_encounters, double tau);
