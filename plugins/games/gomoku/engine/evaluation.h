/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Runs the network on a state. It catches up with the moves only when it is asked, so that forced
 * lines cost it nothing. Every instruction set gives the same numbers. */

#pragma once

#include "network.h"
#include "state.h"

/* A score is the logarithm of the odds of winning, times this. */
#define SCORE_PER_LOGIT 200
#define MAX_EVALUATION 2000

/* Sums over the board. */
typedef struct {
  uint16_t of[N_FEATURES];
} __attribute__ ((aligned (64))) Totals;

/* A stone, and the gaps that see it. */
typedef struct {
  uint64_t neighbours;
  Point point;
  Colour colour;
} Change;

typedef struct {
  Features sums[N_POINTS]; /* unclipped; those of a point with a stone are left as they were */
  Totals totals[N_CELLS + 1];
  uint16_t views[N_POINTS][N_DIRECTIONS];
  Change changes[N_CELLS + 1];
  const Network *network;
  int ply;
} Evaluation;

typedef struct {
  float of[N_HIDDEN];
} __attribute__ ((aligned (64))) Hidden;

#if defined(__AVX512BW__)
#define N_LANES 16
#elif defined(__AVX2__)
#define N_LANES 8
#else
#define N_LANES 4
#endif
typedef float Floats __attribute__ ((vector_size (4 * N_LANES), may_alias));

typedef enum {
  CHANGE_TRY, /* finds the totals, and leaves the points alone */
  CHANGE_MAKE,
  CHANGE_UNDO,
} ChangeMode;

INLINE int16_t
feature_clip (int16_t sum)
{
  int16_t positive = sum < 0 ? 0 : sum;

  return positive > FEATURE_MAX ? FEATURE_MAX : positive;
}

INLINE void
evaluation_change (Evaluation *restrict evaluation, Change change, int ply, ChangeMode mode)
{
  const Features *restrict rows = evaluation->network->views;
  Totals totals;

  for (int i = 0; i < N_FEATURES && mode != CHANGE_UNDO; i++)
    totals.of[i] =
        evaluation->totals[ply - 1].of[i] - feature_clip (evaluation->sums[change.point].of[i]);

  for (uint64_t bits = change.neighbours; bits != 0; bits &= bits - 1) {
    Direction direction = __builtin_ctzll (bits) >> 4;
    int places = (__builtin_ctzll (bits) & 15) - REACH;
    Point point = point_step (change.point, direction, places);
    int step = view_change (change.colour, places);
    int before = evaluation->views[point][direction];
    int after = mode == CHANGE_UNDO ? before - step : before + step;

    if (mode != CHANGE_TRY)
      evaluation->views[point][direction] = after;
    for (int i = 0; i < N_FEATURES; i++) {
      int16_t old_sum = evaluation->sums[point].of[i];
      int16_t new_sum = (int16_t) (old_sum + rows[after].of[i] - rows[before].of[i]);

      if (mode != CHANGE_TRY)
        evaluation->sums[point].of[i] = new_sum;
      if (mode != CHANGE_UNDO)
        totals.of[i] += feature_clip (new_sum) - feature_clip (old_sum);
    }
  }
  if (mode != CHANGE_UNDO)
    evaluation->totals[ply] = totals;
}

/* Starts from a state that has just been set. */
static inline void
evaluation_set (Evaluation *evaluation, const Network *network, const State *state)
{
  Totals totals = { 0 };
  uint8_t gaps[N_CELLS];
  int n_gaps = points_list (state->now->empty, gaps);

  for (int gap = 0; gap < n_gaps; gap++) {
    Point point = gaps[gap];
    Features sums = network->empty_board[point];

    for (Direction direction = 0; direction < N_DIRECTIONS; direction++) {
      int blank = network->empty_views[point][direction], view = blank;

      for (Colour colour = BLACK; colour <= WHITE; colour++) {
        unsigned stones = lines_stones (&state->lines, colour, point, direction);

        for (stones = stones << REACH >> point_place (point, direction) & 0x1ff; stones != 0;
             stones &= stones - 1)
          view += view_change (colour, REACH - __builtin_ctz (stones));
      }
      evaluation->views[point][direction] = view;
      for (int i = 0; i < N_FEATURES; i++)
        sums.of[i] += network->views[view].of[i] - network->views[blank].of[i];
    }
    evaluation->sums[point] = sums;
    for (int i = 0; i < N_FEATURES; i++)
      totals.of[i] += feature_clip (sums.of[i]);
  }
  evaluation->totals[0] = totals;
  evaluation->network = network;
  evaluation->ply = 0;
}

INLINE Change
change_at (const State *state, int ply)
{
  const Frame *frame = &state->frames[ply];

  return (Change) { frame->neighbours, frame->recent[0], !frame->mover };
}

/* Brings the points' sums to the state's line of play, at least as far as the ply. */
static inline void
evaluation_follow (Evaluation *evaluation, State *state, int ply)
{
  for (; evaluation->ply > state->settled_ply; evaluation->ply--)
    evaluation_change (evaluation, evaluation->changes[evaluation->ply], 0, CHANGE_UNDO);
  while (evaluation->ply < ply) {
    int next = ++evaluation->ply;

    evaluation->changes[next] = change_at (state, next);
    evaluation_change (evaluation, evaluation->changes[next], next, CHANGE_MAKE);
  }
  state->settled_ply = evaluation->ply;
}

/* outputs = bias + inputs * weights. Odd and even inputs are summed apart, to run side by side. */
INLINE void
layer_run (float *outputs,
           int n_outputs,
           const float *inputs,
           int n_inputs,
           const float *weights,
           const float *bias)
{
  for (int start = 0; start < n_outputs; start += N_HIDDEN) {
    Floats even[N_HIDDEN / N_LANES], odd[N_HIDDEN / N_LANES];

#pragma GCC unroll 8
    for (int part = 0; part < N_HIDDEN / N_LANES; part++) {
      even[part] = ((const Floats *) &bias[start])[part];
      odd[part] = (Floats) { 0 };
    }
#pragma GCC unroll 4
    for (int i = 0; i < n_inputs; i += 2) {
#pragma GCC unroll 8
      for (int part = 0; part < N_HIDDEN / N_LANES; part++) {
        even[part] += inputs[i] * ((const Floats *) &weights[i * n_outputs + start])[part];
        odd[part] += inputs[i + 1] * ((const Floats *) &weights[(i + 1) * n_outputs + start])[part];
      }
    }
#pragma GCC unroll 8
    for (int part = 0; part < N_HIDDEN / N_LANES; part++)
      ((Floats *) &outputs[start])[part] = even[part] + odd[part];
  }
}

INLINE void
hidden_rectify (Hidden *hidden)
{
  for (int i = 0; i < N_HIDDEN; i++)
    hidden->of[i] = hidden->of[i] > 0 ? hidden->of[i] : 0;
}

/* Returns the score for the side to move, and keeps the first layer for evaluation_rate(). */
static inline int
evaluation_score (Evaluation *evaluation, State *state, Hidden *first)
{
  Colour mover = state->now->mover;
  const Head *head = &evaluation->network->heads[mover];
  float inputs[N_FEATURES], value;
  Hidden second;

  /* Most positions are leaves, whose move is not worth making and undoing. */
  evaluation_follow (evaluation, state, state->ply - 1);
  if (evaluation->ply < state->ply)
    evaluation_change (evaluation, change_at (state, state->ply), state->ply, CHANGE_TRY);

  for (int half = 0; half < 2; half++) {
    const uint16_t *totals = &evaluation->totals[state->ply].of[(half ^ mover) * N_COLOUR_FEATURES];

    for (int i = 0; i < N_COLOUR_FEATURES; i++)
      inputs[half * N_COLOUR_FEATURES + i] = (float) totals[i] * (TOTAL_SCALE / FEATURE_ONE);
  }
  layer_run (first->of, N_HIDDEN, inputs, N_FEATURES, (const float *) head->first,
             head->first_bias);
  hidden_rectify (first);
  layer_run (second.of, N_HIDDEN, first->of, N_HIDDEN, (const float *) head->second,
             head->second_bias);
  hidden_rectify (&second);

  /* Whole numbers may be added in any order. */
  int32_t sum = 0;
  for (int i = 0; i < N_HIDDEN; i++)
    sum += (int32_t) (second.of[i] * head->value[i] * 4096);
  value = ((float) sum / 4096 + head->value_bias) * SCORE_PER_LOGIT;
  value = value > MAX_EVALUATION ? MAX_EVALUATION : value;
  return value < -MAX_EVALUATION ? -MAX_EVALUATION : (int) value;
}

/* A point's index in Network.nearness, but for a constant. */
INLINE int
nearness_index (Point point)
{
  return point + (point & 0xf0);
}

/* Rates moves, given what evaluation_score() kept of this position. */
static inline void
evaluation_rate (Evaluation *evaluation,
                 State *state,
                 const Hidden *first,
                 const uint8_t *moves,
                 int n_moves,
                 int32_t *ratings)
{
  enum {
    SHIFT = 10
  };
  const Frame *frame = state->now;
  const Head *head = &evaluation->network->heads[frame->mover];
  float wanted[N_FEATURES] __attribute__ ((aligned (64)));
  Features focus;

  evaluation_follow (evaluation, state, state->ply);
  layer_run (wanted, N_FEATURES, first->of, N_HIDDEN, (const float *) head->focus,
             head->focus_bias);
  for (int half = 0; half < 2; half++) {
    for (int i = 0; i < N_COLOUR_FEATURES; i++)
      focus.of[(half ^ frame->mover) * N_COLOUR_FEATURES + i] =
          (int16_t) (int32_t) (wanted[half * N_COLOUR_FEATURES + i] *
                               (RATING_PER_LOGIT * (1 << SHIFT) / FEATURE_ONE));
  }

  for (int move = 0; move < n_moves; move++) {
    const Features *sums = &evaluation->sums[moves[move]];
    int32_t product = 0;

    for (int i = 0; i < N_FEATURES; i++)
      product += feature_clip (sums->of[i]) * focus.of[i];
    ratings[move] = product >> SHIFT;
  }

  for (int age = 0; age < 2 && frame->recent[age] != NO_POINT; age++) {
    const int16_t *nearness = evaluation->network->nearness[frame->mover][age];
    int origin = 15 * 32 + 15 - nearness_index (frame->recent[age]);

    for (int move = 0; move < n_moves; move++)
      ratings[move] += nearness[origin + nearness_index (moves[move])];
  }
}
