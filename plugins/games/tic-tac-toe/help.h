/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The help of tic-tac-toe. */

#pragma once

#include "parlor-plugin.h"

#define N_HELP_PAGES_3X3 13
#define N_HELP_PAGES_4X4 6
#define N_HELP_PAGES_5X5 9

extern const ParlorPage help_pages_3x3[N_HELP_PAGES_3X3];
extern const ParlorPage help_pages_4x4[N_HELP_PAGES_4X4];
extern const ParlorPage help_pages_5x5[N_HELP_PAGES_5X5];
