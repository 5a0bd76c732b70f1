/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Finds out whether a game is won by its lines. The description can't tell: a line may also lose,
 * or only decide a small board. */

#pragma once

#include "kit/budget.h"
#include "lines.h"

/* Plays the same few rounds every time, and leaves lines in the last. It is false too if the budget
 * runs out. */
bool trial_shows_that_lines_win (Lines *lines, Budget *budget);
