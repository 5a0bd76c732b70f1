/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Finds fours, and short wins by fours alone, without the engine's tables. */

#pragma once

#include "rules/rules.h"

#define MAX_CHAIN_FOURS 8

typedef struct {
  int length;
  uint8_t points[N_CELLS];
} PointList;

typedef struct {
  int n_fours;                      /* 0 if none was found; the last can't be blocked */
  Point moves[2 * MAX_CHAIN_FOURS]; /* the fours, and between them the blocks */
  bool is_cut_short;                /* so one may have been missed */
} Chain;

/* The points on which the colour would make five. */
PointList chain_list_fives (const Lines *lines, RuleSet rules, Colour colour);
/* Those on which it would with the help of the stone. */
PointList chain_list_fives_after (Stone stone, const Lines *lines);

/* The shortest chain for a colour that is to move and cannot make five. It starts on the stone's
 * point, unless that is NO_POINT. */
Chain chain_find (Stone first, const Lines *lines);
