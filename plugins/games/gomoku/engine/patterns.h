/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Tables of what a stone would make on each gap of a line, and of the board's geometry. */

#pragma once

#include "points.h"
#include "rules/rules.h"

/* What a stone makes in one line. A foul within that line counts as both a four and a three, which
 * nothing else is. */
typedef enum {
  MAKES_FIVE,
  MAKES_OPEN_FOUR, /* two places for a five */
  MAKES_FOUR,      /* at least one */
  MAKES_THREE,     /* a place for an open four */
} Shape;
#define N_SHAPES 4

/* For each shape, 16 bits with the places that make it. */
typedef uint64_t Pattern;

/* A stretch is a part of a line between edges or stones of the other colour. Its key is its stones,
 * under a bit that marks its length. */
#define N_STRETCHES (2 << BOARD_SIZE)

typedef struct {
  Pattern stretches[2][N_STRETCHES];
  const Pattern *of_colour[2];
  Points lines[N_DIRECTIONS][MAX_LINES];
  Points single[N_POINTS];
  Points star[N_POINTS];   /* the points that can share a five with this one */
  Points around[N_POINTS]; /* those that a stone here makes worth trying */
  Points board;
  uint64_t keys[2][N_POINTS];
} Patterns;

void patterns_init (Patterns *patterns, RuleSet rules);

static inline unsigned
pattern_places (Pattern pattern, Shape shape)
{
  return (uint16_t) (pattern >> 16 * shape);
}

static inline Pattern
patterns_look_up (const Pattern *stretches, unsigned stones, Span stretch)
{
  return stretches[((stones & span_bits (stretch)) | 1U << stretch.end) >> stretch.start]
         << stretch.start;
}
