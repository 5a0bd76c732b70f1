/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The ordering network in floating point, in which it can learn. */

#pragma once

#include "kit/random.h"
#include "sample.h"
#include "solver/network.h"

typedef struct {
  float second[N_SECOND][N_FIRST];
  float second_bias[N_SECOND];
  float output[N_OUTPUTS][N_SECOND];
  float output_bias[N_OUTPUTS];
} ModelHead;

typedef struct {
  alignas (64) float first[N_INPUTS][N_FIRST];
  ModelHead heads[N_HEADS];
} Model;

enum {
  N_PARAMETERS = sizeof (Model) / sizeof (float)
};

void model_randomize (Model *model, Random *random);

/* Adds to gradient, if there is one. Returns the regret: the logarithm of how much dearer the
 * model's favourite move is than the cheapest. */
float model_study (const Model *model, const Sample *sample, Model *gradient);

/* Keeps each weight within what the network can hold. */
void model_clamp (Model *model);

void model_quantize (const Model *model, Network *network);
