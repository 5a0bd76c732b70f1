/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The numbers that steer the search. Depths are in sixteenths of a ply, ratings and surprises in
 * 64ths of a bit, and margins in points of score. */

#pragma once

enum {
  LEAF_FOURS_WORK = 24,
  NODE_FOURS_WORK = 80,
  DEFENCE_COST = 8,
  FUTILITY_BASE = 40,
  FUTILITY_PER_PLY = 70,
  RAZOR_BASE = 120,
  RAZOR_PER_PLY = 130,
  UNKNOWN_REDUCTION = 8,
  SURPRISE_LIMIT = 230,
  SURPRISE_PER_PLY = 48,
  LOST_SURPRISE = 200,
  FREE_SURPRISE = 64,
  REDUCTION_BASE = 36,
  REDUCTION_PER_PLY = 5,
  CUT_REDUCTION = 8,
  PRINCIPAL_RELIEF = 12,
  HISTORY_WEIGHT = 64,
  SINGULAR_DEPTH = 96,
  SINGULAR_MARGIN = 100,
  SINGULAR_EXTENSION = 14,
};
