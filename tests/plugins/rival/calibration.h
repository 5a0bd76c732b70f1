/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Measures a game's scale. */

#pragma once

#include "arena.h"

typedef struct {
  unsigned rounds; /* of a match, at most */
  double seconds;  /* of a match, after which no further pair of rounds begins */
  uint32_t work;   /* the budget of the game's best level, if the rival is to be given less; or 0 */
} Effort;

/* Prints the matches, the ratings of the fixed levels, and the rungs as C. */
void calibration_run (Arena *arena, const Effort *effort);
