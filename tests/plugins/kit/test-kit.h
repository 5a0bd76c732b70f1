/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* What the tests of every game need: positions, counts, matches, and a search too plain to be
 * wrong. */

#pragma once

#include "host/rules.h"
#include "kit/random.h"

/* From the first level's side. */
typedef struct {
  unsigned wins;
  unsigned draws;
  unsigned losses;
} KitMatch;

/* One thread, the book, no limits, and never told to stop. */
ParlorRequest kit_request (uint64_t seed);

/* The position is undecided. */
ParlorMove kit_random_move (const ParlorPlugin *plugin, const void *position, Random *random);
/* An undecided position after that many random moves. */
void kit_random_position (const ParlorPlugin *plugin,
                          Position *position,
                          unsigned plies,
                          Random *random);

/* Each fills in counts[0] to counts[max_plies]. Positions are distinct if their boards or their
 * legal moves differ. */
void kit_count_sequences (const ParlorPlugin *plugin, unsigned max_plies, uint64_t *counts);
void kit_count_positions (const ParlorPlugin *plugin, unsigned max_plies, uint64_t *counts);

/* Plays rounds with alternating starts. A level of NULL moves at random. A work_limit of 0 leaves
 * each level its own budget. */
KitMatch kit_play_match (const ParlorPlugin *plugin,
                         const char *level,
                         const char *other_level,
                         unsigned rounds,
                         uint64_t work_limit,
                         uint64_t seed);
/* The first level's share of the points, from 0 to 1. */
double kit_match_share (KitMatch match);

/* The value of a move, by trying every line of up to max_plies, this move included. */
ParlorValue
kit_minimax (const ParlorPlugin *plugin, const void *position, ParlorMove move, unsigned max_plies);
/* Above 0 if a is better than b. Unproved moves lie between draws and wins. */
int kit_compare_values (ParlorValue a, ParlorValue b);
