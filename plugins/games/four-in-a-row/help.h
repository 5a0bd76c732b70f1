/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The pages of the help, in the order in which they are read. */

#pragma once

#include "parlor-plugin.h"

typedef enum {
  HELP_RULES,
  HELP_SCORE,
  HELP_RANKS,
  HELP_CENTRE,
  HELP_THREATS,
  HELP_POISONED_COLUMNS,
  HELP_DOUBLE_THREATS,
  HELP_STACKED_THREATS,
  HELP_ODD_THREATS,
  HELP_EVEN_THREATS,
  HELP_WHO_WINS,
  HELP_BEATING_HARD,
  HELP_COUNTING_THE_SCORE,
  HELP_STRIPES,
  N_HELP_PAGES,
} HelpPageId;

extern const ParlorPage help_pages[N_HELP_PAGES];
