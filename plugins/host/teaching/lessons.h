/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Picks the moments of a round that are most worth showing. */

#pragma once

#include "review.h"

/* The steps are those of the round's last moves. */
void lessons_choose (GPtrArray *steps, const Snapshot *round);
