/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The network's weights, as they are trained and stored.
 *
 * Each empty point looks four places each way along its four lines. What it sees of each colour in
 * each line picks a row of weights, and the clipped sum of those rows is the point's features. The
 * features of all points, added up, go through two small layers to the value. The first of those
 * layers also gives a vector, the focus, whose product with a point's features rates a move there.
 */

#pragma once

#include "rules/rules.h"

#include <stdlib.h>

#define REACH 4
#define N_COLOUR_FEATURES 32
#define N_FEATURES 64 /* black's and white's */
#define N_HIDDEN 32

/* A feature is a whole number of 1/FEATURE_ONE, small enough to be added up in 16 bits. */
#define FEATURE_ONE 128
#define FEATURE_MAX 255
/* What the sum of a feature over the board is multiplied by. */
#define TOTAL_SCALE 0.125F

/* A ray is the places to one side of a point, as far as the edge: each empty, black or white. A
 * view is two rays. */
#define N_RAYS 121
#define N_VIEWS (N_RAYS * N_RAYS)
/* A sight is what matters of a view to one colour: its stones up to the first obstacle on either
 * side, whichever way round. */
#define N_SIGHTS 496
/* That of an empty line. Its rows are zero. */
#define BLANK_SIGHT (15 * 16 / 2 + 15)

#define MAX_DISTANCE 5
#define N_OFFSETS ((MAX_DISTANCE + 1) * (MAX_DISTANCE + 1))

/* The layers for one colour to move. Its own features come first. */
typedef struct {
  float first[N_FEATURES][N_HIDDEN];
  float first_bias[N_HIDDEN];
  float second[N_HIDDEN][N_HIDDEN];
  float second_bias[N_HIDDEN];
  float value[N_HIDDEN];
  float focus[N_HIDDEN][N_FEATURES];
  float focus_bias[N_FEATURES];
  float nearness[2][N_OFFSETS]; /* of a move to the last one and to the one before */
  float value_bias;
  float padding[7];
} __attribute__ ((aligned (64))) Head;

typedef struct {
  float own[N_SIGHTS][N_COLOUR_FEATURES];
  float other[N_SIGHTS][N_COLOUR_FEATURES];
  float bias[N_COLOUR_FEATURES];
  Head head;
} RoleWeights;

/* The colours play alike, except in renju. */
typedef enum {
  ROLE_GOMOKU,
  ROLE_OMOK,
  ROLE_RENJU_BLACK,
  ROLE_RENJU_WHITE,
} Role;
#define N_ROLES 4

typedef struct {
  RoleWeights roles[N_ROLES];
} Weights;

/* A file of weights has each as a little-endian 16-bit count of 1/WEIGHT_ONE. */
#define WEIGHT_ONE 2048
#define MAX_WEIGHT ((float) INT16_MAX / WEIGHT_ONE)
#define N_ROLE_WEIGHTS (sizeof (RoleWeights) / sizeof (float))
#define WEIGHTS_FILE_SIZE (N_ROLES * N_ROLE_WEIGHTS * sizeof (int16_t))

void weights_decode (Weights *weights, const uint8_t *bytes);
void weights_encode (const Weights *weights, uint8_t *bytes);

static inline Role
role_of (RuleSet rules, Colour colour)
{
  if (rules == RULES_RENJU)
    return colour == BLACK ? ROLE_RENJU_BLACK : ROLE_RENJU_WHITE;
  return rules == RULES_OMOK ? ROLE_OMOK : ROLE_GOMOKU;
}

int view_of_empty_board (Point point, Direction direction);
int view_to_sight (int view, Colour colour);

/* What a stone adds to the view from the point that is so many places after it. */
static inline int
view_change (Colour colour, int places)
{
  static const int16_t changes[2 * REACH + 1] = {
    27, 9, 3, 1, 0, N_RAYS, 3 * N_RAYS, 9 * N_RAYS, 27 * N_RAYS,
  };

  return changes[places + REACH] << colour;
}

/* The index into Head.nearness. No move is that to NO_POINT, which is 0. */
static inline int
offset_between (Point move, Point earlier)
{
  int across = abs (point_column (move) - point_column (earlier));
  int up = abs (point_row (move) - point_row (earlier));
  int longer = across > up ? across : up, shorter = across + up - longer;

  if (earlier == NO_POINT)
    return 0;
  return longer > MAX_DISTANCE ? 1 : longer * (MAX_DISTANCE + 1) + shorter;
}
