/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The numbers that steer the search, as self-play tuned them. Depths are in sixteenths of a ply,
 * and margins in points of score. A move's surprise is how unlikely the network thinks it, in 64ths
 * of a bit. */

#pragma once

enum {
  /* The work allowed for finding a win by fours. */
  LEAF_FOURS_WORK = 26,
  NODE_FOURS_WORK = 95,

  /* A win by threes is looked for from this depth and score on, with work that grows with depth. */
  THREATS_DEPTH = 88,
  THREATS_SCORE = -20,
  THREATS_WORK = 8,
  THREATS_GROWTH = 4,

  /* The depth that a forcing move, or the answer to an open three, takes in place of a whole ply.
   */
  FOUR_COST = 14,
  COUNTER_FOUR_COST = 12,
  THREE_COST = 10,
  DEFENCE_COST = 4,

  /* No move is tried where the score is this far above the window, or for the razor below it. */
  THREAT_FUTILITY_BASE = 83,
  FUTILITY_BASE = -17,
  FUTILITY_PER_PLY = 83,
  RAZOR_BASE = 45,
  RAZOR_PER_PLY = 145,

  /* A more surprising move is left out. Where all others lose, the limit is so much higher. */
  SURPRISE_LIMIT = 191,
  SURPRISE_PER_PLY = 74,
  LOST_SURPRISE = 223,

  /* A move is searched less deep the more surprising it is, and the less is expected of its node.
   */
  FREE_SURPRISE = 26,
  REDUCTION_BASE = 30,
  REDUCTION_PER_PLY = 5,
  SHORTFALL_REDUCTION = 71,
  THREAT_REDUCTION = -1,
  CUT_REDUCTION = 6,
  PRINCIPAL_RELIEF = 6,
  UNKNOWN_REDUCTION = 10, /* of a whole node, for which the table has no move */

  /* What a move's successes elsewhere in the search add to its rating. */
  HISTORY_WEIGHT = 131,
  KILLER_BONUS = 22,
  ANSWER_BONUS = 58,

  /* From this depth on, a move that beats all others by the margin is searched deeper. */
  SINGULAR_DEPTH = 127,
  SINGULAR_MARGIN = 156,
  SINGULAR_EXTENSION = 16,
};
