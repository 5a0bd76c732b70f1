/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* One lesson for the ordering network: what each move cost in a search that reached its goal. A
 * file of samples is these structs in a row, for the machine that wrote it. */

#pragma once

#include "board.h"

typedef struct {
  Board board;
  uint32_t nodes[COLUMNS]; /* that each safe move took, from an empty table */
  int8_t goal;
  uint8_t successes; /* a bit for each column whose move was proved to reach the goal */
} Sample;
