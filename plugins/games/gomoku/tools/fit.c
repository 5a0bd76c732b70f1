/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Fits the weights to samples, by Adam. A role's weights are a common part plus a part of its own,
 * so that each rule set learns from the samples of the others. */

#include <math.h>
#include <string.h>

#include "trainer.h"

#define BATCH_SIZE 256
#define MOMENTUM 0.9F
#define SQUARES_MOMENTUM 0.998F
#define WARM_UP_STEPS 200
#define COMMON_DECAY 0.02F
#define OWN_DECAY 0.3F
#define OWN_RATE 0.4F
/* One sample in so many is kept back, to show the loss on samples that were not learned. */
#define HELD_OUT_ODDS 64

typedef struct {
  float values[N_ROLE_WEIGHTS];
  float means[N_ROLE_WEIGHTS];
  float squares[N_ROLE_WEIGHTS];
} Part;

typedef struct {
  Weights gradient;
  Part common;
  Part own[N_ROLES];
  Model *model;
  Weights *weights;
  FitOptions options;
  size_t n_steps;
  size_t step;
} Fitter;

static float *
numbers_of (Weights *weights, Role role)
{
  return (float *) weights + role * N_ROLE_WEIGHTS;
}

static void
fill_randomly (void *array, size_t size, float range, Random *random)
{
  float *numbers = array;

  for (size_t i = 0; i < size / sizeof (float); i++)
    numbers[i] = range * ((float) random_below (random, 2001) / 1000 - 1);
}

static void
clear_blank_rows (RoleWeights *role)
{
  memset (role->own[BLANK_SIGHT], 0, sizeof role->own[0]);
  memset (role->other[BLANK_SIGHT], 0, sizeof role->other[0]);
}

void
weights_randomize (Weights *weights, uint64_t seed)
{
  Random random = { seed };
  RoleWeights *role = &weights->roles[0];

  memset (role, 0, sizeof *role);
  fill_randomly (role->own, sizeof role->own, 0.03F, &random);
  fill_randomly (role->other, sizeof role->other, 0.03F, &random);
  fill_randomly (role->head.first, sizeof role->head.first, 0.2F, &random);
  fill_randomly (role->head.second, sizeof role->head.second, 0.3F, &random);
  fill_randomly (role->head.value, sizeof role->head.value, 0.2F, &random);
  fill_randomly (role->head.focus, sizeof role->head.focus, 0.1F, &random);
  fill_randomly (role->head.focus_bias, sizeof role->head.focus_bias, 0.5F, &random);
  clear_blank_rows (role);
  for (int i = 1; i < N_ROLES; i++)
    weights->roles[i] = *role;
}

static void
split_weights (Fitter *fitter)
{
  for (size_t i = 0; i < N_ROLE_WEIGHTS; i++) {
    for (Role role = 0; role < N_ROLES; role++)
      fitter->common.values[i] += numbers_of (fitter->weights, role)[i] / N_ROLES;
    for (Role role = 0; role < N_ROLES; role++)
      fitter->own[role].values[i] =
          numbers_of (fitter->weights, role)[i] - fitter->common.values[i];
  }
}

static void
part_step (
    Part *restrict part, const float *restrict gradient, float rate, float decay, size_t step)
{
  float correction = 1 / (1 - powf (SQUARES_MOMENTUM, (float) step));

  for (size_t i = 0; i < N_ROLE_WEIGHTS; i++) {
    part->means[i] += (1 - MOMENTUM) * (gradient[i] - part->means[i]);
    part->squares[i] += (1 - SQUARES_MOMENTUM) * (gradient[i] * gradient[i] - part->squares[i]);
    part->values[i] -= rate * (part->means[i] / sqrtf (part->squares[i] * correction + 1e-4F) +
                               decay * part->values[i]);
  }
}

static void
take_step (Fitter *fitter)
{
  float share_left = 1 - (float) fitter->step++ / (float) fitter->n_steps;
  float rate =
      (float) fitter->options.rate * fminf (share_left, (float) fitter->step / WARM_UP_STEPS);
  float *sum = numbers_of (&fitter->gradient, 0);

  for (Role role = 0; role < N_ROLES; role++) {
    const float *gradient = numbers_of (&fitter->gradient, role);

    clear_blank_rows (&fitter->gradient.roles[role]);
    part_step (&fitter->own[role], gradient, rate * OWN_RATE, OWN_DECAY, fitter->step);
    for (size_t i = 0; i < N_ROLE_WEIGHTS && role > 0; i++)
      sum[i] += gradient[i];
  }
  part_step (&fitter->common, sum, rate, COMMON_DECAY, fitter->step);

  for (Role role = 0; role < N_ROLES; role++) {
    for (size_t i = 0; i < N_ROLE_WEIGHTS; i++)
      numbers_of (fitter->weights, role)[i] =
          fitter->common.values[i] + fitter->own[role].values[i];
  }
  memset (&fitter->gradient, 0, sizeof fitter->gradient);
}

static Loss
run_samples (Fitter *fitter, const Sample *samples, size_t n_samples, bool learns)
{
  Loss loss = { 0 };

  for (size_t i = 0; i < n_samples; i++) {
    const Sample *sample = &samples[i];
    float target = sample->score_share + (float) fitter->options.hindsight *
                                             (sample->outcome_share - sample->score_share);

    model_learn (fitter->model, fitter->weights, sample, target, learns ? &fitter->gradient : NULL,
                 &loss);
    if (learns && (i + 1) % BATCH_SIZE == 0)
      take_step (fitter);
  }
  loss.value /= (double) MAX (loss.n_values, 1);
  loss.move /= (double) MAX (loss.n_moves, 1);
  return loss;
}

static void
shuffle (Sample *samples, size_t n_samples, Random *random)
{
  for (size_t i = n_samples; i > 1; i--) {
    size_t other = random_below (random, i);
    Sample sample = samples[i - 1];

    samples[i - 1] = samples[other];
    samples[other] = sample;
  }
}

void
fit (Weights *weights, Sample *samples, size_t n_samples, FitOptions options)
{
  Fitter *fitter = g_aligned_alloc0 (1, sizeof (Fitter), G_ALIGNOF (Fitter));
  size_t n_held_out = n_samples / HELD_OUT_ODDS, n_learned = n_samples - n_held_out;
  Random random = { options.seed };

  fitter->model = model_new ();
  fitter->weights = weights;
  fitter->options = options;
  fitter->n_steps = options.n_epochs * (n_learned / BATCH_SIZE);
  split_weights (fitter);

  /* The samples of a round are alike, so those kept back are whole rounds: the first. */
  for (int epoch = 1; epoch <= options.n_epochs; epoch++) {
    Loss learned, held_out;

    shuffle (samples + n_held_out, n_learned, &random);
    learned = run_samples (fitter, samples + n_held_out, n_learned, true);
    held_out = run_samples (fitter, samples, n_held_out, false);
    g_printerr ("epoch %d: loss of values %.4f (%.4f held out), of moves %.3f (%.3f)\n", epoch,
                learned.value, held_out.value, learned.move, held_out.move);
  }

  model_free (fitter->model);
  g_aligned_free (fitter);
}
