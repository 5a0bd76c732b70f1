/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The spellings of three kinds of board, for the tests of the move-list reader. */

#pragma once

#include "move-list.h"

typedef enum {
  COLUMNS, /* 7 by 6, with gravity */
  CELLS,   /* 3 by 3 */
  LAYERS,  /* 4 by 4 by 4 */
  N_BOARDS,
} BoardKind;

const Notation *notation_of (BoardKind kind);
