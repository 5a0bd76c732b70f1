/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The help of tic-tac-toe. */

#pragma once

#include "parlor-plugin.h"

#define N_HELP_PAGES 13

extern const ParlorPage help_pages[N_HELP_PAGES];
