/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "rules.h"

/* The gaps at either end of a run. */
static unsigned
open_ends (Span run, unsigned gaps)
{
  return (1U << run.start >> 1 | 1U << run.end) & gaps;
}

static unsigned
own_stones (Stone stone, const Lines *lines, Direction direction)
{
  return lines_stones (lines, stone.colour, stone.point, direction) |
         1U << point_place (stone.point, direction);
}

/* A five through a run must fill a gap at one of its ends. */
static unsigned
five_places (Stone stone, unsigned own, unsigned gaps, Span run)
{
  unsigned places = 0;

  for (unsigned ends = open_ends (run, gaps); ends != 0; ends &= ends - 1) {
    int end = __builtin_ctz (ends);

    if (rules_is_five (stone.rules, stone.colour, span_length (span_around (own, end))))
      places |= 1U << end;
  }
  return places;
}

static bool
has_two (unsigned places)
{
  return (places & (places - 1)) != 0;
}

Span
stone_run (Stone stone, const Lines *lines, Direction direction)
{
  return span_around (own_stones (stone, lines, direction), point_place (stone.point, direction));
}

bool
stone_makes_five (Stone stone, const Lines *lines)
{
  for (Direction direction = 0; direction < N_DIRECTIONS; direction++) {
    if (rules_is_five (stone.rules, stone.colour,
                       span_length (stone_run (stone, lines, direction))))
      return true;
  }
  return false;
}

unsigned
stone_five_places (Stone stone, const Lines *lines, Direction direction)
{
  return five_places (stone, own_stones (stone, lines, direction),
                      lines_gaps (lines, stone.point, direction),
                      stone_run (stone, lines, direction));
}

int
stone_count_fours (Stone stone, const Lines *lines, Direction direction)
{
  unsigned places = stone_five_places (stone, lines, direction);

  if (!has_two (places))
    return places != 0;
  return span_length (stone_run (stone, lines, direction)) == FIVE_LENGTH - 1 ? 1 : 2;
}

/* Judged by this line alone, so some of the places may be forbidden. */
static unsigned
apparent_straight_four_places (Stone stone, const Lines *lines, Direction direction)
{
  unsigned own = own_stones (stone, lines, direction);
  unsigned gaps = lines_gaps (lines, stone.point, direction);
  unsigned places = 0;

  /* Most lines lack the three stones. */
  if (!has_two (own & (own - 1)))
    return 0;

  for (unsigned ends = open_ends (stone_run (stone, lines, direction), gaps); ends != 0;
       ends &= ends - 1) {
    int end = __builtin_ctz (ends);
    Span run = span_around (own, end);

    if (span_length (run) == FIVE_LENGTH - 1 &&
        has_two (five_places (stone, own | 1U << end, gaps, run)))
      places |= 1U << end;
  }
  return places;
}

static unsigned
straight_four_places (Stone stone, const Lines *lines, Direction direction)
{
  unsigned places = apparent_straight_four_places (stone, lines, direction);
  Lines after;

  if (places == 0)
    return 0;

  after = *lines;
  lines_toggle (&after, stone.colour, stone.point);
  for (unsigned rest = places; rest != 0; rest &= rest - 1) {
    int place = __builtin_ctz (rest);
    Stone next = stone_at (stone, point_on_line (stone.point, direction, place));

    if (stone_makes_five (next, &after) || stone_find_foul (next, &after) != FOUL_NONE)
      places &= ~(1U << place);
  }
  return places;
}

unsigned
stone_three_places (Stone stone, const Lines *lines, Direction direction)
{
  unsigned fours = straight_four_places (stone, lines, direction);
  unsigned own = own_stones (stone, lines, direction);

  return fours == 0 ? 0 : span_bits (span_around (own, __builtin_ctz (fours))) & own;
}

int
stone_count_threes (Stone stone, const Lines *lines)
{
  int n_threes = 0;

  for (Direction direction = 0; direction < N_DIRECTIONS; direction++)
    n_threes += straight_four_places (stone, lines, direction) != 0;
  return n_threes;
}

/* Whether a three is open depends on other fouls, so that is asked only where it matters. */
static bool
makes_double_three (Stone stone, const Lines *lines)
{
  int n_apparent = 0;

  for (Direction direction = 0; direction < N_DIRECTIONS; direction++)
    n_apparent += apparent_straight_four_places (stone, lines, direction) != 0;
  return n_apparent >= 2 && stone_count_threes (stone, lines) >= 2;
}

Foul
stone_find_foul (Stone stone, const Lines *lines)
{
  if (!rules_forbid_double_three (stone.rules, stone.colour) || stone_makes_five (stone, lines))
    return FOUL_NONE;

  if (rules_forbid_all_fouls (stone.rules, stone.colour)) {
    int n_fours = 0;

    for (Direction direction = 0; direction < N_DIRECTIONS; direction++) {
      if (span_length (stone_run (stone, lines, direction)) > FIVE_LENGTH)
        return FOUL_OVERLINE;
      n_fours += stone_count_fours (stone, lines, direction);
    }
    if (n_fours >= 2)
      return FOUL_DOUBLE_FOUR;
  }
  return makes_double_three (stone, lines) ? FOUL_DOUBLE_THREE : FOUL_NONE;
}
