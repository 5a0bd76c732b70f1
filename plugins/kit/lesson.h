/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* What every teach() asks of a lesson. */

#pragma once

#include "parlor-plugin.h"

/* Six moves of each side. Of a longer proof a person can follow only one that is all threats. */
#define TEACHABLE_PLIES 12

/* Whether the decisive variation is a win that was missed, and not a loss that was walked into. */
static inline bool
lesson_is_missed_win (const ParlorLesson *lesson)
{
  return lesson->decisive.moves == lesson->better.moves;
}

static inline ParlorVariation
variation_cut (ParlorVariation variation, size_t length)
{
  return (ParlorVariation) { variation.moves, length };
}
