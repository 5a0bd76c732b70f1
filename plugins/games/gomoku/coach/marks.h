/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Draws fives and open threes as the shapes of remarks. */

#pragma once

#include "kit/remarks.h"
#include "rules/board.h"

Remarks marks_begin (ParlorRemark *items, size_t capacity);

/* Marks the stone's point. */
void marks_add_point (Remarks *remarks, const Reason *reason, Stone stone);
/* Marks the point, and draws the five that the stone would make. */
void marks_add_five (Remarks *remarks, const Reason *reason, Stone stone, const Lines *lines);

/* These add to the last remark what the stone would make. */
void marks_draw_fives (Remarks *remarks, Stone stone, const Lines *lines);
void marks_draw_threes (Remarks *remarks, Stone stone, const Lines *lines);
