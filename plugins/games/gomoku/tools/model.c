/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The network in floating point, forwards and backwards. Here the mover's features come first. */

#include <math.h>
#include <string.h>

#include "trainer.h"

#define FEATURE_LIMIT ((float) FEATURE_MAX / FEATURE_ONE)
/* Of the loss of a move, against that of a value. */
#define MOVE_WEIGHT 0.15F
#define HALF N_COLOUR_FEATURES

typedef struct {
  float features[N_FEATURES] __attribute__ ((aligned (64)));
  uint16_t sights[N_DIRECTIONS][2]; /* the mover's, and the other side's */
  Point point;
  bool is_candidate;
  float move_error;
} Gap;

/* Activations, or the gradients of them. */
typedef struct {
  float inputs[N_FEATURES];
  float first[N_HIDDEN];
  float second[N_HIDDEN];
  float focus[N_FEATURES];
} Layers;

struct Model {
  Gap gaps[N_CELLS];
  int n_gaps;
  uint16_t sights[2][N_VIEWS][2]; /* for each colour to move */
  uint16_t empty_views[N_DIRECTIONS][N_POINTS];
};

Model *
model_new (void)
{
  Model *model = g_aligned_alloc0 (1, sizeof (Model), G_ALIGNOF (Model));

  for (int view = 0; view < N_VIEWS; view++) {
    model->sights[BLACK][view][0] = model->sights[WHITE][view][1] = view_to_sight (view, BLACK);
    model->sights[WHITE][view][0] = model->sights[BLACK][view][1] = view_to_sight (view, WHITE);
  }
  for (int cell = 0; cell < N_CELLS; cell++) {
    for (Direction direction = 0; direction < N_DIRECTIONS; direction++)
      model->empty_views[direction][point_from_cell (cell)] =
          view_of_empty_board (point_from_cell (cell), direction);
  }
  return model;
}

void
model_free (Model *model)
{
  g_aligned_free (model);
}

static void
show_stone (uint16_t views[N_DIRECTIONS][N_POINTS], Colour colour, Point point)
{
#pragma GCC unroll 4
  for (Direction direction = 0; direction < N_DIRECTIONS; direction++) {
    unsigned extent = line_extent (direction, point_line (point, direction));

    for (unsigned bits = extent << REACH >> point_place (point, direction) & 0x1ef; bits != 0;
         bits &= bits - 1) {
      int places = __builtin_ctz (bits) - REACH;

      views[direction][point_step (point, direction, places)] += view_change (colour, places);
    }
  }
}

static void
find_gaps (Model *model, const Sample *sample)
{
  uint16_t views[N_DIRECTIONS][N_POINTS];
  int n_gaps = 0;

  memcpy (views, model->empty_views, sizeof views);
  for (int row = 0; row < BOARD_SIZE; row++) {
    for (Colour colour = BLACK; colour <= WHITE; colour++) {
      for (unsigned bits = sample->stones[colour][row]; bits != 0; bits &= bits - 1)
        show_stone (views, colour, point_at (__builtin_ctz (bits), row));
    }
  }

  for (int row = 0; row < BOARD_SIZE; row++) {
    unsigned taken = sample->stones[BLACK][row] | sample->stones[WHITE][row];

    for (unsigned bits = line_extent (ACROSS, row) & ~taken; bits != 0; bits &= bits - 1) {
      Gap *gap = &model->gaps[n_gaps++];
      Point point = gap->point = point_at (__builtin_ctz (bits), row);

      gap->is_candidate = (sample->candidates[row] & bits & -bits) != 0;
      gap->move_error = 0;
      for (Direction direction = 0; direction < N_DIRECTIONS; direction++)
        memcpy (gap->sights[direction], model->sights[sample->mover][views[direction][point]],
                sizeof gap->sights[0]);
    }
  }
  model->n_gaps = n_gaps;
}

INLINE void
add_scaled (float *restrict sum, const float *restrict term, float factor, int length)
{
  for (int i = 0; i < length; i++)
    sum[i] += factor * term[i];
}

INLINE float
dot (const float *a, const float *b, int length)
{
  float sum = 0;

  for (int i = 0; i < length; i++)
    sum += a[i] * b[i];
  return sum;
}

static void
features_forward (Model *model, const RoleWeights *role, int half, float *inputs)
{
  float totals[HALF] = { 0 };

  for (Gap *gap = model->gaps; gap < model->gaps + model->n_gaps; gap++) {
    float sums[HALF];

    memcpy (sums, role->bias, sizeof sums);
    for (Direction direction = 0; direction < N_DIRECTIONS; direction++) {
      add_scaled (sums, role->own[gap->sights[direction][half]], 1, HALF);
      add_scaled (sums, role->other[gap->sights[direction][!half]], 1, HALF);
    }
    for (int i = 0; i < HALF; i++)
      totals[i] += gap->features[half * HALF + i] = fminf (fmaxf (sums[i], 0), FEATURE_LIMIT);
  }
  for (int i = 0; i < HALF; i++)
    inputs[i] = totals[i] * TOTAL_SCALE;
}

static void
features_backward (const Model *model,
                   RoleWeights *gradient,
                   int half,
                   const float *input_errors,
                   const float *focus)
{
  float bias[HALF] = { 0 };

  for (const Gap *gap = model->gaps; gap < model->gaps + model->n_gaps; gap++) {
    const float *features = &gap->features[half * HALF];
    float errors[HALF];

    for (int i = 0; i < HALF; i++) {
      float error = input_errors[i] * TOTAL_SCALE + gap->move_error * focus[i];

      /* Positive where it is not clipped. One test lets the loop become vectors. */
      errors[i] = features[i] * (FEATURE_LIMIT - features[i]) > 0 ? error : 0;
    }
    add_scaled (bias, errors, 1, HALF);
    for (Direction direction = 0; direction < N_DIRECTIONS; direction++) {
      add_scaled (gradient->own[gap->sights[direction][half]], errors, 1, HALF);
      add_scaled (gradient->other[gap->sights[direction][!half]], errors, 1, HALF);
    }
  }
  add_scaled (gradient->bias, bias, 1, HALF);
}

/* Returns the logarithm of the odds of a win. */
static float
head_forward (const Head *head, Layers *layers)
{
  memcpy (layers->first, head->first_bias, sizeof layers->first);
  memcpy (layers->second, head->second_bias, sizeof layers->second);
  memcpy (layers->focus, head->focus_bias, sizeof layers->focus);

  for (int i = 0; i < N_FEATURES; i++)
    add_scaled (layers->first, head->first[i], layers->inputs[i], N_HIDDEN);
  for (int i = 0; i < N_HIDDEN; i++)
    layers->first[i] = fmaxf (layers->first[i], 0);
  for (int i = 0; i < N_HIDDEN; i++) {
    add_scaled (layers->second, head->second[i], layers->first[i], N_HIDDEN);
    add_scaled (layers->focus, head->focus[i], layers->first[i], N_FEATURES);
  }
  for (int i = 0; i < N_HIDDEN; i++)
    layers->second[i] = fmaxf (layers->second[i], 0);
  return dot (layers->second, head->value, N_HIDDEN) + head->value_bias;
}

/* Of the errors, only the focus is filled in on entry. */
static void
head_backward (const Head *head, Head *gradient, const Layers *layers, float error, Layers *errors)
{
  gradient->value_bias += error;
  add_scaled (gradient->value, layers->second, error, N_HIDDEN);
  for (int i = 0; i < N_HIDDEN; i++)
    errors->second[i] = layers->second[i] > 0 ? error * head->value[i] : 0;
  add_scaled (gradient->second_bias, errors->second, 1, N_HIDDEN);
  add_scaled (gradient->focus_bias, errors->focus, 1, N_FEATURES);

  for (int i = 0; i < N_HIDDEN; i++) {
    if (layers->first[i] <= 0)
      continue;
    errors->first[i] = dot (head->second[i], errors->second, N_HIDDEN) +
                       dot (head->focus[i], errors->focus, N_FEATURES);
    add_scaled (gradient->second[i], errors->second, layers->first[i], N_HIDDEN);
    add_scaled (gradient->focus[i], errors->focus, layers->first[i], N_FEATURES);
  }
  add_scaled (gradient->first_bias, errors->first, 1, N_HIDDEN);

  for (int i = 0; i < N_FEATURES; i++) {
    errors->inputs[i] = dot (head->first[i], errors->first, N_HIDDEN);
    add_scaled (gradient->first[i], errors->first, layers->inputs[i], N_HIDDEN);
  }
}

/* Sets the error of each candidate, and adds the loss. */
static void
rate_moves (Model *model, const Head *head, const Sample *sample, const float *focus, Loss *loss)
{
  Gap *candidates[N_CELLS];
  float odds[N_CELLS], greatest = -FLT_MAX, total = 0;
  int n_candidates = 0;

  for (Gap *gap = model->gaps; gap < model->gaps + model->n_gaps; gap++) {
    candidates[n_candidates] = gap;
    n_candidates += gap->is_candidate;
  }
  for (int i = 0; i < n_candidates; i++) {
    odds[i] = dot (candidates[i]->features, focus, N_FEATURES);
    for (int age = 0; age < 2 && sample->recent[age] != NO_POINT; age++)
      odds[i] += head->nearness[age][offset_between (candidates[i]->point, sample->recent[age])];
    greatest = fmaxf (greatest, odds[i]);
  }
  for (int i = 0; i < n_candidates; i++)
    total += odds[i] = expf (fmaxf (odds[i] - greatest, -30));

  for (int i = 0; i < n_candidates; i++) {
    bool is_best = candidates[i]->point == sample->best_move;

    candidates[i]->move_error = MOVE_WEIGHT * (odds[i] / total - (float) is_best);
    if (is_best)
      loss->move -= logf (odds[i] / total);
  }
  loss->n_moves++;
}

static void
moves_backward (const Model *model, Head *gradient, const Sample *sample, float *focus_errors)
{
  for (const Gap *gap = model->gaps; gap < model->gaps + model->n_gaps; gap++) {
    if (!gap->is_candidate)
      continue;
    add_scaled (focus_errors, gap->features, gap->move_error, N_FEATURES);
    for (int age = 0; age < 2 && sample->recent[age] != NO_POINT; age++)
      gradient->nearness[age][offset_between (gap->point, sample->recent[age])] += gap->move_error;
  }
}

float
model_learn (Model *model,
             const Weights *weights,
             const Sample *sample,
             float target,
             Weights *gradient,
             Loss *loss)
{
  Role roles[2] = { role_of (sample->rules, sample->mover),
                    role_of (sample->rules, !sample->mover) };
  const Head *head = &weights->roles[roles[0]].head;
  Layers layers, errors = { 0 };
  float logit, share;

  find_gaps (model, sample);
  for (int half = 0; half < 2; half++)
    features_forward (model, &weights->roles[roles[half]], half, &layers.inputs[half * HALF]);
  logit = head_forward (head, &layers);
  share = 1 / (1 + expf (-CLAMP (logit, -15, 15)));
  loss->value -= target * logf (share) + (1 - target) * logf (1 - share);
  loss->n_values++;
  if (sample->best_move != NO_POINT)
    rate_moves (model, head, sample, layers.focus, loss);
  if (gradient == NULL)
    return logit;

  if (sample->best_move != NO_POINT)
    moves_backward (model, &gradient->roles[roles[0]].head, sample, errors.focus);
  head_backward (head, &gradient->roles[roles[0]].head, &layers, share - target, &errors);
  for (int half = 0; half < 2; half++)
    features_backward (model, &gradient->roles[roles[half]], half, &errors.inputs[half * HALF],
                       &layers.focus[half * HALF]);
  return logit;
}
