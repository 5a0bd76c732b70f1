/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Gives a puzzle its themes, by what the coach says of its solution. */

#pragma once

#include "judge.h"

/* A hold is about the danger in a wrong move: the tempting one, or if that is NULL, those that
 * lose at once and the one that loses slowest. False if the puzzle can't be solved, or the oracle
 * gave up. */
bool tagging_tag (Oracle *oracle, Puzzle *puzzle, const ParlorMove *tempting);
