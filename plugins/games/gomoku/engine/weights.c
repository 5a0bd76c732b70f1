/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "weights.h"

#include <glib.h>
#include <math.h>

/* Rays are numbered by length, and then in base 3 with the nearest place last. */
static const int first_ray_of_length[REACH + 1] = { 0, 1, 4, 13, 40 };

void
weights_decode (Weights *weights, const uint8_t *bytes)
{
  float *numbers = (float *) weights;

  for (size_t i = 0; i < N_ROLES * N_ROLE_WEIGHTS; i++)
    numbers[i] = (float) (int16_t) (bytes[2 * i] | bytes[2 * i + 1] << 8) / WEIGHT_ONE;
}

void
weights_encode (const Weights *weights, uint8_t *bytes)
{
  const float *numbers = (const float *) weights;

  for (size_t i = 0; i < N_ROLES * N_ROLE_WEIGHTS; i++) {
    uint16_t word = (uint16_t) lrintf (CLAMP (numbers[i], -MAX_WEIGHT, MAX_WEIGHT) * WEIGHT_ONE);

    bytes[2 * i] = word & 0xff;
    bytes[2 * i + 1] = word >> 8;
  }
}

int
view_of_empty_board (Point point, Direction direction)
{
  int place = point_place (point, direction);
  Span line = span_around (line_extent (direction, point_line (point, direction)), place);

  return first_ray_of_length[MIN (place - line.start, REACH)] * N_RAYS +
         first_ray_of_length[MIN (line.end - place - 1, REACH)];
}

/* From 0 to 30. */
static int
see_ray (int ray, Colour colour)
{
  int length = REACH, stones = 0, n_seen = 0;

  while (ray < first_ray_of_length[length])
    length--;
  for (int digits = ray - first_ray_of_length[length]; n_seen < length; digits /= 3, n_seen++) {
    if (digits % 3 == 1 + !colour)
      break;
    stones |= (digits % 3 != 0) << n_seen;
  }
  return (1 << n_seen | stones) - 1;
}

int
view_to_sight (int view, Colour colour)
{
  int before = see_ray (view / N_RAYS, colour), after = see_ray (view % N_RAYS, colour);
  int greater = MAX (before, after);

  return greater * (greater + 1) / 2 + MIN (before, after);
}
