/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Fits the ordering network to the samples of sample-searches, with Adam. */

#include "model.h"
#include "tool.h"

#include <glib.h>
#include <math.h>

enum {
  BATCH_SIZE = 512,
  /* One sample in this many, from the end of the file, is only tested on. */
  HELD_OUT_SHARE = 50,
};

#define LEARNING_RATE 0.002F
#define WEIGHT_DECAY 0.2F

typedef struct {
  Model model;
  Model gradient;
  Model mean;
  Model square;
} Learner;

static int n_steps = 20000;

static Sample
mirror_sample (const Sample *sample)
{
  Sample image = { .board = board_mirror (sample->board), .goal = sample->goal };

  for (int column = 0; column < COLUMNS; column++) {
    image.nodes[COLUMNS - 1 - column] = sample->nodes[column];
    image.successes |= ((sample->successes >> column) & 1) << (COLUMNS - 1 - column);
  }
  return image;
}

static void
take_step (Learner *learner, float rate)
{
  float *weights = (float *) &learner->model, *slopes = (float *) &learner->gradient;
  float *means = (float *) &learner->mean, *squares = (float *) &learner->square;

  for (size_t i = 0; i < N_PARAMETERS; i++) {
    means[i] += 0.1F * (slopes[i] - means[i]);
    squares[i] += 0.005F * (slopes[i] * slopes[i] - squares[i]);
    weights[i] -= rate * (means[i] / sqrtf (squares[i] + 1e-4F) + WEIGHT_DECAY * weights[i]);
    slopes[i] = 0;
  }
  model_clamp (&learner->model);
}

static void
learn (Learner *learner, const Sample *samples, size_t n_samples)
{
  Random random = { 0 };

  model_randomize (&learner->model, &random);
  for (int step = 0; step < n_steps; step++) {
    float progress = (float) step / (float) n_steps;
    Sample batch[BATCH_SIZE];

    /* Fetched apart from their use, so that the cache misses overlap. */
    for (int i = 0; i < BATCH_SIZE; i++)
      batch[i] = samples[random_below (&random, n_samples)];
    for (int i = 0; i < BATCH_SIZE; i++) {
      Sample sample = i % 2 == 0 ? batch[i] : mirror_sample (&batch[i]);

      model_study (&learner->model, &sample, &learner->gradient);
    }
    take_step (learner, LEARNING_RATE * fminf (30 * progress, 1 - progress));
  }
}

static double
mean_regret (const Model *model, const Sample *samples, size_t n_samples)
{
  double total = 0;

  for (size_t i = 0; i < n_samples; i++)
    total += model_study (model, &samples[i], NULL);
  return total / (double) n_samples;
}

static bool
are_samples (const Sample *samples, size_t size)
{
  for (size_t i = 0; i < size / sizeof (Sample); i++) {
    if ((board_occupied (samples[i].board) & ~ALL_CELLS) != 0 || samples[i].successes == 0 ||
        (samples[i].board.mover & samples[i].board.waiter) != 0)
      return false;
  }
  return size % sizeof (Sample) == 0 && size / sizeof (Sample) >= HELD_OUT_SHARE;
}

static bool
fit (char **paths, GError **error)
{
  static Learner learner;
  static Network network;
  g_autoptr (GMappedFile) file = g_mapped_file_new (paths[0], FALSE, error);
  const Sample *samples;
  size_t n_held_out, n_fitted;

  if (file == NULL)
    return false;
  samples = (const Sample *) g_mapped_file_get_contents (file);
  if (!are_samples (samples, g_mapped_file_get_length (file))) {
    g_set_error (error, G_FILE_ERROR, G_FILE_ERROR_INVAL, "%s is not a file of %d samples or more",
                 paths[0], HELD_OUT_SHARE);
    return false;
  }
  n_held_out = g_mapped_file_get_length (file) / sizeof (Sample) / HELD_OUT_SHARE;
  n_fitted = g_mapped_file_get_length (file) / sizeof (Sample) - n_held_out;

  learn (&learner, samples, n_fitted);
  g_print ("Mean regret: %.3f on fitted samples, %.3f on others\n",
           mean_regret (&learner.model, samples + n_fitted - n_held_out, n_held_out),
           mean_regret (&learner.model, samples + n_fitted, n_held_out));
  model_quantize (&learner.model, &network);
  return g_file_set_contents (paths[1], (const char *) &network, sizeof network, error);
}

int
main (int argc, char **argv)
{
  const ToolOption options[] = {
    { "steps", "How many batches to learn from", &n_steps, 1, INT_MAX },
    { NULL },
  };
  const Tool tool = { "SAMPLES NETWORK", 2, "Fits the ordering network to samples.", options, fit };

  return tool_run (&tool, argc, argv);
}
