/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Picks the moments of a round that are most worth showing. */

#pragma once

#include "review.h"

/* In both, the steps are those of the round's last moves. */

/* If the round's loser has no poor move yet that is worth seeing, finds the worst of the slips
 * that are not poor. */
bool lessons_find_slip (GPtrArray *steps, const Snapshot *round, unsigned *index);

void lessons_choose (GPtrArray *steps, const Snapshot *round);
