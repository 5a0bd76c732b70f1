/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Proves that a collection keeps its promises. What is wrong is returned as a phrase, and NULL
 * means that nothing is. */

#pragma once

#include "workshop.h"

/* The given moves are legal and leave the round open, and no two puzzles are the same position
 * under any symmetry. Sets the index of the puzzle at fault. */
const char *proof_check_positions (const Workshop *workshop, const GArray *puzzles, size_t *index);

/* It has exactly one right first move, no faster win, a solution that reaches the goal against the
 * judge's answers, and a true refutation of every other move. */
const char *proof_check_puzzle (Workshop *workshop, const Puzzle *puzzle);

typedef enum {
  SECOND_OPINION_AGREES,
  SECOND_OPINION_DISAGREES,
  SECOND_OPINION_NONE, /* the puzzle is too deep for it */
} SecondOpinion;

/* Lists the right first moves by a search that shares nothing with the judge's but the rules: the
 * one by the rules alone, or for a game that is judged by that, its engine's analysis. The patience
 * is as an oracle's. */
SecondOpinion
proof_ask_second_opinion (Workshop *workshop, const Puzzle *puzzle, GTimeSpan patience);
