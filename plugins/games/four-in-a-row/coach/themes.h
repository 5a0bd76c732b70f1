/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The coach's ideas as themes of puzzles. */

#pragma once

#include "parlor-plugin.h"

#define N_PUZZLE_THEMES 6

extern const ParlorPuzzleTheme puzzle_themes[N_PUZZLE_THEMES];
