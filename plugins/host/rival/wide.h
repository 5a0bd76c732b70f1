/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* On a wide board most moves lie far from the play, and nobody thinks of them. */

#pragma once

#include "board.h"

#define WIDEST_SMALL_BOARD 9
/* A cell is near a piece that is at most so many steps away. */
#define WIDE_REACH 2

/* Only a board without gravity can be wide, so a move there is a cell. */
static inline bool
wide_is_board (const Rules *rules)
{
  return MAX (rules->plugin.columns, rules->plugin.rows) > WIDEST_SMALL_BOARD;
}

/* The steps from a move to the nearest of the earlier ones, or for the first to the centre. */
static inline int
wide_measure_gap (const Rules *rules, const ParlorMove *earlier, size_t n_earlier, ParlorMove move)
{
  const ParlorPlugin *plugin = &rules->plugin;
  Place centre = { plugin->columns / 2, plugin->rows / 2, plugin->layers / 2 };
  Place place = board_place_of (rules, move);
  int least = n_earlier > 0 ? G_MAXINT : board_get_distance (place, centre);

  for (size_t i = 0; i < n_earlier && least > 1; i++) {
    int distance = board_get_distance (place, board_place_of (rules, earlier[i]));

    least = MIN (least, distance);
  }
  return least;
}
