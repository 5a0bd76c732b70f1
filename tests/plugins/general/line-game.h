/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* A family of games to try the general search on: so many in a line, on a board of any size. */

#pragma once

#include "test-kit.h"

typedef struct {
  uint16_t columns;
  uint16_t rows;
  uint16_t line_length;
  bool has_gravity;
  bool line_loses;
  bool is_padded; /* its positions are as large as any may be */
} LineGame;

/* It has only rules, and is valid until the next call. Its position starts as zeros. */
const ParlorPlugin *line_game_get (LineGame game);
