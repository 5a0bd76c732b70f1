/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* A family of games to try the general search on: so many in a line, on a board of any size, with
 * twists that make the lines misleading. */

#pragma once

#include "test-kit.h"

typedef struct {
  uint16_t columns;
  uint16_t rows;
  uint16_t line_length;
  uint16_t layers;
  uint16_t block_size;   /* lines lie within square blocks, of which there are at most 16 */
  bool needs_two_blocks; /* a line only takes its block, and closes it */
  bool has_gravity;
  bool line_loses;
  bool near_miss_loses; /* a run that is one piece short loses */
  bool corners_win;     /* the four corners win too, which seldom happens by chance */
  bool is_exact;        /* a longer line does not count */
  bool forbids_crosses; /* the first side may not make two runs that lack two pieces or one */
  bool square_wins;     /* four pieces in a square win too */
  bool hides_lines;     /* its description has no line_length */
  bool is_padded;       /* its positions are as large as any may be */
} LineGame;

/* It has only rules, and is valid until the next call. Its position starts as zeros. */
const ParlorPlugin *line_game_get (LineGame game);
