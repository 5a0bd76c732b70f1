/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "chain.h"

/* Fours that one search may try, which keeps it to a few milliseconds. */
#define MAX_TRIES 1000

typedef struct {
  Lines lines;
  RuleSet rules;
  Colour colour;
  int n_tries;
  bool could_go_on; /* so a longer chain is worth looking for */
  Chain chain;
} Finder;

/* A quick test that spares most points a closer look. */
static bool
has_neighbours (Stone stone, const Lines *lines, Direction direction, int least)
{
  unsigned own = lines_stones (lines, stone.colour, stone.point, direction);
  /* The four places to either side. */
  unsigned nearby = own << (FIVE_LENGTH - 1) >> point_place (stone.point, direction) & 0x1ef;

  while (--least > 0)
    nearby &= nearby - 1;
  return nearby != 0;
}

PointList
chain_list_fives (const Lines *lines, RuleSet rules, Colour colour)
{
  PointList fives = { 0 };

  for (int cell = 0; cell < N_CELLS; cell++) {
    Stone stone = { rules, colour, point_from_cell (cell) };

    if (lines_is_empty (lines, stone.point) && stone_makes_five (stone, lines))
      fives.points[fives.length++] = stone.point;
  }
  return fives;
}

PointList
chain_list_fives_after (Stone stone, const Lines *lines)
{
  PointList fives = { 0 };

  for (Direction direction = 0; direction < N_DIRECTIONS; direction++) {
    if (!has_neighbours (stone, lines, direction, 3))
      continue;
    for (unsigned places = stone_five_places (stone, lines, direction); places != 0;
         places &= places - 1)
      fives.points[fives.length++] = point_on_line (stone.point, direction, __builtin_ctz (places));
  }
  return fives;
}

static bool try_fours (Finder *finder, int n_played, Point only);

static bool
try_block (Finder *finder, int n_played, Stone block)
{
  PointList counters = chain_list_fives_after (block, &finder->lines);
  bool wins;

  if (counters.length > 1)
    return false;

  finder->chain.moves[2 * n_played - 1] = block.point;
  lines_toggle (&finder->lines, block.colour, block.point);
  wins = try_fours (finder, n_played, counters.length > 0 ? counters.points[0] : NO_POINT);
  lines_toggle (&finder->lines, block.colour, block.point);
  return wins;
}

static bool
try_four (Finder *finder, int n_played, Stone four)
{
  PointList fives = chain_list_fives_after (four, &finder->lines);
  Stone block = { finder->rules, !finder->colour, fives.points[0] };
  bool wins;

  if (fives.length == 0 || stone_find_foul (four, &finder->lines) != FOUL_NONE)
    return false;

  finder->n_tries++;
  finder->chain.moves[2 * n_played] = four.point;
  lines_toggle (&finder->lines, four.colour, four.point);
  wins = fives.length > 1 || stone_find_foul (block, &finder->lines) != FOUL_NONE;
  if (!wins && n_played + 1 < finder->chain.n_fours)
    wins = try_block (finder, n_played + 1, block);
  else
    finder->could_go_on = true;
  lines_toggle (&finder->lines, four.colour, four.point);
  return wins;
}

static bool
try_fours (Finder *finder, int n_played, Point only)
{
  if (only != NO_POINT)
    return try_four (finder, n_played, (Stone) { finder->rules, finder->colour, only });

  for (int cell = 0; cell < N_CELLS && finder->n_tries < MAX_TRIES; cell++) {
    Stone four = { finder->rules, finder->colour, point_from_cell (cell) };

    if (lines_is_empty (&finder->lines, four.point) && try_four (finder, n_played, four))
      return true;
  }
  return false;
}

Chain
chain_find (Stone first, const Lines *lines)
{
  Finder finder = { *lines, first.rules, first.colour, .could_go_on = true };
  PointList blocks = chain_list_fives (lines, first.rules, !first.colour);
  Point only = blocks.length > 0 ? blocks.points[0] : first.point;

  if (blocks.length > 1 || (first.point != NO_POINT && first.point != only))
    return (Chain) { 0 };

  while (finder.could_go_on && finder.n_tries < MAX_TRIES &&
         finder.chain.n_fours < MAX_CHAIN_FOURS) {
    finder.could_go_on = false;
    finder.chain.n_fours++;
    if (try_fours (&finder, 0, only))
      return finder.chain;
  }
  return (Chain) { .is_cut_short = finder.could_go_on || finder.n_tries >= MAX_TRIES };
}
