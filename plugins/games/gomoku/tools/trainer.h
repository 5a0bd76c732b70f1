/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The parts of the trainer. */

#pragma once

#include <stdio.h>

#include "engine/engine.h"
#include "kit/random.h"

/* A position and what a search made of it. Files of these are in this machine's byte order. */
typedef struct {
  uint16_t stones[2][BOARD_SIZE];  /* a word for each row */
  uint16_t candidates[BOARD_SIZE]; /* the moves that were open to the search */
  uint8_t rules;
  uint8_t mover;
  uint8_t recent[2];
  uint8_t best_move; /* NO_POINT if none was better than another */
  uint8_t padding;
  float score_share;   /* the mover's share of the points, by the search */
  float outcome_share; /* and by how the round went on */
} Sample;

typedef struct {
  Engine *engine;
  RuleSet rules;
  uint64_t work; /* for each move */
  Random random;
  Search *search;
} Player;

/* A few random stones that score within the margin. Returns their count. */
#define MAX_OPENING_PLIES 8
int opening_find (Player *player, int min_plies, int margin, Point moves[MAX_OPENING_PLIES]);

void self_play (Player *player, int n_samples, FILE *output);

/* Sums of cross-entropies. */
typedef struct {
  double value;
  double move;
  size_t n_values;
  size_t n_moves;
} Loss;

typedef struct Model Model;
Model *model_new (void);
void model_free (Model *model);
/* Adds to the loss, and to the gradient unless that is NULL. The target is the mover's share of the
 * points. */
float model_learn (Model *model,
                   const Weights *weights,
                   const Sample *sample,
                   float target,
                   Weights *gradient,
                   Loss *loss);

typedef struct {
  int n_epochs;
  double rate;
  double hindsight; /* the weight of the outcome against the search's score */
  uint64_t seed;
} FitOptions;

void weights_randomize (Weights *weights, uint64_t seed);
/* Shuffles the samples. */
void fit (Weights *weights, Sample *samples, size_t n_samples, FitOptions options);
