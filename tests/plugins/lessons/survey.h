/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Plays seeded rounds between different levels, reviews them, and checks and counts what is said.
 */

#pragma once

#include "review.h"

typedef struct {
  const Rules *rules;
  uint64_t playing_work; /* for a move; 0 leaves each level its own */
  uint64_t review_work;  /* for a position; 0 for no limit */
  uint32_t review_time;  /* milliseconds for a round; 0 for no limit */
  bool prints_lessons;

  unsigned n_lost;
  unsigned n_taught;    /* lost rounds with a lesson for the loser */
  unsigned n_shown;     /* and with one that has something to see */
  unsigned n_poor;      /* moves */
  unsigned n_untrue;    /* their reasons that the referee refuses */
  unsigned n_short;     /* poor moves that lose, or miss a win, within six moves */
  unsigned n_specific;  /* those of them whose reason names what decides the round */
  unsigned n_proved;    /* lines whose first move is proved */
  unsigned n_whole;     /* those of them that reach the end of the round */
  gint64 slowest_first; /* microseconds until a review's first step */
  gint64 slowest_review;
} Survey;

/* A game of the file, or with the suffix "+rules" the same with nothing but its rules. */
Rules *survey_load_game (const char *path, const char *id);

/* Returns the steps. */
GPtrArray *survey_review (Survey *survey, const Snapshot *round);
void survey_play (Survey *survey, unsigned n_rounds);
