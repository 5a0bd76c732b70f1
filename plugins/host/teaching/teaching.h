/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Finds what there is to show of a poor move: its lines, its one reason and the proof of that. */

#pragma once

#include "review.h"
#include "variation.h"

/* The step has its values, and the marks of explain() for its move and the best. Those are
 * replaced. The error is a FAULT_LAW. */
bool teaching_fill_in (ReviewStep *step,
                       const Players *players,
                       const Position *position,
                       GError **error);

/* What teach() is asked, given each line and how it ends. The lesson points into the lines. */
ParlorLesson teaching_make_lesson (ParlorSide mover,
                                   const MoveList *played,
                                   ParlorResult played_result,
                                   const MoveList *better,
                                   ParlorResult better_result);
