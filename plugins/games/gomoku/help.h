/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The pages of the help. */

#pragma once

#include "parlor-plugin.h"

#define N_GOMOKU_PAGES 7
#define N_OMOK_PAGES 8
#define N_RENJU_PAGES 9

extern const ParlorPage gomoku_help[N_GOMOKU_PAGES];
extern const ParlorPage omok_help[N_OMOK_PAGES];
extern const ParlorPage renju_help[N_RENJU_PAGES];
