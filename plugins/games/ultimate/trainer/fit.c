/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Fits the network to samples by gradient descent (Adam), in floating point. */

#include <glib.h>

#include "kit/random.h"
#include "trainer.h"

#define BATCH_SIZE 2048
#define TOP_RATE 0.003F
#define MEAN_DECAY 0.9F
#define VARIANCE_DECAY 0.999F
#define WEIGHT_DECAY 0.01F
#define INITIAL_SPREAD 0.1F
/* An output weight times a hidden unit must fit in 16 bits. */
#define MAX_WEIGHT (127.0F / OUTPUT_ONE)

typedef struct {
  alignas (NETWORK_ALIGNMENT) float weights[N_WEIGHTS];
  alignas (NETWORK_ALIGNMENT) float gradients[N_WEIGHTS];
  float means[N_WEIGHTS];
  float variances[N_WEIGHTS];
} Model;

/* What stands for 1.0 in the weight with this index. */
static float
unit_of (int index)
{
  if (index < WEIGHTS_OUTPUTS)
    return HIDDEN_ONE;
  return index < WEIGHTS_OFFSETS ? OUTPUT_ONE : SCORE_ONE;
}

static void
load_weights (Model *model, const int16_t *weights, Random *random)
{
  bool is_blank = true;

  for (int i = 0; i < N_WEIGHTS; i++) {
    model->weights[i] = (float) weights[i] / unit_of (i);
    is_blank = is_blank && weights[i] == 0;
  }
  for (int i = 0; is_blank && i < N_WEIGHTS; i++)
    model->weights[i] = INITIAL_SPREAD * ((float) random_below (random, 2001) / 1000 - 1);
}

static void
add_half (float *restrict sums, const float *restrict terms)
{
  for (int i = 0; i < NETWORK_HALF; i++)
    sums[i] += terms[i];
}

/* Adds the gradient of one sample's cross entropy, and returns its squared error. */
static float
learn (Model *model, const Board *board, float points)
{
  int biases = WEIGHTS_BIASES + board->next * NETWORK_WIDTH;
  int outputs = WEIGHTS_OUTPUTS + board->next * NETWORK_WIDTH;
  float logit = model->weights[WEIGHTS_OFFSETS + board->next];
  alignas (NETWORK_ALIGNMENT) float units[NETWORK_WIDTH];
  alignas (NETWORK_ALIGNMENT) float slopes[NETWORK_WIDTH];
  float error;
  Rows rows;

  network_list_rows (board, &rows);
  memcpy (units, &model->weights[biases], sizeof units);
  for (int row = 0; row < rows.length; row++) {
    add_half (units, &model->weights[rows.rows[row]]);
    add_half (units + NETWORK_HALF, &model->weights[rows.rows[row] ^ NETWORK_HALF]);
  }
  for (int i = 0; i < NETWORK_WIDTH; i++) {
    units[i] = fminf (fmaxf (units[i], 0), 1);
    logit += units[i] * units[i] * model->weights[outputs + i];
  }

  error = logistic (logit) - points;
  model->gradients[WEIGHTS_OFFSETS + board->next] += error;
  for (int i = 0; i < NETWORK_WIDTH; i++) {
    float slope = 2 * error * units[i] * model->weights[outputs + i];

    slopes[i] = units[i] < 1 ? slope : 0;
    model->gradients[outputs + i] += error * units[i] * units[i];
    model->gradients[biases + i] += slopes[i];
  }
  for (int row = 0; row < rows.length; row++) {
    add_half (&model->gradients[rows.rows[row]], slopes);
    add_half (&model->gradients[rows.rows[row] ^ NETWORK_HALF], slopes + NETWORK_HALF);
  }
  return error * error;
}

static void
descend (Model *model, float rate)
{
  for (int i = 0; i < N_WEIGHTS; i++) {
    float gradient = model->gradients[i];
    float weight = model->weights[i];

    model->means[i] += (1 - MEAN_DECAY) * (gradient - model->means[i]);
    model->variances[i] += (1 - VARIANCE_DECAY) * (gradient * gradient - model->variances[i]);
    weight -=
        rate * (model->means[i] / sqrtf (model->variances[i] + 1e-8F) + WEIGHT_DECAY * weight);
    model->weights[i] = fminf (fmaxf (weight, -MAX_WEIGHT), MAX_WEIGHT);
    model->gradients[i] = 0;
  }
}

/* Draws samples at random, each in one of its symmetries, and returns their mean squared error. */
static float
learn_batch (Model *model, const Sample *samples, size_t n_samples, Random *random)
{
  Sample batch[BATCH_SIZE];
  float error = 0;

  /* Gathered first, the reads from all over memory overlap. */
  for (int i = 0; i < BATCH_SIZE; i++)
    batch[i] = samples[random_below (random, n_samples)];

  for (int i = 0; i < BATCH_SIZE; i++) {
    Board board = board_transform (&batch[i].board, (int) random_below (random, N_SYMMETRIES));

    error += learn (model, &board, batch[i].points);
  }
  return error / BATCH_SIZE;
}

void
fit (const Sample *samples, size_t n_samples, int n_epochs, uint64_t seed, int16_t *weights)
{
  Model *model = g_aligned_alloc0 (1, sizeof (Model), alignof (Model));
  size_t n_batches = n_samples / BATCH_SIZE + 1;
  Random random = { seed };

  load_weights (model, weights, &random);
  for (int epoch = 0; epoch < n_epochs; epoch++) {
    float error = 0;

    for (size_t batch = 0; batch < n_batches; batch++) {
      float progress = ((float) epoch + (float) batch / (float) n_batches) / (float) n_epochs;

      error += learn_batch (model, samples, n_samples, &random);
      /* The rate rises over the first 2% of the run, and falls to nothing by its end. */
      descend (model, TOP_RATE * fminf (50 * progress, 1 - progress));
    }
    g_printerr ("epoch %d: mean squared error %.5f\n", epoch + 1, error / (float) n_batches);
  }

  for (int i = 0; i < N_WEIGHTS; i++)
    weights[i] = (int16_t) lroundf (model->weights[i] * unit_of (i));
  g_aligned_free (model);
}
