/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "patterns.h"

#include <glib.h>
#include <stdlib.h>

#include "kit/random.h"

static Pattern
pattern_of (Shape shape, unsigned places)
{
  return (Pattern) places << 16 * shape;
}

/* What a stone makes follows from the stretch that has it, whose pattern is known by now. */
static Pattern
classify (const Pattern *stretches, unsigned key, int place, unsigned fives, bool has_fouls)
{
  unsigned bit = 1U << place;
  unsigned new_fives = pattern_places (stretches[key | bit], MAKES_FIVE) & ~fives;
  bool is_double = (new_fives & (new_fives - 1)) != 0;

  if (has_fouls) {
    unsigned stones = key & ~(1U << (31 - __builtin_clz (key)));
    int length = span_length (span_around (stones, place));

    if (length > FIVE_LENGTH || (is_double && length != FIVE_LENGTH - 1))
      return pattern_of (MAKES_FOUR, bit) | pattern_of (MAKES_THREE, bit);
  }
  return pattern_of (MAKES_FOUR, new_fives != 0 ? bit : 0) |
         pattern_of (MAKES_OPEN_FOUR, is_double ? bit : 0);
}

static void
fill_stretch (Pattern *stretches, unsigned key, RuleSet rules, Colour colour)
{
  unsigned marker = 1U << (31 - __builtin_clz (key));
  unsigned gaps = ~key & (marker - 1);
  unsigned fives = 0, quiet, open_fours;
  Pattern pattern;

  for (unsigned rest = gaps; rest != 0; rest &= rest - 1) {
    int length = span_length (span_around (key - marker, __builtin_ctz (rest)));

    fives |= rules_is_five (rules, colour, length) ? rest & -rest : 0;
  }

  pattern = pattern_of (MAKES_FIVE, fives);
  for (unsigned rest = gaps & ~fives; rest != 0; rest &= rest - 1)
    pattern |= classify (stretches, key, __builtin_ctz (rest), fives,
                         rules_forbid_all_fouls (rules, colour));

  quiet = gaps & ~fives & ~pattern_places (pattern, MAKES_FOUR);
  open_fours = pattern_places (pattern, MAKES_OPEN_FOUR);
  for (unsigned rest = quiet; rest != 0; rest &= rest - 1) {
    unsigned bit = rest & -rest;
    unsigned new_open_fours = pattern_places (stretches[key | bit], MAKES_OPEN_FOUR) & ~open_fours;

    pattern |= pattern_of (MAKES_THREE, new_open_fours != 0 ? bit : 0);
  }
  stretches[key] = pattern;
}

static void
fill_stretches (Pattern *stretches, RuleSet rules, Colour colour)
{
  stretches[0] = 0;
  for (unsigned key = N_STRETCHES - 1; key > 0; key--)
    fill_stretch (stretches, key, rules, colour);
}

static void
fill_surroundings (Patterns *patterns, Point point)
{
  patterns->star[point] = patterns->around[point] = (Points) { 0 };

  for (int up = 1 - FIVE_LENGTH; up < FIVE_LENGTH; up++) {
    for (int right = 1 - FIVE_LENGTH; right < FIVE_LENGTH; right++) {
      int column = point_column (point) + right, row = point_row (point) + up;
      bool is_in_line = right == 0 || up == 0 || abs (right) == abs (up);

      if (!is_on_board (column, row))
        continue;
      if (is_in_line)
        patterns->star[point] |= patterns->single[point_at (column, row)];
      if (MAX (abs (right), abs (up)) <= (is_in_line ? 3 : 2))
        patterns->around[point] |= patterns->single[point_at (column, row)];
    }
  }
}

static void
fill_geometry (Patterns *patterns)
{
  Random random = { 0 };

  for (Point point = 0; point < N_POINTS; point++)
    patterns->single[point] = points_of (point);

  for (int cell = 0; cell < N_CELLS; cell++) {
    Point point = point_from_cell (cell);

    patterns->board |= patterns->single[point];
    for (Direction direction = 0; direction < N_DIRECTIONS; direction++)
      patterns->lines[direction][point_line (point, direction)] |= patterns->single[point];
    patterns->keys[BLACK][point] = random_next (&random);
    patterns->keys[WHITE][point] = random_next (&random);
    fill_surroundings (patterns, point);
  }
}

void
patterns_init (Patterns *patterns, RuleSet rules)
{
  fill_geometry (patterns);
  fill_stretches (patterns->stretches[BLACK], rules, BLACK);
  patterns->of_colour[BLACK] = patterns->of_colour[WHITE] = patterns->stretches[BLACK];
  if (rules == RULES_RENJU) {
    fill_stretches (patterns->stretches[WHITE], rules, WHITE);
    patterns->of_colour[WHITE] = patterns->stretches[WHITE];
  }
}
