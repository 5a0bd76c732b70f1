/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The small neural network that guesses which move is quickest to prove. It only orders moves, so
 * its weights bear on the solver's speed and never on its answers. */

#pragma once

#include "size.h"

#include <stdalign.h>
#include <stdint.h>

/* There is a network for 7 by 6 and one for 8 by 7. A smaller board lies in the top left corner of
 * the first that holds it, since the top row decides which side gets which rows. The cells around
 * it show a disc of both sides, so that they do not pass for empty. */
#define NEEDS_LARGE_NETWORK (BOARD_COLUMNS > 7 || BOARD_ROWS > 6)
#define FILLS_NETWORK (SIZE_IS (7, 6) || SIZE_IS (8, 7))

enum {
  NETWORK_COLUMNS = NEEDS_LARGE_NETWORK ? 8 : 7,
  NETWORK_ROWS = NEEDS_LARGE_NETWORK ? 7 : 6,
};

/* An input is a cell of one of eight sets, the planes, or else the context: the goal and who moves.
 * Two hidden layers follow. */
enum {
  N_PLANES = 8,
  PLANE_SIZE = 8 * NETWORK_COLUMNS,
  N_GOAL_CLASSES = 8,
  N_INPUTS = N_PLANES * PLANE_SIZE + 2 * N_GOAL_CLASSES,
  /* The later layers differ by who moves, and by whether it must win or only hold out. */
  N_HEADS = 4,
  N_FIRST = 128,
  N_SECOND = 32,
  N_TRAITS = 8,
  /* A merit for each column, and then a weight for each trait of a move. */
  N_OUTPUTS = 16,
};

/* Fixed point: an activation of 1 is ACTIVATION_ONE, and each layer's sums are larger by a shift.
 */
enum {
  ACTIVATION_ONE = 127,
  FIRST_SHIFT = 3,
  SECOND_SHIFT = 6,
  OUTPUT_SHIFT = 5,
};

/* Weights lie as the processor multiplies them: four inputs at a time into sixteen sums. */
enum {
  GROUP_INPUTS = 4,
  GROUP_SUMS = 16,
};

typedef struct {
  alignas (64) int8_t weights[GROUP_SUMS][GROUP_INPUTS];
} WeightGroup;

typedef struct {
  WeightGroup second[N_FIRST / GROUP_INPUTS][N_SECOND / GROUP_SUMS];
  WeightGroup output[N_SECOND / GROUP_INPUTS];
  int32_t second_bias[N_SECOND];
  int32_t output_bias[N_OUTPUTS];
} NetworkHead;

typedef struct {
  int16_t first[N_INPUTS][N_FIRST];
  NetworkHead heads[N_HEADS];
} Network;
