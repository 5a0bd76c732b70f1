/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The reasons against a poor move that any game's rules show. Their texts are in Parlor's domain.
 */

#pragma once

#include "kit/remarks.h"
#include "review.h"

/* As a plugin's teach(). It adds nothing unless the decisive variation can be followed. */
void reasons_tell_of_proof (const Rules *rules,
                            const Position *position,
                            const ReviewStep *step,
                            ParlorLesson *lesson,
                            Remarks *remarks);

/* Says that there is nothing short to see, and marks the moves that were better. */
void reasons_tell_of_values (const Rules *rules,
                             const Position *position,
                             const ReviewStep *step,
                             Remarks *remarks);
