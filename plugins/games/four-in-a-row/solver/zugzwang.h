/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Proves a move good without search, after Victor Allis's rules.
 *
 * Having moved, the follower answers every disc by playing on top of it, and so claims the top row
 * and every other row below it. A playable cell on a claimed row is loose: it has no cell below to
 * wait for, so the loose cells answer each other in pairs. If the rival has no line in what is left
 * to it, the follower cannot lose; if the follower's claim also holds a line, it wins.
 *
 * That needs an even number of loose cells, which the finisher always has. The other side has it
 * only with a threat on one of the other rows: it claims those rows of that column, whose top is
 * then never reached. */

#pragma once

#include "bounds.h"
#include "children.h"

typedef struct {
  Lanes claim;   /* the empty cells that the follower gets */
  Lanes dangers; /* a cell for each line that the rival could still make */
} FollowUp;

/* The rows that the follower claims; none where it cannot follow up. */
LANES_INLINE Lanes
claimed_rows (const Children *children, bool is_finisher)
{
  Lanes threats, column;

  if (is_finisher)
    return lanes_repeat (FINISHERS_ROWS);

  threats = children->threats & OTHERS_ROWS & ~children->playable;
  /* Adding a whole column carries into the bit over a column just if the column has a cell. */
  column = ((threats & -threats) + ALL_CELLS) & (BOTTOM_ROW << ROWS);
  column -= column >> ROWS;
  return (column ^ FINISHERS_ROWS) & lanes_any (threats);
}

LANES_INLINE Lanes
dangers_along (Lanes rival, Lanes follower, Lanes loose_a, Lanes loose_b, int step)
{
  /* The rival gets only one cell of a pair. */
  Lanes lines =
      lanes_line_starts (rival & ~loose_a, step) | lanes_line_starts (rival & ~loose_b, step);

  /* A line that lies right above one of the follower's comes too late. */
  return lines & ~lanes_upwards (lanes_line_starts (follower, step));
}

LANES_INLINE FollowUp
follow_up (const Children *children, Cells rival_discs, bool is_finisher)
{
  Lanes rows = claimed_rows (children, is_finisher);
  Lanes claim = children->empty & rows & ~children->playable;
  Lanes unreached = lanes_upwards (children->threats & claim);
  Lanes rival = lanes_repeat (rival_discs) | (children->empty & ~claim & ~unreached);
  Lanes follower = children->discs | claim;
  Lanes loose = children->playable & rows;
  Lanes loose_a = loose & -loose;
  Lanes loose_b = (loose ^ loose_a) & -(loose ^ loose_a);
  Lanes upright = lanes_line_starts (rival, STEP_UP) & lanes_any (rows);
  Lanes falling = dangers_along (rival, follower, loose_a, loose_b, STEP_FALLING);
  Lanes across = dangers_along (rival, follower, loose_a, loose_b, STEP_ACROSS);
  Lanes rising = dangers_along (rival, follower, loose_a, loose_b, STEP_RISING);

  return (FollowUp) { .claim = claim, .dangers = upright | falling | across | rising };
}

/* The least that the follower scores where the rival has no line left. */
static inline int
follow_up_score (Cells discs, Cells threats, Cells claim)
{
  /* The rival puts off the cell under a threat to the last, so those above it stay empty. */
  Cells below = (threats & claim) >> STEP_UP;
  int by_threats = cells_count (cells_upwards (below)) / 2;
  int by_lines = 0;

  /* A line that is complete 0, 2 or 4 rows under the top leaves that many cells empty. */
  for (Cells rows = ALL_CELLS; rows != 0 && cells_hold_line (discs | (claim & rows));
       rows &= (rows >> 1) & (rows >> 2))
    by_lines++;
  return by_threats > by_lines ? by_threats : by_lines;
}

/* The most that following up is sure to score after any of the moves; -MAX_SCORE if nothing. */
LANES_INLINE int
score_by_follow_up (const Children *children, const FollowUp *plan)
{
  LaneSet safe = children->columns & ~lanes_not_empty (plan->dangers);
  int best = -MAX_SCORE;

  for (; safe != 0; safe &= safe - 1) {
    int lane = __builtin_ctz (safe);
    int score = follow_up_score (children->discs[lane], children->threats[lane], plan->claim[lane]);

    best = score > best ? score : best;
  }
  return best;
}

/* The same for a side that may lose, but not soon. If every line left to the rival runs through one
 * of its threats, and no two of those are stacked, it wins only once all other cells are filled. */
LANES_INLINE int
score_by_waiting (const Children *children, Cells rival_discs, Cells rival_threats)
{
  Lanes rival = lanes_repeat (rival_discs) | (children->empty & lanes_repeat (~rival_threats));
  /* An upright line is blocked in time, unless that takes the cell under a threat. */
  Lanes dangers =
      (lanes_line_starts (rival, STEP_UP) & lanes_repeat (rival_threats >> LINE_LENGTH)) |
      lanes_line_starts (rival, STEP_FALLING) | lanes_line_starts (rival, STEP_ACROSS) |
      lanes_line_starts (rival, STEP_RISING);
  LaneSet safe = children->columns & ~lanes_not_empty (dangers);

  if (safe == 0 || (rival_threats & (rival_threats >> STEP_UP)) != 0)
    return -MAX_SCORE;
  rival_threats &= children->empty[__builtin_ctz (safe)];
  return -cells_count (cells_upwards (rival_threats >> STEP_UP)) / 2;
}
