/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Runs the ordering network forwards and backwards, and rounds it for the solver. */

#include "model.h"

#include "solver/ordering.h"

#include <float.h>
#include <glib.h>
#include <math.h>

/* Traits are small counts; this brings them near the size of an activation. */
#define TRAIT_SCALE 0.25F
/* A move's share of the target falls with this power of its cost. */
#define TARGET_SHARPNESS 3.0F
/* A sample's weight grows with this power of its cost. */
#define WEIGHT_POWER 0.25F
/* After a move that fails, the proof is still to be found, at this multiple of its least cost. */
#define COST_AFTER_FAILURE 1.5F

/* What one sample makes of each layer. */
typedef struct {
  alignas (64) float first[N_FIRST];
  float second[N_SECOND];
  float outputs[N_OUTPUTS];
  Merits traits[N_TRAITS];
  uint16_t rows[N_INPUTS];
  int n_rows;
  int head;
  LaneSet columns;
} Pass;

static void
randomize (float *weights, size_t count, float spread, Random *random)
{
  for (size_t i = 0; i < count; i++)
    weights[i] = spread * ((float) random_below (random, 2001) / 1000 - 1);
}

void
model_randomize (Model *model, Random *random)
{
  *model = (Model) { 0 };
  randomize ((float *) model->first, N_INPUTS * N_FIRST, 0.07F, random);
  randomize ((float *) model->heads[0].second, N_SECOND * N_FIRST, 0.15F, random);
  randomize ((float *) model->heads[0].output, N_OUTPUTS * N_SECOND, 0.2F, random);
  for (int i = 0; i < N_SECOND; i++)
    model->heads[0].second_bias[i] = 0.2F;
  for (int head = 1; head < N_HEADS; head++)
    model->heads[head] = model->heads[0];
}

static void
describe (const Sample *sample, Pass *pass)
{
  Board board = sample->board;
  int ply = board_ply (board);
  Cells waiter_threats = board_waiter_threats (board);
  Children children = children_of (board, board_safe_moves (board));
  FollowUp plan = follow_up (&children, board.waiter, finisher_moves_at (ply));
  NetworkInput input =
      describe_board (board, board_mover_threats (board), waiter_threats, ply, sample->goal);

  describe_moves (&children, plan.dangers, waiter_threats, pass->traits);
  pass->columns = children.columns;
  pass->head = input.head;
  pass->n_rows = list_inputs (input.planes, pass->rows);
  pass->rows[pass->n_rows++] = input.context;
}

static inline float
dot (const float *a, const float *b, int count)
{
  float sum = 0;

  for (int i = 0; i < count; i++)
    sum += a[i] * b[i];
  return sum;
}

static inline void
add_scaled (float *restrict sums, const float *restrict terms, float factor, int count)
{
  for (int i = 0; i < count; i++)
    sums[i] += factor * terms[i];
}

static inline float
clip (float sum)
{
  return fminf (fmaxf (sum, 0), 1);
}

static inline bool
is_clipped (float activation)
{
  return activation <= 0 || activation >= 1;
}

static void
run_forwards (const Model *model, Pass *pass, float *merits)
{
  const ModelHead *head = &model->heads[pass->head];
  float sums[N_FIRST] = { 0 };

  for (int row = 0; row < pass->n_rows; row++)
    add_scaled (sums, model->first[pass->rows[row]], 1, N_FIRST);
  for (int i = 0; i < N_FIRST; i++)
    pass->first[i] = clip (sums[i]);
  for (int i = 0; i < N_SECOND; i++)
    pass->second[i] = clip (head->second_bias[i] + dot (head->second[i], pass->first, N_FIRST));
  for (int i = 0; i < N_OUTPUTS; i++)
    pass->outputs[i] = head->output_bias[i] + dot (head->output[i], pass->second, N_SECOND);

  for (int column = 0; column < COLUMNS; column++) {
    merits[column] = pass->outputs[column];
    for (int i = 0; i < N_TRAITS; i++)
      merits[column] += TRAIT_SCALE * (float) pass->traits[i][column] * pass->outputs[N_LANES + i];
  }
}

static void
run_backwards (const Model *model, const Pass *pass, const float *slopes, Model *gradient)
{
  const ModelHead *head = &model->heads[pass->head];
  ModelHead *head_gradient = &gradient->heads[pass->head];
  float outputs[N_OUTPUTS] = { 0 }, second[N_SECOND] = { 0 }, first[N_FIRST] = { 0 };

  for (int column = 0; column < COLUMNS; column++) {
    outputs[column] = slopes[column];
    for (int i = 0; i < N_TRAITS; i++)
      outputs[N_LANES + i] += TRAIT_SCALE * (float) pass->traits[i][column] * slopes[column];
  }
  for (int i = 0; i < N_OUTPUTS; i++) {
    head_gradient->output_bias[i] += outputs[i];
    add_scaled (head_gradient->output[i], pass->second, outputs[i], N_SECOND);
    add_scaled (second, head->output[i], outputs[i], N_SECOND);
  }
  for (int i = 0; i < N_SECOND; i++) {
    if (is_clipped (pass->second[i]))
      continue;
    head_gradient->second_bias[i] += second[i];
    add_scaled (head_gradient->second[i], pass->first, second[i], N_FIRST);
    add_scaled (first, head->second[i], second[i], N_FIRST);
  }
  for (int i = 0; i < N_FIRST; i++)
    first[i] = is_clipped (pass->first[i]) ? 0 : first[i];
  for (int row = 0; row < pass->n_rows; row++)
    add_scaled (gradient->first[pass->rows[row]], first, 1, N_FIRST);
}

/* Fills in each column's regret, and returns the cheapest proof's nodes. */
static float
find_regrets (const Sample *sample, float *regrets)
{
  float least = FLT_MAX;

  for (int column = 0; column < COLUMNS; column++) {
    if ((sample->successes & (1U << column)) != 0)
      least = fminf (least, (float) sample->nodes[column] + 1);
  }
  for (int column = 0; column < COLUMNS; column++) {
    float still_due = (sample->successes & (1U << column)) != 0 ? 0 : COST_AFTER_FAILURE * least;

    regrets[column] = logf (((float) sample->nodes[column] + 1 + still_due) / least);
  }
  return least;
}

/* Softmax, over the columns that have a move. */
static void
soften (const float *values, float factor, LaneSet columns, float *shares)
{
  float total = 0;

  for (int column = 0; column < COLUMNS; column++) {
    shares[column] = (columns & (1U << column)) != 0 ? expf (factor * values[column]) : 0;
    total += shares[column];
  }
  for (int column = 0; column < COLUMNS; column++)
    shares[column] /= total;
}

float
model_study (const Model *model, const Sample *sample, Model *gradient)
{
  float merits[COLUMNS], regrets[COLUMNS], chosen[COLUMNS], wanted[COLUMNS], slopes[COLUMNS];
  float weight = powf (find_regrets (sample, regrets), WEIGHT_POWER);
  int favourite = 0;
  Pass pass;

  describe (sample, &pass);
  run_forwards (model, &pass, merits);
  soften (merits, 1, pass.columns, chosen);
  soften (regrets, -TARGET_SHARPNESS, pass.columns, wanted);

  for (int column = 0; column < COLUMNS; column++) {
    slopes[column] = weight * (chosen[column] - wanted[column]);
    favourite = chosen[column] > chosen[favourite] ? column : favourite;
  }
  if (gradient != NULL)
    run_backwards (model, &pass, slopes, gradient);
  return regrets[favourite];
}

static void
clamp (float *weights, size_t count, float limit)
{
  for (size_t i = 0; i < count; i++)
    weights[i] = fminf (fmaxf (weights[i], -limit), limit);
}

void
model_clamp (Model *model)
{
  for (ModelHead *head = model->heads; head < model->heads + N_HEADS; head++) {
    clamp ((float *) head->second, N_SECOND * N_FIRST, (float) INT8_MAX / (1 << SECOND_SHIFT));
    clamp ((float *) head->output, N_OUTPUTS * N_SECOND, (float) INT8_MAX / (1 << OUTPUT_SHIFT));
  }
}

static void
quantize_head (const ModelHead *from, NetworkHead *to)
{
  for (int sum = 0; sum < N_SECOND; sum++) {
    /* The half makes the solver's shift round to the nearest. */
    to->second_bias[sum] =
        lroundf ((from->second_bias[sum] * ACTIVATION_ONE + 0.5F) * (1 << SECOND_SHIFT));
    for (int i = 0; i < N_FIRST; i++)
      to->second[i / GROUP_INPUTS][sum / GROUP_SUMS].weights[sum % GROUP_SUMS][i % GROUP_INPUTS] =
          lroundf (from->second[sum][i] * (1 << SECOND_SHIFT));
  }
  for (int sum = 0; sum < N_OUTPUTS; sum++) {
    float scale = (sum < N_LANES ? 1 : TRAIT_SCALE) * (1 << OUTPUT_SHIFT);

    to->output_bias[sum] = lroundf (from->output_bias[sum] * ACTIVATION_ONE * scale);
    for (int i = 0; i < N_SECOND; i++)
      to->output[i / GROUP_INPUTS].weights[sum][i % GROUP_INPUTS] =
          lroundf (from->output[sum][i] * scale);
  }
}

void
model_quantize (const Model *model, Network *network)
{
  for (int row = 0; row < N_INPUTS; row++) {
    for (int i = 0; i < N_FIRST; i++)
      network->first[row][i] = lroundf (model->first[row][i] * (ACTIVATION_ONE << FIRST_SHIFT));
  }
  for (int head = 0; head < N_HEADS; head++)
    quantize_head (&model->heads[head], &network->heads[head]);
}
