/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "network.h"

#include <glib.h>
#include <math.h>

static void
round_row (int16_t *to, const float *from)
{
  for (int i = 0; i < N_COLOUR_FEATURES; i++)
    to[i] = (int16_t) lrintf (from[i] * FEATURE_ONE);
}

static void
add_features (Features *restrict sum, const Features *restrict term)
{
  for (int i = 0; i < N_FEATURES; i++)
    sum->of[i] += term->of[i];
}

static void
add_sights (Network *network, const RoleWeights *roles[2], Colour colour)
{
  Features sights[N_SIGHTS];

  for (int sight = 0; sight < N_SIGHTS; sight++) {
    round_row (&sights[sight].of[colour * N_COLOUR_FEATURES], roles[colour]->own[sight]);
    round_row (&sights[sight].of[!colour * N_COLOUR_FEATURES], roles[!colour]->other[sight]);
  }
  for (int view = 0; view < N_VIEWS; view++) {
    if (colour == BLACK)
      network->views[view] = sights[view_to_sight (view, colour)];
    else
      add_features (&network->views[view], &sights[view_to_sight (view, colour)]);
  }
}

static void
fill_empty_point (Network *network, const RoleWeights *roles[2], Point point)
{
  Features *sums = &network->empty_board[point];

  round_row (sums->of, roles[BLACK]->bias);
  round_row (&sums->of[N_COLOUR_FEATURES], roles[WHITE]->bias);
  for (Direction direction = 0; direction < N_DIRECTIONS; direction++) {
    network->empty_views[point][direction] = view_of_empty_board (point, direction);
    add_features (sums, &network->views[network->empty_views[point][direction]]);
  }
}

static void
fill_nearness (int16_t *table, const float *nearness)
{
  for (int up = 1 - BOARD_SIZE; up < BOARD_SIZE; up++) {
    for (int right = 1 - BOARD_SIZE; right < BOARD_SIZE; right++) {
      int offset = offset_between (point_at (abs (right), abs (up)), point_at (0, 0));

      table[(up + 15) * 32 + right + 15] = (int16_t) lrintf (nearness[offset] * RATING_PER_LOGIT);
    }
  }
}

void
network_init (Network *network, const Weights *weights, RuleSet rules)
{
  const RoleWeights *roles[] = { &weights->roles[role_of (rules, BLACK)],
                                 &weights->roles[role_of (rules, WHITE)] };

  for (Colour colour = BLACK; colour <= WHITE; colour++) {
    add_sights (network, roles, colour);
    network->heads[colour] = roles[colour]->head;
    for (int age = 0; age < 2; age++)
      fill_nearness (network->nearness[colour][age], network->heads[colour].nearness[age]);
  }
  for (int cell = 0; cell < N_CELLS; cell++)
    fill_empty_point (network, roles, point_from_cell (cell));
}
