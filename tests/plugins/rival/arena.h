/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Seeded rounds between the rival, the fixed levels and random moves. */

#pragma once

#include "kit/random.h"
#include "rival/rival.h"

#define RANDOM_MOVES "random"

typedef struct {
  const char *level; /* or RANDOM_MOVES; NULL for the rival */
  ParlorRung rung;
} Player;

typedef struct {
  Rules *rules;
  Engine *engines[2]; /* the rival's is apart, so that no level does its work for it */
  Rival *rival;
  Random random;
  MoveList round;        /* the last */
  double slowest_answer; /* of the rival, in seconds of processor time */
} Arena;

/* For the first of two players, in the rounds that it started and in the others. */
typedef struct {
  unsigned rounds[2];
  double points[2];
  unsigned wins;
} Score;

/* With "+rules" after its id, the game has only its rules, as a plain outside plugin does. */
Arena *arena_load (const char *path, const char *id);
Arena *arena_new (const ParlorPlugin *plugin);
void arena_free (Arena *arena);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Arena, arena_free)

Player arena_get_rival (const Arena *arena, unsigned rating);

/* Returns the points of the first player. */
double
arena_play_round (Arena *arena, const Player *first, const Player *second, bool first_starts);

/* Starts alternate. Unless seconds is 0, it ends early after that much processor time. */
Score arena_play_match (
    Arena *arena, const Player *first, const Player *second, unsigned rounds, double seconds);

unsigned score_count_rounds (const Score *score);
double score_get_share (const Score *score);

double get_processor_time (void);
