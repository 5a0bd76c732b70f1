/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* A guess at who stands better, without looking ahead. */

#pragma once

#include "board.h"

/* No judgement reaches this, in either direction. */
enum {
  JUDGEMENT_LIMIT = 1000
};

/* Positive where the side to move stands better, and always within a few hundred of 0. */
int judge_board (Board board, bool starter_moves);
