/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Rates a puzzle by how the rival fares at it. */

#pragma once

#include "judge.h"
#include "rival/rival.h"

/* The rating at which the rival would solve it half the time, to the nearest ten. The rival has an
 * engine of its own, or else its searches would keep emptying the oracle's tables. If the oracle
 * gives up, the attempts so far must do. */
unsigned
difficulty_measure (Oracle *oracle, Rival *rival, const Puzzle *puzzle, unsigned n_attempts);
