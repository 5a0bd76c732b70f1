/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* A guess at who stands better, without looking ahead. */

#pragma once

#include "board.h"

/* Positive where the side to move stands better, and always within a few hundred of 0. */
int evaluate_board (Board board, bool starter_moves);
