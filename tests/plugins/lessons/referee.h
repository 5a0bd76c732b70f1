/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Checks a review's reasons on a plain grid. It has rules of its own, and runs no plugin's code. */

#pragma once

#include "review.h"

/* Whether the reason against the poor move with that index is true. It fails if the step's lines
 * can't be played, or end otherwise than was proved. */
bool
referee_accepts (const Rules *rules, const ParlorMove *moves, size_t index, const ReviewStep *step);
