/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The pages of the help, in the order in which they are read. */

#pragma once

#include "board.h"
#include "parlor-plugin.h"

typedef enum {
  HELP_RULES,
#if IS_STANDARD_SIZE
  HELP_SCORE,
  HELP_RANKS,
#endif
  HELP_CENTRE,
  HELP_THREATS,
  HELP_POISONED_COLUMNS,
  HELP_DOUBLE_THREATS,
  HELP_STACKED_THREATS,
  HELP_OWN_ROWS,
  HELP_WRONG_ROW,
  HELP_WHO_WINS,
#if IS_STANDARD_SIZE
  HELP_BEATING_HARD,
  HELP_COUNTING_THE_SCORE,
#endif
  HELP_STRIPES,
  N_HELP_PAGES,
} HelpPageId;

extern const ParlorPage help_pages[N_HELP_PAGES];
