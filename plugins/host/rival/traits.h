/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* How the rival plays at a skill. This is the same in every game. */

#pragma once

/* Above this skill, the rival asks the game's best level for a move to consider. */
#define TRAITS_MOST_UNAIDED_SKILL 700

/* Worths are in the unit of sight.h. */
typedef struct {
  double plies;     /* that it looks ahead, on average */
  double attention; /* the log odds that it sees a straight line of the other's by the last move */
  double alertness; /* on a wide board, what each piece of that line beyond the second adds */
  double noise;     /* the standard deviation of its error in the worth of a move */
  double shyness;   /* how much it prefers a cell away from the lines that anybody has begun */
  double pull;  /* how much less it likes a move for each cell that it lies away from the action */
  double cling; /* the same, on a wide board, away from the pieces and from the last move */
  double trust; /* how much worse the best level's move may look, and still be played */
} Traits;

Traits traits_at (unsigned skill);
