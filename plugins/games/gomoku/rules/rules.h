/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* What wins and what is forbidden, in each of the three rule sets. */

#pragma once

#include "lines.h"

typedef enum {
  RULES_GOMOKU,
  RULES_OMOK,
  RULES_RENJU,
} RuleSet;
#define N_RULE_SETS 3

typedef enum {
  FOUL_NONE,
  FOUL_DOUBLE_THREE,
  FOUL_DOUBLE_FOUR,
  FOUL_OVERLINE,
} Foul;

/* Whether a line of six or more fails to win. */
static inline bool
rules_need_exact_five (RuleSet rules, Colour colour)
{
  return rules == RULES_OMOK || (rules == RULES_RENJU && colour == BLACK);
}

static inline bool
rules_forbid_double_three (RuleSet rules, Colour colour)
{
  return rules_need_exact_five (rules, colour);
}

/* Whether two fours and a line of six or more are forbidden too. */
static inline bool
rules_forbid_all_fouls (RuleSet rules, Colour colour)
{
  return rules == RULES_RENJU && colour == BLACK;
}

static inline bool
rules_is_five (RuleSet rules, Colour colour, int length)
{
  return length == FIVE_LENGTH || (length > FIVE_LENGTH && !rules_need_exact_five (rules, colour));
}

/* A stone, which need not be on the board yet. */
typedef struct {
  RuleSet rules;
  Colour colour;
  Point point;
} Stone;

/* A stone of the same colour, and one of the other. */

static inline Stone
stone_at (Stone stone, Point point)
{
  return (Stone) { stone.rules, stone.colour, point };
}

static inline Stone
stone_opposing (Stone stone, Point point)
{
  return (Stone) { stone.rules, !stone.colour, point };
}

/* The run of its colour that the stone is part of. */
Span stone_run (Stone stone, const Lines *lines, Direction direction);
bool stone_makes_five (Stone stone, const Lines *lines);
/* The places at which one more stone would make five with it. */
unsigned stone_five_places (Stone stone, const Lines *lines, Direction direction);
/* A straight four is one four, though it has two such places. */
int stone_count_fours (Stone stone, const Lines *lines, Direction direction);

/* The rest want the stone's point empty. */

/* The places of the open three that the stone would be part of, or 0. A three is open if one more
 * legal stone would make it a straight four, and no five. */
unsigned stone_three_places (Stone stone, const Lines *lines, Direction direction);
int stone_count_threes (Stone stone, const Lines *lines);
Foul stone_find_foul (Stone stone, const Lines *lines);
